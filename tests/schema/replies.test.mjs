// Whole games and every route, through the real server. Each request and reply is checked in Checker.call.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { eventTypes } from "../../web/schema/bundle.mjs";
import { Server } from "../browser/support/server.mjs";
import { Checker, exercised } from "./checker.mjs";

const server = new Server();
const api = new Checker(server);
const ntfy = createServer((_, response) => response.end());
before(async () => {
  await once(ntfy.listen(0, "127.0.0.1"), "listening");
  await server.start(["--club", "--ntfy", `http://127.0.0.1:${ntfy.address().port}`]);
});
after(async () => {
  await server.close();
  ntfy.close();
});

const REFUSED = 400;
const base64 = (text) => Buffer.from(text).toString("base64");

/** A game between two people. `ask(side, "GET /view")` is made with that side's token, or with none. */
async function start(checker, request) {
  const game = await checker.call("POST /api/games", { body: { players: ["human", "human"], ...request } });
  const ask = (side, route, values) =>
    checker.call(route.replace(/ |$/, " /api/games/{id}"), { id: game.id, token: game.tokens[side], ...values });
  const act = async (side, action, values) => {
    const { seq } = await ask(side, "GET", { brief: 1 });
    return ask(side, "POST /actions", { ...values, body: { seq, action, ...values?.body } });
  };
  return { ...game, ask, act, query: (side, body, status) => ask(side, "POST /query", { body, status }) };
}

/** Everybody follows on a socket, which brings him each of his views. Then he reads the game's history. */
async function watched(checker, game, play) {
  const viewers = [...game.sides, null];
  const sockets = await Promise.all(
    viewers.map((side) => checker.follow(game.id, side ? { token: game.tokens[side] } : {})),
  );
  await play();
  for (const close of sockets) await close(({ view }) => view?.result);
  for (const side of viewers) {
    await game.ask(side, "GET");
    await game.ask(side, "GET /events");
    const { steps } = await game.ask(side, "GET /timeline");
    await game.ask(side, "GET /view", { seq: steps[steps.length >> 1].seq });
  }
  await game.ask(null, "GET /plans", { seq: 0 });
  await game.ask(null, "GET /export");
  await game.ask(null, "GET /record");
}

/** Lieutenants play to the end. Before each plan, `probe` asks questions of the side to act. */
async function playOut(game, probe) {
  let { view } = await game.ask(null, "GET", { brief: 1 });
  for (let step = 0; view.result === null; step++) {
    const [side] = view.to_act;
    let { plan, seq } = await game.ask(side, "POST /suggest", {
      body: { player: "lieutenant", reasons: step % 5 === 0 },
    });
    await probe(side, plan, step);
    for (const [place, action] of plan.entries()) {
      // A roll or a revelation may have overtaken the rest of the plan.
      if (place > 0 && !(await game.query(side, { cmd: "why", action })).allowed) break;
      ({ seq, view } = await game.ask(side, "POST /actions", { body: { seq, action } }));
    }
  }
}

/** Resolves to its id. */
async function finishedRun(body) {
  const { id } = await api.call("POST /api/lab/runs", { body });
  while ((await api.call("GET /api/lab/runs/{id}", { id, brief: 1 })).state === "running")
    await new Promise((resume) => setTimeout(resume, 50));
  return id;
}

/** The lab's games come from a seed, and show the events that one game may lack. */
async function readSeededGames(checker, scenario, players) {
  const games = process.env.VEDETTE_FULL ? 40 : 2;
  const run = await finishedRun({ scenario, players, games });
  for (let number = 1; number <= games; number++) {
    const record = await checker.call("GET /api/lab/runs/{id}/games/{number}", { id: run, number });
    const { id, tokens } = await checker.call("POST /api/games", { body: { record } });
    await checker.call("GET /api/games/{id}/events", { id, token: Object.values(tokens)[number % 2] });
  }
}

/** The dice are the server's, so how much a game shows varies. That is reported, and only the certain is asserted. */
function report(context, { seen, schemas }, prefix, certain) {
  const types = prefix === "Umpire" ? schemas.UmpireVerb.enum : eventTypes(schemas[`${prefix}GameEvent`]);
  const lists = { events: types, refusals: schemas[`${prefix}RefusalCode`].enum };
  for (const [kind, all] of Object.entries(lists)) {
    const unseen = all.filter((word) => !seen[kind].has(word));
    context.diagnostic(`${prefix}: ${all.length - unseen.length} of ${all.length} ${kind}; not ${unseen.join(" ")}`);
  }
  assert.deepEqual(
    certain.filter((word) => !seen.events.has(word) && !seen.refusals.has(word)),
    [],
  );
}

test("a whole game of Caricat fits the schema", async (context) => {
  const checker = new Checker(server, "Caricat");
  const options = { hidden_orders: true, variable_end: true, lines_of_communication: true, arrival_rolls: true };
  const game = await start(checker, { scenario: "pastrengo", options });
  const { scenario } = await game.ask(null, "GET");
  const pieces = [...scenario.units, ...scenario.leaders].map(({ id }) => id);
  const probe = async (side, [action], step) => {
    const [verb, piece] = action.split(" ");
    if (["fire", "melee", "charge"].includes(verb)) await game.query(side, { cmd: "odds", action });
    if (verb === "move" && step % 4 === 0) await game.query(side, { cmd: "moves", piece });
    const [one, other] = [
      step % 3 ? (piece ?? pieces[0]) : pieces[step % pieces.length],
      scenario.units[step % scenario.units.length],
    ];
    const wishes = [
      `move ${one} ${other.hex}`,
      `fire ${one} ${other.id}`,
      `charge ${one} ${other.id} ${other.hex}`,
      `activate ${one}`,
      `order ${one} attack`,
      "done",
      "follow",
    ];
    await game.query(side, { cmd: "why", action: wishes[step % wishes.length] });
  };
  await watched(checker, game, () => playOut(game, probe));
  await game.ask(game.sides[0], "GET /review");
  await readSeededGames(checker, "pastrengo", ["lieutenant", "lieutenant"]);
  report(context, checker, "Caricat", ["turn", "activate", "move", "attack", "shot", "end"]);
});

test("a whole game of Aigles fits the schema", async (context) => {
  const checker = new Checker(server, "Aigles");
  const game = await start(checker, { scenario: "rivalta" });
  const { scenario } = await game.ask(null, "GET");
  const probe = async (side, plan, step) => {
    const [own, enemies] = [true, false].map((ours) => scenario.units.filter((unit) => (unit.side === side) === ours));
    const [unit, enemy] = [own[step % own.length].id, enemies[step % enemies.length].id];
    const officer = scenario.officers.find((one) => one.side === side).id;
    await game.query(side, { cmd: "preview", action: plan.join("; ") });
    await game.query(side, { cmd: "repeat" });
    await game.query(side, { cmd: "group", units: [unit], x: 900, y: 700 }, [200, REFUSED]);
    const wishes = [
      `charge ${unit} ${enemy}`,
      `advance ${unit} -5 0`,
      `advance ${unit} 1 1`,
      `fall-back ${unit} 900 700`,
      `form ${unit} limbered`,
      `form ${unit} line`,
      `hold ${enemy}`,
      `hold ${unit} ${unit}`,
      `evade ${unit}`,
      `forced-march ${unit} 900 700`,
      `cancel ${unit}`,
      `preset ${unit} square`,
      `order ${officer} ${unit} support ${enemy}`,
      "hold nobody",
      "dance",
    ];
    for (const action of wishes) await game.query(side, { cmd: "why", action });
  };
  await watched(checker, game, () => playOut(game, probe));
  await game.ask(game.sides[0], "GET /review");
  await readSeededGames(checker, "rivalta", ["random", "lieutenant"]);
  report(context, checker, "Aigles", ["period", "reveal", "half", "fire", "morale", "end", "not-yours", "syntax"]);
});

test("delegated commands and the computer's plans fit the schema", async () => {
  for (const [rules, name] of [
    ["Caricat", "pastrengo"],
    ["Aigles", "rivalta"],
  ]) {
    const game = await start(new Checker(server, rules), { scenario: name, players: ["human", "lieutenant"] });
    const [side] = game.sides;
    const { terms } = (await game.ask(side, "GET")).scenario;
    const { id: command, units } = terms.commands.find((one) => one.side === side);
    const tasks = [{ command, task: "take", objective: terms.objectives[0].id }];
    await game.ask(side, "POST /delegate", { body: { tasks, kept: units.slice(1, 2) } });
    await game.ask(side, "POST /delegate", { body: { take_back: ["nobody"] }, status: 400 });
    await server.turnOf(game, side);
    await game.ask(side, "POST /carry-out", { body: {} });
    await game.ask(side, "POST /save", { body: {} });
    await game.act(side, "resign");
    const { plans } = await game.ask(null, "GET /plans", { seq: 0 });
    assert.ok(plans[0].tasks.length > 0);
  }
});

test("a whole game of the umpire's fits the schema", async (context) => {
  const checker = new Checker(server, "Umpire");
  const game = await start(checker, { scenario: "umpire" });
  const [side] = game.sides;
  const entries = `!strike
    enlist side=blue name=Foot figures=24; enlist side=white name=Guard figures=24 status=guard
    enlist side=white name=Horse figures=12 arm=light-cavalry; enlist side=blue name=Guns figures=6 arm=foot-artillery formation=limbered
    enlist side=blue name=Spare figures=8; army side=blue name=North; set u1 status=veteran; !overrule die=1
    set u5 presence=awaited; !rest u5; drop u5; !rest u1; !form u3 formation=square; !form u1 formation=line; !caught u1
    !transmit u1 distance=10; !fire u1 u4 range=10; !fire u3 u1 range=10; !fire u1 u2 range=5000; !fire u4 u2 range=10
    set u4 fatigue=1; rest u4; charge u3 u1; form u1 formation=square; send u2 order=attack command=2; next; next
    caught u1 cavalry; upset u2 cohesion=disorganised; next; fire u2 u1 range=50 die=3; overrule die=4 modifier=1; next
    melee u3 u1; strike; melee u3 u1 outcome=tie; disengage u3; next; morale u2 cause=first-fire result=steady; waive u1
    transmit u2 distance=300; next; end winner=blue`;
  const questions = [
    { question: "form-time", from: "line", to: "square" },
    { question: "caught", changing: true, enemy: "cavalry" },
    { question: "enter-melee", target: "line", figures: 12, riders: 6 },
    { question: "pass-through", mover_figures: 12, crossed_figures: 12 },
  ];
  for (const question of questions) await game.query(side, { cmd: "rule", ...question });
  await watched(checker, game, async () => {
    // The umpire refuses those with a "!".
    for (const entry of entries.split(/\s*[;\n]\s*/)) {
      const [action, status] = entry.startsWith("!") ? [entry.slice(1), REFUSED] : [entry, 200];
      await game.query(side, { cmd: "preview", action }, status);
      await game.act(side, action, { status });
    }
  });
  await (await start(checker, { scenario: "rivalta", options: { umpire: true } })).ask(side, "GET", {
    token: undefined,
  });
  report(context, checker, "Umpire", checker.schemas.UmpireVerb.enum);
});

/** As `start`, but a seat is named by its number. Seat 1 has `commands`, seat 3 is the umpire's and seat 4 is open. */
async function startTeams(scenario, [first, second], commands, spare) {
  const seats = [
    { side: first, player: "human" },
    { side: first, player: "human", commands },
    { side: second, player: "human" },
    { umpire: true, player: "human" },
    { side: second, player: "open", commands: [spare] },
  ];
  const game = await start(api, { scenario, players: undefined, seats, clock: { days: 1 } });
  for (const { seat, token } of game.seats) game.tokens[seat] = token;
  return game;
}

test("teams, clocks and the umpire fit the schema", async () => {
  const game = await startTeams("pastrengo", ["austria", "italy"], ["sigismund"], "duke");
  const close = await api.follow(game.id, { token: game.tokens[3], table: true, seat: true, chat: 0, clocks: true });
  const { invitation } = game;
  assert.deepEqual(await game.ask(null, "POST /invitation", { body: { invitation } }), { seats: [4] });
  game.tokens[4] = (await game.ask(null, "POST /join", { body: { invitation, seat: 4 } })).token;
  const commanders = (await game.ask(0, "GET")).view.actions.find((action) => action.startsWith("order"));
  await game.act(1, commanders, { status: REFUSED });
  await game.act(1, "resign", { status: 403 });
  await game.act(1, "done");
  await game.act(1, "done", { status: REFUSED });
  await game.act(0, "done");
  await game.ask(3, "POST /commands", { body: { commands: ["duke"], seat: 2 } });
  await game.act(2, "done");
  const { view } = await game.ask(3, "GET");
  await game.act(view.to_act[0] === "austria" ? 1 : 4, "done", { status: REFUSED });
  await game.ask(0, "POST /commands", { body: { commands: ["wocher"], player: "open" } });
  await game.ask(1, "POST /chat", { body: { text: "Hold the heights", to: "team" } });
  await game.ask(1, "POST /drawings", { body: { kind: "ping", points: [[100, 100]] } });
  await game.ask(1, "POST /notes", { body: { text: "Keep a reserve" } });
  await game.ask(1, "POST /notify", { body: { language: "it" } });
  await game.ask(3, "POST /pause", { body: { paused: true } });
  await game.ask(3, "POST /reissue", { body: { seat: 4 } });
  await api.call("POST /api/summaries", { body: { games: [{ id: game.id, token: game.tokens[1] }] } });
  await game.ask(3, "POST /verdict", { body: { result: "draw" } });
  assert.ok((await close(({ view }) => view?.result)).some(({ clocks }) => clocks));
  for (const route of ["GET /events", "GET /timeline", "GET /record"]) await game.ask(3, route);
  await game.ask(3, "POST /rematch", { body: {} });
});

test("the refusals of a team of Aigles fit the schema", async () => {
  const game = await startTeams("quatre-bras", ["france", "allies"], ["husson"], "pack");
  const { view } = await game.ask(3, "GET");
  const columnOf = (seat) =>
    Object.entries(view.units).find(
      ([id, { formation, presence }]) =>
        view.team.owners[id] === seat && formation === "column" && presence === "present",
    );
  const [[his, { x, y, facing }], [mine]] = [columnOf(1), columnOf(0)];
  await game.act(1, `deploy ${his} ${x + 300} ${y} ${facing}`);
  await game.act(0, `deploy ${mine} ${x} ${y} ${facing}`);
  assert.equal((await game.act(1, "undo", { status: REFUSED })).refusal.code, "team-mate-relies");
  for (const seat of (await game.ask(3, "GET")).view.team.waiting) await game.act(seat, "done");
  await game.act(0, `order ney ${his} retire`);
  assert.equal((await game.act(1, `cancel ${his}`, { status: REFUSED })).refusal.code, "commander-only");
});

test("the club's routes fit the schema", async () => {
  const join = async (name) => (await api.call("POST /api/club/members", { body: { name } })).key;
  const [anna, bruno] = [await join("Anna"), await join("Bruno")];
  const lists = async () => (await api.call("GET /api/club", { token: anna })).lists;
  const game = await start(api, { scenario: "pastrengo", players: ["human", "open"], clock: { minutes: 5 } });
  const { id, sides } = game;
  const invitation = game.invitations[sides[1]];
  const offer = { token: game.tokens[sides[0]], invitation, note: "Tonight" };
  await api.call("POST /api/club/challenges/{id}", { id, token: anna, body: offer });
  assert.equal((await lists()).challenges.length, 1);
  const { token } = await game.ask(null, "POST /join", { body: { invitation } });
  await api.call("POST /api/club/games/{id}", { id, token: bruno, body: { token } });
  await api.call("GET /api/club/games/{id}", { id });
  assert.equal((await lists()).games.length, 1);
  await game.act(sides[0], "resign");
  const { text } = await api.call("GET /api/scenarios/{id}", { id: "drill" });
  const kept = await api.call("POST /api/scenarios", { body: { text } });
  await api.call("POST /api/club/scenarios/{id}", { id: kept.id, token: anna, body: { token: kept.token } });
  const { results, ladder, scenarios } = await lists();
  assert.deepEqual([results.length, ladder.length, scenarios.length], [1, 2, 1]);
  await api.call("POST /api/club/leave", { token: bruno, body: {} });
});

test("seats, chat, take-backs and rematches fit the schema", async () => {
  const contribution = "5".repeat(64);
  const game = await start(api, {
    scenario: "pastrengo",
    players: ["human", "open"],
    names: ["Anna", null],
    wait: true,
  });
  const [host, guest] = game.sides;
  const close = await api.follow(game.id, { token: game.tokens[host], table: true, seat: true, chat: 0 });
  await game.ask(host, "POST /ready", { body: { contribution } });
  const body = { invitation: game.invitations[guest], name: "Bruno", contribution };
  game.tokens[guest] = (await game.ask(null, "POST /join", { body })).token;
  assert.equal((await game.ask(null, "POST /join", { body, status: 403 })).code, "invitation-used");
  await game.ask(host, "POST /seat", { body: { name: "Anne" } });
  await game.ask(host, "POST /instructions", { body: { cavalry: "hold", units: {}, merge: true } });
  await game.ask(guest, "POST /chat", { body: { text: "Good luck", spectators: true } });
  await game.ask(host, "GET /chat", { since: 0 });
  await game.ask(host, "POST /seen", { body: { seq: 0, chat: 1 } });
  await game.ask(host, "GET /export");
  assert.equal((await game.ask(host, "POST /save", { body: {}, status: 409 })).code, "not-yours-alone");
  assert.equal((await game.ask(host, "POST /delete", { body: {}, status: 409 })).code, "resign-first");

  const [mover] = (await game.ask(null, "GET")).view.to_act;
  const waiter = mover === host ? guest : host;
  for (const action of ["undo", "ask-take-back", "accept-take-back", "done"])
    await game.act(waiter, action, { status: REFUSED });
  await game.act(
    mover,
    (await game.ask(mover, "GET")).view.actions.find((action) => action.startsWith("order")),
  );
  await game.query(mover, { cmd: "take-back" });
  await game.act(mover, "ask-take-back");
  await game.act(mover, "ask-take-back", { status: REFUSED });
  await api.call("POST /api/summaries", {
    body: { games: [{ id: game.id, token: game.tokens[host] }, { id: "none" }] },
  });
  await game.act(waiter, "accept-take-back");
  await game.act(mover, "done");
  await game.act(mover, "ask-take-back");
  await game.act(waiter, "decline-take-back");
  await game.act(mover, "ask-take-back", { status: REFUSED });
  await game.act(host, "resign");
  await game.query(host, { cmd: "why", action: "done" });
  await game.ask(host, "POST /rematch", { body: { swap: false } });
  await game.ask(guest, "POST /rematch", { body: { decline: true } });
  await game.ask(host, "POST /branch", { body: { seq: 0, players: ["human", "human"] } });
  const kinds = new Set((await close(({ table }) => table?.rematch?.state === "declined")).flatMap(Object.keys));
  assert.deepEqual([...kinds].sort(), ["chat", "events", "pong", "seat", "seq", "table", "view"]);
  const [refusal] = await (await api.follow(game.id, { token: "wrong" }))(({ error }) => error);
  assert.equal(refusal.code, "wrong-token");
  await game.ask(host, "POST /delete", { body: { other_token: game.tokens[guest] } });
  const unseen = api.schemas.MatchRefusalCode.enum.filter((code) => !api.seen.refusals.has(code));
  assert.deepEqual(unseen, ["record-full"]);
});

test("a request for the players' own dice fits the schema", async () => {
  const game = await start(api, { scenario: "pastrengo", own_dice: true });
  const [side] = (await game.ask(null, "GET")).view.to_act;
  const action = (await game.ask(side, "GET")).view.actions.find((one) => one.startsWith("order"));
  const { needs, bound } = await game.act(side, action, { status: REFUSED });
  assert.deepEqual(bound.needs, needs);
  const record = await game.ask(side, "POST /save", {
    body: { other_token: Object.values(game.tokens).find((one) => one !== game.tokens[side]) },
  });
  await api.call("POST /api/games", { body: { record } });
  await game.act(side, action, { body: { dice: Array(needs.count).fill(1) } });
  await game.act(side, "resign");
  await game.ask(null, "GET /record");
});

test("the workshop's routes fit the schema", async () => {
  await api.call("GET /api/workshop/defaults");
  for (const { id } of (await api.call("GET /api/scenarios")).scenarios)
    await api.call("GET /api/scenarios/{id}", { id });
  for (const id of ["pastrengo", "rivalta"]) {
    const { document } = await api.call("GET /api/scenarios/{id}", { id });
    const { csv } = await api.call("POST /api/workshop/export-units", { body: { document } });
    for (const sheet of [csv, "id,strenght\nx,y\n"])
      await api.call("POST /api/workshop/import-units", { body: { document, bytes: base64(sheet) } });
    const upload = { document, bytes: base64("<map/>"), tilesets: {} };
    await api.call("POST /api/workshop/import-map", { body: upload, status: document.map ? 200 : REFUSED });
    Object.assign(document.unit[0], { side: "nobody", formation: "lin", kind: "infantri" });
    const { problems } = await api.call("POST /api/workshop/check", { body: { document } });
    assert.ok(problems.some((problem) => problem.hex ?? problem.at));
  }
  const latin = { bytes: Buffer.from("name = 'é'", "latin1").toString("base64") };
  for (const body of [latin, { text: "= =" }]) {
    await api.call("POST /api/workshop/read", { body });
    await api.call("POST /api/workshop/check", { body });
  }
  assert.equal((await api.call("POST /api/scenarios", { body: latin, status: REFUSED })).code, "encoding");
  const key = await api.call("POST /api/scenarios", { body: { text: "= =" } });
  for (const brief of [0, 1]) await api.call("GET /api/scenarios/{id}", { ...key, brief });
  await api.call("POST /api/scenarios/{id}", { ...key, body: { text: "turns = 2", revision: 1, tracing: { x: 1 } } });
  await api.call("GET /api/scenarios/{id}/tracing", key);
  await api.call("POST /api/scenarios/{id}/delete", key);
});

test("the routes of quick battles fit the schema", async () => {
  for (const { rules } of (await api.call("GET /api/quick-battles")).games) {
    const { id, armies } = await api.call("POST /api/quick-battles", { body: { rules, seed: 3 } });
    await api.call("POST /api/quick-battles", { body: { id } });
    await api.call("POST /api/quick-battles", { body: { rules, seed: 3, armies: [armies[0], null] } });
  }
});

test("the lab's routes fit the schema", async () => {
  await api.call("GET /api/lab");
  const requests = [
    { scenario: "pastrengo", games: 40, vary: ["turns=3,4"] },
    { scenario: "rivalta", games: 2, paired: true, players: ["lieutenant", "random"] },
  ];
  for (const request of requests) {
    const id = await finishedRun(request);
    for (const part of ["", "/scenario", "/games/{number}", "/report.json", "/report.csv", "/report.html"])
      await api.call(`GET /api/lab/runs/{id}${part}`, { id, number: 1, variant: 0 });
    await api.call("POST /api/lab/saved-runs", { body: await api.call("GET /api/lab/runs/{id}/saved", { id }) });
    await api.call("POST /api/lab/runs/{id}/cancel", { id });
    await api.call("DELETE /api/lab/runs/{id}", { id });
  }
  const { id } = await api.call("POST /api/lab/runs", {
    body: { scenario: "rivalta", players: ["colonel", "colonel"] },
  });
  await api.call("POST /api/lab/runs/{id}/cancel", { id });
  await api.call("GET /api/lab/runs/{id}", { id });
});

test("the browser's and the operator's routes fit the schema", async () => {
  await api.call("GET /api/reach");
  await api.call("GET /api/browser");
  await api.call("POST /api/browser", { body: { set: { note: 1 } } });
  const { id, sides } = await start(api, { scenario: "pastrengo", players: ["human", "open"] });
  await api.call("POST /api/scenarios", { body: { text: "" } });
  const { key: token } = JSON.parse(readFileSync(join(server.data, "operator.json"), "utf8"));
  const commands = [
    ...["games", "scenarios", "lab-runs"].map((cmd) => ({ cmd })),
    ...sides.map((side) => ({ cmd: "reissue", id, side })),
    { cmd: "delete-game", id },
  ];
  for (const body of commands) await api.call("POST /api/operator", { token, body });
});

test("the server gives this very schema", async () => {
  assert.deepEqual((await api.call("GET /api/openapi.json")).paths, api.paths);
});

test("a property that is added, dropped or misspelt does not pass", async () => {
  const { view } = await (await start(api, { scenario: "pastrengo" })).ask(null, "GET");
  const fits = (one) => !api.errorsIn(one, { $ref: "#/components/schemas/AnyView" });
  const [unit] = Object.values(view.units);
  const wrong = [{ more: 1 }, { queue: undefined }, { step: "order" }, { units: { one: { ...unit, more: 1 } } }];
  assert.deepEqual(
    [{}, ...wrong].map((change) => fits({ ...view, ...change })),
    [true, false, false, false, false],
  );
});

test("every operation has been exercised", () => {
  const all = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  assert.deepEqual(
    all.filter((route) => !exercised.has(route)),
    [],
  );
});
