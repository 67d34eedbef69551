// The club page, the umpire's powers, the projector's screen and notifications.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import * as aigles from "./aigles/screen.mjs";
import { gameOfFriends, linkIn, menu, say } from "./support/friends.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, PHONE, useBrowser } from "./support/harness.mjs";
import { assertLaidOut } from "./support/layout.mjs";
import { BLANK } from "./support/pages.mjs";
import { awaitedOn, picture, takeSeat, teamGame } from "./support/teams.mjs";

const { server, open } = useBrowser();

const ntfy = createServer(async (request, response) => {
  ntfy.emit("post", request.url, JSON.parse(await text(request)));
  response.end();
}).listen(0, "127.0.0.1");
after(() => ntfy.close());

const RIVALTA = {
  scenario: "rivalta",
  clock: { minutes: 10 },
  seats: [
    { side: "france", player: "human", name: "Anna" },
    { side: "france", player: "human", name: "Bruno", commands: ["line-40"] },
    { side: "austria", player: "lieutenant" },
    { umpire: true, player: "human", name: "Ugo" },
  ],
};

async function join(page, name, code = "old guard") {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("joining code").fill(code);
  await button(page, "Join the club").click();
}

async function resign(page) {
  await menu(page, "Resign");
  await page.locator("dialog .button.danger").click();
}

test("the club page is off until the operator turns it on", async (t) => {
  const page = await open(t, { path: "#/club" });
  await page.getByText("This server has no club page").waitFor();
  await server.kill();
  await server.start(["--club-code", "Old Guard", "--ntfy", `http://127.0.0.1:${ntfy.address().port}`]);
  await page.goto(server.url);
  await page.getByRole("link", { name: "The club" }).click();
  await button(page, "Join the club").waitFor();
  assert.equal(await page.locator(".club section").count(), 0);
});

test("two members play a challenge and its rematch, which puts them on the ladder", async (t) => {
  const [anna, bruno] = [await open(t, { path: "#/club" }), await open(t, { device: PHONE, path: "#/club" })];
  await join(anna, "<b>Anna</b>", "young guard");
  await anna.getByText("That is not the club’s joining code").waitFor();
  await join(anna, "<b>Anna</b>");
  await button(anna, "Make a challenge").click();
  await anna.selectOption('[name="battle"]', "goito");
  await anna.selectOption('[name="clock"]', String(3 * 86_400));
  await anna.getByLabel("A word for your opponent").fill("<img src=x onerror=alert(1)>");
  await assertAccessible(anna, "the club");
  await picture(anna, "club-challenge");
  await button(anna, "Post the challenge").click();
  await anna.getByText("It is among the club’s open challenges").waitFor();

  await join(bruno, "Bruno");
  await bruno.locator("q", { hasText: "<img src=x onerror=alert(1)>" }).waitFor();
  await picture(bruno, "club-phone", true);
  await bruno.getByRole("link", { name: "Take it up" }).click();
  await bruno.getByText("Each player has 3 days").waitFor();
  await button(bruno, "Take the seat").click();
  await bruno.locator(".seat-chip time", { hasText: /^(3 d 0|2 d 23) h$/ }).waitFor();
  await picture(bruno, "days-phone");
  await resign(bruno);
  await button(anna, "Rematch").click();
  await button(bruno, "Accept the rematch").click();
  await bruno.locator(".seat-row").waitFor();
  await resign(bruno);
  await anna.locator("dialog.end").waitFor();

  await anna.goto(`${server.url}/#/club`);
  await anna.getByText("Pairs: 1 won, 0 drawn, 0 lost").waitFor();
  assert.deepEqual(await anna.getByRole("region", { name: "Ladder" }).locator("bdi").allTextContents(), [
    "<b>Anna</b>",
    "Bruno",
  ]);
  const { text: source } = await server.api("scenarios/maida");
  const scenario = await server.api("scenarios", null, { text: source });
  await anna.evaluate((mine) => localStorage.setItem("vedette.scenarios", JSON.stringify([mine])), scenario);
  await anna.reload();
  await anna.getByText("Publish one of yours").click();
  await button(anna, "Publish").click();
  await anna.getByText("Aigles, by <b>Anna</b>").waitFor();
  await anna.getByText("Your membership").click();
  await picture(anna, "club");
  const phone = await open(t, { device: PHONE, path: BLANK });
  await phone.goto(await linkIn(anna, "Your private member’s link"));
  await phone.getByText("Your membership: <b>Anna</b>").waitFor();
  assert.equal(new URL(phone.url()).hash, "#/club");
});

test("a player with his tab closed is told of his turn on his own topic", async (t) => {
  const game = await gameOfFriends(server, "pastrengo");
  const page = await open(t, { game: game.seat(0) });
  await menu(page, "Sound on my turn: on");
  await button(page, "Sound on my turn: off").waitFor();
  await button(page, "Tell me with this tab closed").click();
  await button(page, "Give me a private topic").click();
  const topic = new URL(await linkIn(page, "Your private topic")).pathname.slice(1);
  await assertLaidOut(page, "ntfy");
  await page.goto(`${server.url}/${BLANK}`);
  const posted = once(ntfy, "post");
  await game.act(1, "done");
  assert.deepEqual(await posted, ["/", { topic, title: "Your turn", message: "Pastrengo, turn 1" }]);
});

test("the umpire sees a plan, has a private word, reissues a seat and gives a verdict, and the projector follows", async (t) => {
  const game = await teamGame(server, RIVALTA);
  const [umpire, bruno] = [await open(t, { game: game.held(3) }), await open(t, { device: PHONE, game: game.held(1) })];
  const screen = await open(t, { device: { viewport: { width: 1920, height: 1080 } }, path: `#/screen/${game.id}` });
  const { action, seq } = await game.ask(0, "/suggest", { player: "lieutenant" });
  await game.ask(0, "/actions", { seq, action });
  await umpire.locator(".ag-plans .ag-ghost").first().waitFor();
  await screen.locator(".seat-chip", { hasText: "Anna" }).locator(".icon").waitFor();
  assert.deepEqual(await awaitedOn(screen), ["Bruno"]);
  await umpire.click(".chat-button");
  await umpire.locator(".chat").getByLabel("France").check();
  await say(umpire, "A courier has come");
  await bruno.locator(".chat-button .unread").waitFor();
  await picture(umpire, "umpire");
  await umpire.click(".chat header button");

  // With the network cut, a ping waits and is drawn once.
  await bruno.context().setOffline(true);
  await button(bruno, "Ping a place").tap();
  await bruno.touchscreen.tap(200, 330);
  await bruno.context().setOffline(false);
  await umpire.locator(".drawing.ping").waitFor();
  await bruno.click(".ag-seal");
  await screen.getByText("Period 2").waitFor();
  await assertAccessible(screen, "the projector");
  await picture(screen, "projector");

  await umpire.locator(".actions").getByRole("button", { name: "Umpire" }).click();
  await umpire.locator('.seat-list [data-seat="1"]').getByRole("button", { name: "Reissue" }).click();
  await button(umpire, "Make a new link").click();
  await bruno.getByText("This seat is no longer yours").waitFor();
  await bruno.goto(await linkIn(umpire, "The seat’s new link"));
  await bruno.locator(".seat-chip", { hasText: "You" }).waitFor();

  await umpire.getByText("Move commands: France").click();
  await umpire.getByRole("radio", { name: "A latecomer" }).first().check();
  await umpire.click('[data-command="line-22"]');
  await takeSeat(await open(t, { path: BLANK }), await linkIn(umpire, "Invitation"), "Carla", "22");
  await screen.locator(".seat-chip.is-awaited", { hasText: "Carla" }).waitFor();

  await umpire.getByText("Give a verdict", { exact: true }).click();
  await umpire.getByRole("radio", { name: "Victory for France" }).check();
  await picture(umpire, "umpire-dialog");
  await button(umpire, "End the battle").click();
  await button(umpire, "That is my verdict").click();
  for (const page of [umpire, screen]) await page.getByText("The umpire gave the battle to France.").first().waitFor();
});

test("a brigadier marks from two tabs and with the network cut, and only his commander sends him orders", async (t) => {
  const game = await teamGame(server, RIVALTA);
  const [anna, bruno, other] = await Promise.all([0, 1, 1].map((seat) => open(t, { game: game.held(seat) })));
  const view = async () => (await game.ask(0, "?brief=1")).view;
  const { units } = await view();
  for (const page of [anna, bruno, other]) await aigles.ready(page);

  await aigles.clickAt(bruno, units["line-22-1"]);
  await bruno.getByText("Commanded by Anna").waitFor();
  assert.equal(await bruno.locator("[data-marker]").count(), 0);
  await aigles.clickAt(bruno, units["line-40-1"]);
  await button(bruno, "Orders").click();
  await bruno.locator(".ag-setting").first().waitFor();
  assert.equal(await bruno.locator("[data-order]").count(), 0);
  await button(bruno, "Orders").click();
  await aigles.acting(bruno, () => bruno.click('[data-marker="hold"]'));

  await aigles.clickAt(anna, units["line-40-1"]);
  await aigles.acting(anna, () => anna.click('[data-order="retire"]'));
  await picture(anna, "orders-to-a-mate");
  const now = await view();
  assert.deepEqual([now.units["line-40-1"].marker.kind, now.own["line-40-1"].message.order.kind], ["hold", "retire"]);

  await other.context().setOffline(true);
  await other.click(".ag-seal");
  assert.deepEqual((await view()).team.sealed, []);
  await other.context().setOffline(false);
  await bruno.locator(".prompt", { hasText: "Waiting for Anna" }).waitFor();
});
