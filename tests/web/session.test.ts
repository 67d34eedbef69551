import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { ApiError, until } from "../../web/src/client/connection";
import { afterUndos } from "../../web/src/client/followed-game";
import { note, notesOn } from "../../web/src/client/notes";
import { Session } from "../../web/src/client/session";

// Node 18 lacks the global that browsers have.
globalThis.crypto ??= webcrypto;

const tick = () => new Promise((resume) => setTimeout(resume));

/** A game in which every action makes one event, and `done` passes the go. */
function table({ sides = ["a"], keepsSecrets = false, notes = null } = {}) {
  note("g", null);
  note("g", notes);
  const game = { seq: 0, toAct: "a", events: [], requests: [], subscriber: null, refuse: () => null };
  const view = (side) => ({ to_act: [game.toAct], result: null, seen_by: side });
  const play = (action, side = "a") => {
    if (action === "done") game.toAct = game.toAct === "a" ? "b" : "a";
    game.events.push({ type: action, rule: "", seq: ++game.seq });
    return { seq: game.seq, view: view(side), events: game.events.slice(-1) };
  };
  const seat = (side) => ({
    game: "g",
    brief: async () => ({ seq: game.seq, view: view(side), table: { restored: game.restored ?? null } }),
    events: async (since, until) => game.events.filter(({ seq }) => seq > since && seq <= until),
    act: async (request) => {
      game.requests.push(structuredClone(request));
      const refusal = request.seq === game.seq ? game.refuse(request) : new ApiError(409, { error: "stale" });
      if (refusal) throw refusal;
      return play(request.action, side);
    },
    subscribe: (subscriber) => {
      game.subscriber = subscriber;
      return () => {};
    },
  });
  const seats = new Map(sides.map((side) => [side, seat(side)]));
  const opening = { seq: 0, view: view("a"), side: "a", scenario: {}, table: { seats: {} } };
  const session = new Session({ game: opening, events: [], seat: seats.get("a"), seats, keepsSecrets });
  const animated = [];
  session.animate = async ({ events }) => void animated.push(...events.map(({ type }) => type));
  return { game, play, session, animated };
}

test("an undo withdraws the events of the action that it names", () => {
  const before = [
    { type: "move", seq: 1 },
    { type: "move", seq: 2 },
  ];
  assert.deepEqual(afterUndos(before, [{ type: "undo", undone: 2, seq: 3 }]), [before[0]]);
});

test("a change that comes both as a reply and through the socket is shown once", async () => {
  const { game, session, animated } = table();
  await session.act("move");
  game.subscriber.onUpdate({ seq: 1, view: session.view.value, events: game.events });
  await tick();
  assert.deepEqual(animated, ["move"]);
  assert.equal(session.events.value.length, 1);
});

test("a stale action is refused and the screen catches up", async () => {
  const { play, session, animated } = table();
  play("missed");
  assert.equal(await session.act("move"), false);
  assert.equal(session.failure.value.status, 409);
  assert.deepEqual(animated, ["missed"]);
  assert.equal(await session.act("move"), true);
});

test("an action that got no reply is sent again under the same id", async () => {
  const { game, session } = table();
  game.refuse = () => game.requests.length === 1 && new ApiError(0, { error: "unreachable" });
  assert.equal(await session.act("move"), true);
  assert.equal(game.requests.length, 2);
  assert.equal(game.requests[0].request_id, game.requests[1].request_id);
});

test("an action that waited through a restore is not played in the older position, and leaves a note", async () => {
  const { game, session } = table();
  game.refuse = () => {
    game.restored = 100;
    return new ApiError(0, { error: "unreachable" });
  };
  assert.equal(await session.act("move"), false);
  assert.equal(game.requests.length, 1);
  assert.deepEqual(notesOn("g"), { lost: true });
});

test("a new page sends the action that the last one left, and owns up to gestures that it lost", async () => {
  const unsent = { side: "a", restored: null, request: { seq: 0, action: "move", request_id: "left" } };
  const { game, session, animated } = table({ notes: { unsent, queued: true } });
  await until(() => session.settled.value);
  assert.deepEqual(game.requests, [unsent.request]);
  assert.deepEqual(animated, ["move"]);
  assert.deepEqual(notesOn("g"), { lost: true });
});

test("a resignation waits behind an action that is on its way", async () => {
  const { session, animated } = table();
  assert.deepEqual(await Promise.all([session.act("move"), session.act("resign")]), [true, true]);
  assert.deepEqual(animated, ["move", "resign"]);
});

test("a query is asked again after an outage or a busy server, but not after a refusal", async () => {
  const { session } = table();
  const statuses = [0, 429, null, 400];
  session.seat.query = async () => {
    const status = statuses.shift();
    if (status !== null) throw new ApiError(status, { error: "no" });
    return "answer";
  };
  assert.equal(await session.query({ cmd: "odds" }), "answer");
  await assert.rejects(session.query({ cmd: "odds" }), { status: 400 });
});

test("own dice are gathered roll by roll, and putting them aside drops nothing", async () => {
  const { game, session } = table();
  const needs = { count: 2, sides: 6, purpose: "fire" };
  game.refuse = ({ action, dice = [] }) =>
    dice.length < 4 && new ApiError(400, { error: "too few", needs, bound: { action, dice, needs } });
  const acting = session.act("fire");
  await tick();
  session.diceRequest.value.answer([1, 2]);
  await tick();
  session.diceRequest.value.entered.value = [3];
  session.diceRequest.value.answer(null);
  assert.equal(await acting, false);
  assert.deepEqual([session.diceRequest.value, session.canAct.value], [null, false]);
  session.dice.aside.value = false;
  const { given, entered, answer } = session.diceRequest.value;
  assert.deepEqual([given, entered.value], [[1, 2], [3]]);
  answer([3, 4]);
  await tick();
  assert.deepEqual(game.requests.at(-1).dice, [1, 2, 3, 4]);
  assert.deepEqual([game.seq, session.canAct.value, notesOn("g")], [1, true, {}]);
});

test("at one screen the view follows the go", async () => {
  const { session, animated } = table({ sides: ["a", "b"] });
  await session.act("done");
  assert.equal(session.view.value.seen_by, "b");
  assert.ok(session.canAct.value);
  assert.deepEqual(animated, ["done"]);
});

test("with secrets nothing of the next side's is shown until the curtain lifts, and then what it missed", async () => {
  const { session, animated } = table({ sides: ["a", "b"], keepsSecrets: true });
  await session.liftCurtain();
  await session.act("done");
  assert.equal(session.curtain.value, "b");
  assert.equal(session.view.value.seen_by, "a");
  await session.liftCurtain();
  assert.equal(session.view.value.seen_by, "b");
  await session.act("move");
  await session.act("done");
  animated.length = 0;
  await session.liftCurtain();
  assert.deepEqual(animated, ["move", "done"]);
  assert.equal(session.events.value.length, 3);
});
