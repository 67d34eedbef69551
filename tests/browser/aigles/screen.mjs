// Plays the Aigles screen as a person would.
import { button } from "../support/gestures.mjs";

/** Resolves when nothing is on its way, and the player may act or the battle is over. */
export const ready = (page) => page.locator('.ag-field[aria-busy="false"]').waitFor();

/** Does something that takes an action, and waits until it is on the screen. */
export async function acting(page, gesture) {
  await ready(page);
  const seq = await page.locator(".ag-field").getAttribute("data-seq");
  await gesture();
  await page.locator(`.ag-field[aria-busy="false"]:not([data-seq="${seq}"])`).waitFor();
}

export const seal = (page) => acting(page, () => page.click(".ag-seal"));

export async function playPeriodByHint(page) {
  await button(page, "Hint").click();
  await page.locator(".ag-hint").waitFor();
  if (await button(page, "Do as he says").count()) await acting(page, () => button(page, "Do as he says").click());
  await seal(page);
}

/** Where a point of the table is in the window, once the view has followed any change in the map's size. */
export function onScreen(page, { x, y }) {
  return page.evaluate(
    async ([x, y]) => {
      const place = () => {
        const { a, d, e, f } = document.querySelector(".map-world").getScreenCTM();
        return [a * x + e, d * y + f];
      };
      for (;;) {
        const before = place();
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        if (String(place()) === String(before)) return before;
      }
    },
    [x, y],
  );
}

export const clickAt = async (page, point) => page.mouse.click(...(await onScreen(page, point)));
export const tapAt = async (page, point) => page.touchscreen.tap(...(await onScreen(page, point)));

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** A new game, with `view(side)` to ask the server what it holds. */
export async function newGame(server, scenario, players, more = {}) {
  const game = await server.api("games", null, { scenario, players, ...more });
  const view = async (side = game.sides[0]) => (await server.api(`games/${game.id}?brief=1`, game.tokens[side])).view;
  return { ...game, view };
}

export const said = (page) => page.locator("#announcer").textContent();

/** Where each piece is drawn, by its id. */
export const poses = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll("[data-piece][transform]")].map((piece) => [
        piece.dataset.piece,
        piece.getAttribute("transform"),
      ]),
    ),
  );
