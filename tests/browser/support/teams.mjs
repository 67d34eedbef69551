// Games of teams, as their pages offer them.
import { button } from "./gestures.mjs";

/** Saves a picture of the page if SCREENSHOTS names a folder. */
export async function picture(page, name, fullPage = false) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(1200);
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage });
}

/** Opens an invitation, and takes the free seat whose words match. */
export async function takeSeat(page, link, name, seat) {
  await page.goto(link);
  await page.locator(".free-seats label", { hasText: seat }).first().click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take the seat").click();
  await page.waitForURL(/#\/game\//);
}

/** The names of those whom the page says that the game waits for. */
export const awaitedOn = (page) => page.locator(".seat-chip.is-awaited bdi").allTextContents();

/** A game made without the pages. `held(seat)` is what one browser holds of it, and `ask` speaks as a seat. */
export async function teamGame(server, request) {
  const { id, seats, invitation } = await server.api("games", null, request);
  return {
    id,
    invitation,
    held: (seat) => ({ id, tokens: { [seats[seat].side ?? "(umpire)"]: seats[seat].token } }),
    ask: (seat, path, body) => server.api(`games/${id}${path}`, seats[seat]?.token, body),
  };
}
