// Links and their QR codes, from a server at home to a phone on its network.
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { enlistArmies, umpireAt } from "./aigles/umpire-screen.mjs";
import { acting, ready } from "./caricat/screen.mjs";
import { linkIn, menu, say } from "./support/friends.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, PHONE, useBrowser } from "./support/harness.mjs";
import { BLANK } from "./support/pages.mjs";
import { scan } from "./support/qr.mjs";

const { server, open } = useBrowser();

const ownAddresses = Object.values(networkInterfaces())
  .flat()
  .flatMap(({ address, family, internal }) => (family === "IPv4" && !internal ? address : []));
const onNetwork = { skip: ownAddresses.length === 0 && "this computer is on no network" };

async function restart(...flags) {
  await server.kill();
  await server.start(flags);
}

/** A phone that has never seen the server, at the link in the code on `page`. */
async function scannedFrom(t, page) {
  const link = await scan(page);
  assert.ok(ownAddresses.includes(new URL(link).hostname), link);
  const phone = await open(t, { device: PHONE, path: BLANK });
  await phone.goto(link);
  return phone;
}

const boxOf = (page, label) => page.locator(".link-box", { has: page.getByLabel(label, { exact: true }) });

test("a server that nobody can reach says so before the game is made, and offers no code", async (t) => {
  await restart();
  const page = await open(t, { path: "#/play/pastrengo" });
  await page.getByLabel("A friend by link").check();
  await page.getByText("No other device can open this server’s links yet").waitFor();
  const command = await linkIn(page, "Command");
  assert.ok(command.endsWith(`--host 0.0.0.0 --port ${new URL(server.url).port} --data ${server.data}`), command);
  await assertAccessible(page, "the choices");
  await button(page, "Invite a friend").click();
  assert.ok((await linkIn(page, "Invitation")).startsWith(`${server.url}/#/join/`));
  assert.equal(await button(page, "QR code").count(), 0);

  await restart("--public-url", "https://club.example/v");
  assert.match(await scan(page), /^https:\/\/club\.example\/v\/#\/join\/\w+\/\w+$/);
  assert.equal(await page.locator(".reach").count(), 0);
});

test("a friend scans the invitation, and passes his seat from phone to phone", onNetwork, async (t) => {
  await restart("--host", "0.0.0.0");
  const host = await open(t, { path: "#/play/pastrengo" });
  await host.getByLabel("A friend by link").check();
  await host.getByText("only on the same Wi-Fi or network").waitFor();
  await button(host, "Invite a friend").click();
  assert.equal(await scan(host), await linkIn(host, "Invitation"));
  await assertAccessible(host, "the waiting room");

  const friend = await scannedFrom(t, host);
  assert.equal(await friend.evaluate(() => isSecureContext), false);
  await button(friend, "Take the seat").tap();
  await menu(friend, "Links to this game");
  const seat = boxOf(friend, "Your private seat link");
  await button(seat, "Copy").tap();
  await seat.getByText("Copied.").waitFor();
  assert.equal(await friend.locator(".qr-code").count(), 0, "a seat's code is shown only on request");
  await button(seat, "QR code").tap();

  const other = await scannedFrom(t, friend);
  const seq = await ready(other);
  await other.tap(".actions .main");
  await ready(host, seq);
  await say(other, "From the other phone");
  await host.click(".chat-button");
  await host.locator(".chat").getByText("From the other phone").waitFor();
});

for (const opponent of ["passive", "human"]) {
  test(`a code hands a game against "${opponent}" to a phone, with every seat`, onNetwork, async (t) => {
    await restart("--host", "0.0.0.0");
    const game = await server.api("games", null, { scenario: "pastrengo", players: [opponent, "human"] });
    const first = await open(t, { game, device: PHONE });
    await menu(first, "Links to this game");
    await button(boxOf(first, "Your private seat link"), "QR code").tap();
    const phone = await scannedFrom(t, first);
    await acting(phone, () => phone.tap(".actions .main"));
    const [held] = await phone.evaluate(() => JSON.parse(localStorage.getItem("vedette.games")));
    assert.deepEqual(held.tokens, game.tokens);
  });
}

test("a code hands the umpire's game to a phone, whose entries the first one sees", onNetwork, async (t) => {
  await restart("--host", "0.0.0.0");
  const first = await open(t, { device: PHONE });
  await enlistArmies(first);
  await menu(first, "Hand to another phone");
  await button(first, "QR code").first().tap();
  const second = umpireAt(await scannedFrom(t, first));
  await second.press("Phase");
  await second.next("2. Declarations");
  await umpireAt(first).finish("Close");
  await umpireAt(first).press("Phase");
  await first.getByRole("heading", { name: "2. Declarations" }).waitFor();
});
