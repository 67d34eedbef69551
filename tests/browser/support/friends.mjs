// Two people and their links, as the page offers them.
import { button } from "./gestures.mjs";

export const linkIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

export async function menu(page, item) {
  await button(page, "Menu").click();
  await page.locator(".menu-items").getByRole("button", { name: item }).click();
}

export async function say(page, text) {
  if (!(await page.getByLabel("Your message").isVisible())) await page.click(".chat-button");
  await page.getByLabel("Your message").fill(text);
  await page.keyboard.press("Enter");
  await page.locator(".chat .own p", { hasText: text }).waitFor();
}

/** What one side's browser holds of a game. */
export const seatOf = (game, side = game.side) => ({ ...game, tokens: { [side]: game.tokens[side] } });

/** The game that a page saw last, with the seats that it holds. */
export const heldBy = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("vedette.games"))[0]);

/** A game between Anna and Bruno, made without the pages. `seat(index)` is what one browser holds of it. */
export async function gameOfFriends(server, scenario, more = {}) {
  const request = { scenario, players: ["human", "human"], names: ["Anna", "Bruno"], ...more };
  const { id, sides, tokens } = await server.api("games", null, request);
  const ask = (index, path, body) => server.api(`games/${id}${path}`, tokens[sides[index]], body);
  const act = async (index, action) => ask(index, "/actions", { seq: (await ask(index, "?brief=1")).seq, action });
  /** The lieutenant plays both sides until `wanted(view, index)` holds for the one to act. */
  const playUntil = async (wanted) => {
    for (;;) {
      const { seq, view: seen } = await ask(0, "?brief=1");
      const index = sides.indexOf(seen.to_act[0]);
      const { view } = await ask(Math.max(index, 0), "?brief=1");
      if (view.result || wanted(view, index)) return view;
      try {
        const { action, seq } = await ask(index, "/suggest", { player: "lieutenant" });
        await ask(index, "/actions", { seq, action });
      } catch (error) {
        // An open page takes a step that leaves no choice by itself, and may have been first.
        if ((await ask(0, "?brief=1")).seq === seq) throw error;
      }
    }
  };
  return {
    id,
    sides,
    ask,
    act,
    playUntil,
    seat: (index) => seatOf({ id, tokens }, sides[index]),
  };
}
