import assert from "node:assert/strict";
import { test } from "node:test";
import * as aigles from "./aigles/screen.mjs";
import { acting, ready } from "./caricat/screen.mjs";
import { gameOfFriends, heldBy, linkIn, menu, say } from "./support/friends.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, PHONE, useBrowser } from "./support/harness.mjs";

const { server, open } = useBrowser();

const titled = (page, start) => page.waitForFunction((text) => document.title.startsWith(text), start);
const orderRolls = async (page) => page.locator(".panel .log li", { hasText: "tries for Advance" }).count();

test("an invitation is copied without the clipboard API, outlasts a look, and is good once", async (t) => {
  const anna = await open(t, { device: PHONE, path: "#/play/first-battle" });
  await anna.evaluate(() => delete Navigator.prototype.clipboard);
  await anna.getByLabel("A friend by link").check();
  await button(anna, "Invite a friend").click();
  await anna.getByText("No other device can open this server’s links").waitFor();
  const invitation = await linkIn(anna, "Invitation");
  await button(anna.locator(".link-box"), "Copy").first().click();
  await anna.getByText("Copied.").waitFor();
  await assertAccessible(anna, "the waiting room");

  const path = new URL(invitation).hash;
  const [bruno, carla] = [await open(t, { path, device: PHONE }), await open(t, { path })];
  await bruno.getByLabel("Your name").press("Control+V");
  assert.equal(await bruno.getByLabel("Your name").inputValue(), invitation.slice(0, 40));
  await bruno.getByLabel("Your name").fill("Bruno");
  await assertAccessible(bruno, "the invitation");
  await button(carla, "Take the seat").waitFor();
  await button(bruno, "Take the seat").click();
  await titled(bruno, "Your turn");
  await anna.locator(".field").waitFor();
  await button(carla, "Take the seat").click();
  await carla.getByText("This invitation is not valid").waitFor();
  await carla.reload();
  await carla.getByText("This invitation has been used").waitFor();

  await menu(bruno, "Links to this game");
  const link = await linkIn(bruno, "Your private seat link");
  await carla.goto(link.slice(0, -2));
  await carla.getByText("This link opens no seat").waitFor();
  await carla.goto(link);
  await carla.waitForURL(bruno.url());
  assert.deepEqual((await heldBy(carla)).tokens, (await heldBy(bruno)).tokens);
});

test("friends chat, take back a roll, survive a full disk, and have a rematch", async (t) => {
  const game = await gameOfFriends(server, "first-battle");
  await game.act(1, "done");
  const [anna, bruno] = [await open(t, { game: game.seat(0) }), await open(t, { game: game.seat(1), device: PHONE })];
  await say(anna, "Good luck");
  await button(bruno, "Chat, 1 unread").click();
  await bruno.locator(".chat p", { hasText: "Good luck" }).waitFor();
  await bruno.locator(".unread").waitFor({ state: "detached" });
  await assertAccessible(bruno, "the chat");
  for (const page of [anna, bruno]) await page.keyboard.press("Escape");

  // With no other leader to instruct, the page ends the orders by itself.
  const roll = async () => {
    await game.act(0, "order general advance");
    await anna.locator(".phases [aria-current]", { hasText: "Activations" }).waitFor();
  };
  await roll();
  await menu(anna, "Take back a move");
  await button(anna, "Ask for it").click();
  await titled(bruno, "Your turn");
  await bruno.locator(".news-card li", { hasText: "tries for Advance" }).waitFor();
  await assertAccessible(bruno, "the request");
  await button(bruno, "Allow it").click();
  await anna.getByText("Bruno allowed the take-back").first().waitFor();
  assert.equal(await orderRolls(anna), 0);
  await roll();
  await game.act(0, "ask-take-back");
  await button(bruno, "Decline").click();
  await anna.getByText("Bruno declined the take-back").first().waitFor();
  assert.equal(await orderRolls(anna), 1);

  const full = { status: 503, json: { error: "the disk is full" } };
  await anna.route("**/actions", (route) => route.fulfill(full), { times: 1 });
  const resign = async () => {
    await menu(anna, "Resign");
    await button(anna, "Resign").click();
  };
  await resign();
  await anna.getByText("its disk may be full").waitFor();
  assert.equal(await orderRolls(anna), 1);
  await resign();
  await anna.getByText("none was altered").waitFor();
  await button(anna, "Rematch, changing sides").click();
  await anna.getByText("Waiting for Bruno").waitFor();
  await button(bruno, "Accept the rematch").click();
  await ready(anna);
  await bruno.locator(".field").waitFor();
  assert.equal(anna.url(), bruno.url());
  assert.deepEqual(Object.keys((await heldBy(anna)).tokens), [game.sides[1]]);
});

test("a returning player finds his game first, is told what he missed, and can watch it", async (t) => {
  const game = await gameOfFriends(server, "first-battle");
  await game.playUntil((view, index) => index === 1 && view.step === "move");
  const bruno = await open(t, { game: game.seat(1), path: "#/play/first-battle" });
  await button(bruno, "Start the battle").click();
  await ready(bruno);
  await bruno.getByRole("link", { name: "Vedette" }).click();
  await bruno.getByText("Against Anna").waitFor();
  assert.match(await bruno.locator(".saved li").first().textContent(), /Your turn.*Against Anna/);
  await bruno.getByRole("link", { name: "Resume" }).first().click();
  await bruno.locator(".news-card li").first().waitFor();
  const seq = await ready(bruno);
  const reported = bruno.waitForResponse("**/seen");
  await button(bruno, "Watch it on the board").click();
  await bruno.locator('.field[data-seq="0"]').waitFor();
  await button(bruno, "Skip ahead").click();
  assert.equal(await ready(bruno), seq);
  await reported;
  await bruno.reload();
  await ready(bruno);
  assert.equal(await bruno.locator(".news-card").count(), 0);

  await menu(bruno, "Hand my seat to the computer");
  await button(bruno, "Give it the seat").click();
  await bruno.locator(`.field:not([data-seq="${seq}"])`).waitFor();
  await button(bruno, "Take my seat back").click();
  await button(bruno, "Take my seat back").waitFor({ state: "detached" });
  assert.equal((await game.ask(1, "?brief=1")).players[game.sides[1]], "human");
});

test("standing instructions are set in both games, and a notification calls the player", async (t) => {
  const hexes = await gameOfFriends(server, "first-battle");
  const anna = await open(t, { game: hexes.seat(0) });
  await menu(anna, "Standing instructions");
  await Promise.all([anna.waitForResponse("**/instructions"), anna.locator(".standing select").selectOption("hold")]);
  assert.deepEqual((await hexes.ask(0, "?brief=1")).instructions.units, { lancers: "hold" });

  const table = await gameOfFriends(server, "drill");
  const bruno = await open(t, { game: table.seat(1) });
  await button(bruno, "Preset their reactions").click();
  await aigles.acting(bruno, () => bruno.getByLabel("All of them").selectOption("square"));
  const { own } = (await table.ask(1, "?brief=1")).view;
  assert.deepEqual([own["red-reserve"].preset, own.dragoons.preset], ["square", "ask"]);
  await assertAccessible(bruno, "the presets");
  await bruno.keyboard.press("Escape");

  await bruno.evaluate(() => {
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "default";
      static async requestPermission() {
        Notification.permission = "granted";
        return "granted";
      }
      constructor(title) {
        window.notified = title;
      }
      close() {}
    };
  });
  await menu(bruno, "Notify me");
  await button(bruno, "You will be notified").waitFor();
  await bruno.keyboard.press("Escape");
  await bruno.click(".ag-seal");
  await titled(bruno, "The drill ground");
  assert.equal(await bruno.evaluate(() => window.notified), undefined);
  await table.act(0, "done");
  await bruno.waitForFunction(() => window.notified === "Your turn");
});

test("a browser that was shown other dice than the record's says so", async (t) => {
  const game = await gameOfFriends(server, "first-battle");
  const anna = await open(t, { game: game.seat(0) });
  await anna.locator(".field").waitFor();
  await anna.route("**/record", async (route) => {
    const record = await (await route.fetch()).json();
    await route.fulfill({ json: { ...record, entries: record.entries.filter(({ dice }) => !dice) } });
  });
  await game.act(1, "done");
  await game.act(0, "order general advance");
  await anna.locator(".phases [aria-current]", { hasText: "Activations" }).waitFor();
  await game.act(0, "resign");
  await anna.getByText("shown a roll that is not in the record").waitFor();
});

test("a scenario from the workshop is offered by its link, and played", async (t) => {
  const document = { ...(await server.api("scenarios/first-battle")).document, name: "<i>Mine" };
  const { id } = await server.api("scenarios", null, { document });
  const page = await open(t, { path: `#/play/${id}` });
  await page.locator(".set-up h2", { hasText: "<i>Mine" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Test the balance" }).getAttribute("href"), `#/lab/${id}`);
  await button(page, "Start the battle").click();
  await acting(page, () => page.click(".actions .main"));
  const nameless = await server.api("scenarios", null, { document: { ...document, name: undefined } });
  await page.evaluate((mine) => localStorage.setItem("vedette.scenarios", JSON.stringify([mine])), nameless);
  await page.goto(`${server.url}/#/play/no-such-battle`);
  await page.reload();
  await page.getByRole("radio", { name: "Unnamed battle" }).check();
  await page.getByText("cannot be played").waitFor();
  await button(page, "Start the battle").click();
  await button(page, "Menu").click();
  const back = page.getByRole("link", { name: "Back to the editor" });
  assert.equal(await back.getAttribute("href"), `#/workshop/${nameless.id}`);
});
