// Both games through a proxy that holds, cuts and delays traffic.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as aigles from "./aigles/screen.mjs";
import * as caricat from "./caricat/screen.mjs";
import { gameOfFriends, say } from "./support/friends.mjs";
import { button } from "./support/gestures.mjs";
import { assertAccessible, useBrowser } from "./support/harness.mjs";
import { BLANK } from "./support/pages.mjs";
import { FaultyProxy } from "./support/proxy.mjs";

const { server, open } = useBrowser();

/** `first` is the seat that acts first, and `finish` the button that ends its go. */
const GAMES = {
  "first-battle": { first: 1, finish: ".actions .main", ready: caricat.ready },
  drill: { first: 0, finish: ".ag-seal", ready: aigles.ready },
};

const notice = (page, text) => page.locator(".notice", { hasText: text });
const noNotice = (page) => page.waitForFunction(() => !document.querySelector(".notice"));

async function behindProxy(t, { prepare, ...options } = {}) {
  const proxy = await FaultyProxy.before(server);
  prepare?.(proxy);
  t.after(() => proxy.close());
  const page = await open(t, { ...options, path: BLANK });
  return { proxy, page };
}

/** A game of two friends, with the one who is to act at a page behind the proxy. */
async function seated(t, scenario, options) {
  const { first, finish, ready } = GAMES[scenario];
  const game = await gameOfFriends(server, scenario);
  const { proxy, page } = await behindProxy(t, options);
  await page.goto(`${proxy.url}/#/seat/${game.id}/${Object.values(game.seat(first).tokens)[0]}`);
  await ready(page);
  const state = () => game.ask(first, "?brief=1");
  const { seq } = await state();
  return {
    game,
    proxy,
    page,
    first,
    finish: () => page.click(finish),
    played: async () => (await state()).seq - seq,
    shown: () => page.locator(`[data-seq]:not([data-seq="${seq}"])`).waitFor(),
  };
}

for (const scenario of Object.keys(GAMES)) {
  test(`${scenario}: held traffic is said, and the action is played once when it flows again`, async (t) => {
    const { proxy, page, finish, played, shown } = await seated(t, scenario);
    proxy.hold();
    await finish();
    await notice(page, "Your last action is waiting").waitFor();
    await notice(page, "out of reach").waitFor();
    await assertAccessible(page, "an outage");
    assert.equal(await played(), 0);
    proxy.mend();
    await shown();
    await noNotice(page);
    assert.equal(await played(), 1);
  });

  test(`${scenario}: an action made while cut off outlives a reload`, async (t) => {
    const { proxy, page, finish, played, shown } = await seated(t, scenario);
    const address = page.url();
    proxy.cut();
    await notice(page, "out of reach").waitFor();
    await finish();
    await notice(page, "Your last action is waiting").waitFor();
    await page.goto("about:blank");
    proxy.mend();
    await page.goto(address);
    await shown();
    await noNotice(page);
    assert.equal(await played(), 1);
  });

  test(`${scenario}: an action that came too late leaves a notice, which a reload keeps`, async (t) => {
    const { game, proxy, page, first, finish, played, shown } = await seated(t, scenario);
    proxy.cut();
    await finish();
    await notice(page, "Your last action is waiting").waitFor();
    await game.act(first, "done");
    proxy.mend();
    await shown();
    await notice(page, "has not been played").waitFor();
    await page.reload();
    await notice(page, "has not been played").getByRole("button").click();
    await noNotice(page);
    assert.equal(await played(), 1);
  });

  test(`${scenario}: on a slow line that loses replies, an action and a message count once`, async (t) => {
    const { game, proxy, page, first, finish, played, shown } = await seated(t, scenario);
    const losses = { actions: 2, chat: 2 };
    proxy.delay = 150;
    proxy.losesReply = ({ url }) => losses[url.split("/").at(-1)]-- > 0;
    await finish();
    await shown();
    await say(page, "Slow going");
    await page.waitForFunction(() => document.querySelector(".chat input").value === "");
    await noNotice(page);
    assert.ok(losses.actions < 0 && losses.chat < 0);
    assert.equal(await played(), 1);
    assert.equal((await game.ask(first, "/chat")).chat.length, 1);
  });
}

for (const reloads of [false, true]) {
  test(`a seal that waits behind another action is ${reloads ? "reported lost after a reload" : "sent after it"}`, async (t) => {
    const { game, proxy, page, first, finish, shown } = await seated(t, "drill");
    const view = async () => (await game.ask(first, "?brief=1")).view;
    const address = page.url();
    await game.act(
      first,
      (await view()).actions.find((action) => action !== "done"),
    );
    await shown();
    await aigles.ready(page);
    proxy.cut();
    await button(page, "Undo").click();
    await finish();
    await notice(page, "Your last action is waiting").waitFor();
    if (reloads) await page.goto("about:blank");
    proxy.mend();
    if (reloads) {
      await page.goto(address);
      await notice(page, "has not been played").waitFor();
      await aigles.ready(page);
    } else await page.getByText("Waiting for").first().waitFor();
    const { to_act, can_undo } = await view();
    assert.deepEqual([to_act.includes(game.sides[first]), can_undo], [reloads, false]);
  });
}

test("a page that only waits notices a silent line, and catches up afterwards", async (t) => {
  const { game, proxy, page, first, shown } = await seated(t, "first-battle");
  proxy.hold();
  await game.act(first, "done");
  await notice(page, "out of reach").waitFor();
  proxy.cut();
  proxy.mend();
  await shown();
  await noNotice(page);
});

test("a query that met an outage is asked again, and a message is sent afterwards", async (t) => {
  const { game, proxy, page, first } = await seated(t, "drill");
  const previewed = (status) =>
    page.waitForResponse((reply) => reply.status() === status && reply.request().postData() === '{"cmd":"preview"}');
  proxy.refuse = ({ url }) => url.endsWith("/query") && 502;
  await Promise.all([previewed(502), page.reload()]);
  proxy.refuse = () => null;
  await previewed(200);

  proxy.cut();
  await page.click(".chat-button");
  await page.getByLabel("Your message").fill("Still there?");
  await page.getByLabel("Let spectators read it").check();
  await button(page, "Send").click();
  await page.getByText("Not sent yet").waitFor();
  proxy.mend();
  await page.getByText("Not sent yet").waitFor({ state: "detached" });
  await page.locator(".chat .own p").waitFor();
  await page.locator(".chat input:not(:checked)[type=checkbox]").waitFor();
  await say(page, "Between us");
  const { chat } = await game.ask(first, "/chat");
  assert.deepEqual(
    chat.map(({ spectators }) => spectators),
    [true, false],
  );
});

test("a seat plays behind Basic authentication, with a socket and without one", async (t) => {
  for (const passesSockets of [true, false]) {
    const { game, page, first, finish, shown } = await seated(t, "drill", {
      prepare: (proxy) => Object.assign(proxy, { password: "club:secret", passesSockets }),
      httpCredentials: { username: "club", password: "secret" },
    });
    const polls = [];
    page.on("request", (asked) => asked.url().includes("/chat?since") && polls.push(asked));
    await finish();
    await shown();
    await game.ask(1 - first, "/chat", { text: "Welcome" });
    await game.act(1 - first, "done");
    await aigles.ready(page);
    await button(page, "Chat, 1 unread").waitFor();
    await noNotice(page);
    assert.equal(polls.length === 0, passesSockets);
  }
});

test("the start page keeps battles that a proxy refuses, and words an outage only while it lasts", async (t) => {
  const { document } = await server.api("scenarios/first-battle");
  const mine = [];
  for (let count = 0; count < 7; count++)
    mine.push({ ...(await server.api("scenarios", null, { document })), edited: count });
  const { proxy, page } = await behindProxy(t);
  await page.goto(`${proxy.url}/api/none`);
  await page.evaluate(
    (list) => localStorage.setItem("vedette.scenarios", JSON.stringify(list)),
    [...mine.map(({ id, token, edited }) => ({ id, token, edited })), { id: "0".repeat(32), token: "gone", edited: 0 }],
  );
  proxy.refuse = ({ url }) => [429, 404][mine.findIndex(({ id }) => url.includes(id))];
  await page.goto(proxy.url);
  await page.getByText("2 battles from the workshop cannot be shown").waitFor();
  proxy.refuse = () => null;
  await page.getByText("cannot be shown").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("group", { name: "From the workshop" }).getByRole("radio").count(), mine.length);

  proxy.cut();
  await button(page, "Start the battle").click();
  await page.getByText("out of reach").waitFor();
  proxy.mend();
  await page.getByText("The connection was lost, and is back").waitFor();

  proxy.cut();
  await page.getByRole("link", { name: "Print" }).click();
  assert.doesNotMatch(await page.locator(".pending [role=alert]").textContent(), /TypeError|fetch dynamically/);
  await page.waitForEvent("requestfailed", (asked) => asked.url().endsWith("/summaries"));
  proxy.mend();
  await page.locator(".pending").waitFor({ state: "detached" });
});
