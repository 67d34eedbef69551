// Every screen at four sizes, in Italian, whose words are the longest. SCREENSHOTS=FOLDER keeps a picture of each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { messageFiles } from "../../web/modules.mjs";
import * as aigles from "./aigles/screen.mjs";
import { acting, choiceOfAttacks, counter, owesMove, ready, selected } from "./caricat/screen.mjs";
import { gameOfFriends, seatOf } from "./support/friends.mjs";
import { flick, hoverOn, tapOn } from "./support/gestures.mjs";
import { PHONE, useBrowser } from "./support/harness.mjs";
import { runReaches } from "./support/lab.mjs";
import { atRest, faultsAtEverySize, layoutFaults, SIZES } from "./support/layout.mjs";
import { follow } from "./support/lesson.mjs";
import { coveredOnMap, firstInSight, outOfSight } from "./support/map-sight.mjs";
import { teamGame } from "./support/teams.mjs";

const { server, open, close } = useBrowser();

const WITH_SMALL_LAPTOP = [...SIZES, { width: 1024, height: 768 }];

function italian(name) {
  const [, area, key] = /([^.]+)\.(.+)/.exec(name);
  return JSON.parse(readFileSync(messageFiles("it").find((file) => file.endsWith(`/${area}.json`))))[key];
}

/** A test that visits screens on one phone, and reports all their faults together. */
function screens(name, visit) {
  test(name, async (t) => {
    const faults = [];
    await visit(async (options) => {
      const page = await open(t, { device: PHONE, locale: "it-IT", ...options });
      const check = async (screen, { sees = [], ...more } = {}) => {
        const also = async () => [...(await coveredOnMap(page)), ...(await outOfSight(page, sees))];
        faults.push(...(await faultsAtEverySize(page, screen, { also, ...more })));
      };
      const press = (message) =>
        page
          .getByRole("button", { name: italian(message) })
          .first()
          .click();
      /** Opens a dialog, checks it and shuts it. */
      const dialog = async (screen, opening, content = ".dialog-body > *") => {
        await opening();
        await page.locator(`dialog[open] ${content}`).first().waitFor();
        await check(screen);
        await page.keyboard.press("Escape");
      };
      return { page, check, press, dialog };
    });
    assert.deepEqual(faults, []);
  });
}

/** The menu, and each page that one of its items opens. */
async function checkMenu({ page, press, dialog }, screen, items) {
  await dialog(`${screen} menu`, () => press("shell.menu"));
  for (const item of items)
    await dialog(`${screen} ${item}`, async () => {
      await press("shell.menu");
      await page
        .locator(".menu-items")
        .getByRole("button", { name: italian(item) })
        .click();
      await page.locator(".menu-items").waitFor({ state: "detached" });
    });
}

async function checkSheet({ page, check }, screen) {
  await page.tap(".sheet-handle");
  await check(screen);
  await page.tap(".sheet-handle");
}

screens("the start page, the set-up, the waiting room and the invitation", async (visit) => {
  const game = await gameOfFriends(server, "montebello");
  const { page, check, dialog } = await visit({ game: game.seat(0), path: "#/play/rivalta" });
  await page.locator(".saved li").waitFor();
  await page.locator(".set-up summary").first().click();
  await check("start page");
  await dialog("history", () => page.locator(".battle-links button").first().click());
  await dialog("umpire's armies", () => page.locator("button.entry-card").click());
  await page.getByLabel(italian("lobby.player.open")).check();
  await check("set-up by link");
  await page.click(".button.begin");
  const link = await page.locator(".link-box input").first().inputValue();
  await check("waiting room");
  const guest = await visit({ path: new URL(link).hash });
  await guest.page.locator(".opponents").waitFor();
  await guest.check("join page");
});

screens("a battle in teams: the set-up, a deployment, the umpire and the projector", async (visit) => {
  const setUp = await visit({ path: "#/teams/san-martino" });
  await setUp.page.locator("[data-troop]").first().waitFor();
  await setUp.check("teams");
  const game = await teamGame(server, {
    scenario: "quatre-bras",
    clock: { minutes: 10 },
    seats: [
      ...[[], ["husson"], ["campi"], ["gauthier"], ["jamin"], ["pire"]].map((commands, index) => ({
        side: "france",
        player: "human",
        name: `Giocatore numero ${index + 1}`,
        commands,
      })),
      { side: "allies", player: "human" },
      { umpire: true, player: "human" },
    ],
  });
  const commander = await visit({ game: game.held(0) });
  await aigles.ready(commander.page);
  await commander.check("a team's deployment");
  await checkMenu(commander, "team", ["online.team", "online.notes"]);
  const umpire = await visit({ game: game.held(7) });
  await umpire.page.locator(".seat-chip").first().waitFor();
  await umpire.check("the umpire's seat");
  const { id } = await gameOfFriends(server, "montebello");
  const projector = await visit({ path: `#/screen/${id}` });
  await projector.page.locator("[data-piece]").first().waitFor();
  await projector.check("projector", {
    sizes: [
      { width: 390, height: 664 },
      { width: 1024, height: 768 },
      { width: 1920, height: 1080 },
    ],
  });
});

screens("a quick battle's choices", async (visit) => {
  const { page, check, press, dialog } = await visit({ path: "#/quick/aigles_river_large_france_austria_7" });
  await page.locator(".quick-army li").first().waitFor();
  await check("quick battle");
  await dialog("sharing a quick battle", () => press("quick.share"), "input");
  await dialog("a battle's own rules", () => page.locator(".battle-links button").first().click());
});

screens("saving and restoring", async (visit) => {
  const { page, check, press, dialog } = await visit({ path: "" });
  const choose = (name) =>
    page.setInputFiles(".files-card input", fileURLToPath(new URL(`../samples/saved-1/${name}`, import.meta.url)));
  await dialog("restored", () => choose("everything.vedette"), ".files-report");
  await page.locator(".saved .saved-score").first().waitFor({ state: "attached" });
  await check("start page with restored games");
  await dialog("all saved", () => press("files.save-everything"), ".files-report");
  await dialog("game already here", () => choose("umpire.json"), ".files-report");
});

screens("Caricat's orders, menus and dialogs", async (visit) => {
  const game = await server.api("games", null, {
    scenario: "pastrengo",
    players: ["human", "passive"],
    own_dice: true,
  });
  const player = await visit({ game });
  const { page, check, press, dialog } = player;
  await ready(page);
  const { scenario, view } = await server.api(`games/${game.id}`, game.tokens[game.sides[0]]);
  const leaders = scenario.leaders.filter(({ id, side }) => side === game.sides[0] && view.leaders[id].hex);
  await check("orders", { sizes: WITH_SMALL_LAPTOP, sees: leaders.map(({ id }) => `[data-piece="${id}"] circle`) });
  await press("caricat.button.hint");
  await page.locator(".card.hint").waitFor();
  await check("hint");
  await dialog("rule book", () => page.tap(".rules-button"), "[data-rule]");
  await checkMenu(player, "Caricat", ["online.links", "online.hand-over", "shell.resign"]);
  await dialog("own dice", () => page.locator(".rung.offered").first().tap(), ".faces");
});

test("a phone's view comes back to one's own leader for the next turn's orders", async (t) => {
  const game = await server.api("games", null, { scenario: "first-battle", players: ["human", "passive"] });
  const page = await open(t, { game, device: PHONE });
  const leader = ['[data-piece="general"] circle'];
  await ready(page);
  for (const key of "+++") await page.locator(".map-view").press(key);
  while (!(await page.locator(".turn b", { hasText: "Turn 2" }).count())) {
    await flick(page, [
      [150, 150],
      [150, 250],
      [150, 350],
    ]);
    await acting(page, () => page.click(".actions .main"));
  }
  await atRest(page);
  assert.deepEqual(await outOfSight(page, leader), []);
});

test("the orders card shows though a piece is pointed at", async (t) => {
  const game = await server.api("games", null, { scenario: "first-battle", players: ["human", "passive"] });
  const page = await open(t, { game });
  await ready(page);
  await hoverOn(page, counter("first"));
  await page.locator(".piece.card").waitFor();
  assert.ok(await page.locator(".orders .rung.offered").first().isVisible());
});

screens("Caricat's steps", async (visit) => {
  const steps = {
    choose: (view) => view.step === "choose",
    move: owesMove,
    follow: (view) => view.step === "follow",
    withdraw: (view) => view.step === "withdraw",
  };
  for (const [step, wanted] of Object.entries(steps)) {
    const player = await visit({ game: await server.gameWhere(wanted) });
    await ready(player.page);
    if (step === "move") {
      await atRest(player.page);
      await player.page.touchscreen.tap(...(await firstInSight(player.page, "[data-destination] .reach")));
      await player.page.locator(".bubble.pinned").waitFor();
      await player.check("a move shown", { sees: [".ghost"] });
      await checkSheet(player, "log");
    }
    await player.check(step, { sizes: WITH_SMALL_LAPTOP });
    await close(player.page);
  }
});

screens("Caricat's odds", async (visit) => {
  const game = await server.gameWhere(choiceOfAttacks);
  const { unit, target } = choiceOfAttacks(game.view);
  const { page, check, press } = await visit({ game });
  await ready(page);
  while ((await selected(page)) !== unit) await press("caricat.button.next");
  await atRest(page);
  await tapOn(page, counter(target));
  await page.locator(".odds-headline").waitFor();
  const sizes = [...SIZES, { width: 390, height: 750 }, { width: 360, height: 560 }];
  await check("odds", { sizes, sees: [counter(target), ".odds-headline"] });
  await page.context().setOffline(true);
  await page.locator(".notice").first().waitFor();
  await check("odds in an outage", { sees: [counter(target)] });
  await page.context().setOffline(false);
  await page.locator(".notice").first().waitFor({ state: "detached" });
  await acting(page, () => page.locator(".bubble .favoured").tap());
});

test("on a phone of any height, every attack on offer shows its target, its odds and its buttons", async (t) => {
  const targetsIn = (view) => view.actions.filter((action) => /^(fire|melee|charge) /.test(action));
  for (const height of [664, 700, 750]) {
    const game = await server.gameWhere((view) => targetsIn(view).length > 2);
    const page = await open(t, { game, device: { ...PHONE, viewport: { width: 390, height } }, locale: "it-IT" });
    await ready(page);
    const pairs = new Set(targetsIn(game.view).map((action) => action.split(" ").slice(1, 3).join(" ")));
    for (const [unit, target] of [...pairs].slice(0, 3).map((pair) => pair.split(" "))) {
      do await page.keyboard.press("n");
      while ((await selected(page)) !== unit);
      await page.getByRole("button", { name: italian("shell.map.fit") }).tap();
      await atRest(page);
      await tapOn(page, counter(target));
      await page.locator(".odds-headline").waitFor();
      assert.deepEqual(await layoutFaults(page), []);
      assert.deepEqual(await outOfSight(page, [counter(target), ".odds-headline", ".bubble .favoured"]), []);
    }
    await close(page);
  }
});

screens("Aigles' markers, cards and period", async (visit) => {
  const game = await aigles.newGame(server, "rivalta", ["human", "passive"]);
  const player = await visit({ game, speed: "slow", reducedMotion: "no-preference" });
  const { page, check, press } = player;
  await aigles.ready(page);
  await check("markers", { sizes: WITH_SMALL_LAPTOP });
  await checkSheet(player, "roster");
  await page.tap(".sheet-handle");
  const unit = await page.locator("[data-unit]").first().getAttribute("data-unit");
  await page.tap(`[data-unit="${unit}"]`);
  await page.tap('[data-marker="form"]');
  await check("a unit's card", { sizes: WITH_SMALL_LAPTOP, sees: [`[data-piece="${unit}"]`] });
  await press("aigles.orders");
  await check("a unit's orders");
  await page.locator(".ag-card > header button").tap();
  await press("aigles.hint");
  await page.locator(".ag-hint").waitFor();
  await check("Aigles hint");
  await aigles.acting(page, () => press("aigles.hint.take"));
  await checkMenu(player, "Aigles", ["online.instructions"]);
  await page.tap(".ag-seal");
  await press("aigles.film.pause");
  await page.locator(".ag-scrubber input").press("End");
  while (!(await page.locator(".ag-caption").count())) await page.keyboard.press("ArrowLeft");
  await check("a period", { sizes: WITH_SMALL_LAPTOP });
});

screens("Aigles' reactions, and the curtain", async (visit) => {
  const game = await server.gameWhere((view) => view.phase === "reaction", { scenario: "drill" });
  const { page, check } = await visit({ game });
  await page.locator(".curtain .button").waitFor();
  await check("curtain");
  await page.tap(".curtain .button");
  await aigles.ready(page);
  await check("reactions");
});

for (const [scenario, steps] of Object.entries({
  "first-battle": { welcome: [], order: [], activate: [] },
  drill: {
    welcome: ["first", "second", "blue-hussars"],
    square: ["first", "dragoons"],
    charge: ["second", "red-battalion"],
    seal: ["blue-hussars"],
  },
}))
  screens(`the lesson of ${scenario}`, async (visit) => {
    const game = await server.api("games", null, { scenario, players: ["human", "passive"] });
    const { page, check } = await visit({ game });
    const last = Object.keys(steps).at(-1);
    const look = async (step) => {
      const sees = steps[step]?.map((id) => `[data-piece="${id}"]`);
      if (sees) await check(`${scenario} ${step} ${await page.locator(".ag-forms").count()}`, { sees });
    };
    await follow(page, { touch: true, until: (step) => step === last, onStep: look });
    await look(last);
  });

screens("two friends' chat, notices and end", async (visit) => {
  const game = await gameOfFriends(server, "first-battle");
  await game.playUntil((view, index) => index === 0 && view.turn === 2);
  await game.ask(1, "/chat", { text: "Buona fortuna, e che vinca il migliore!" });
  const { page, check, press } = await visit({ game: game.seat(0) });
  await page.locator(".news-card li").first().waitFor();
  await check("what was missed", { sizes: WITH_SMALL_LAPTOP });
  await press("online.recap.dismiss");
  await page.tap(".chat-button");
  await check("chat", { popover: ".chat" });
  await page.keyboard.press("Escape");
  await game.act(1, "ask-take-back");
  await page.locator(".news-card").waitFor();
  await check("take-back");
  await game.act(1, "resign");
  await page.locator(".end-result").waitFor();
  await check("end");
  await page.keyboard.press("Escape");
  await check("after the end");
});

for (const scenario of ["first-battle", "drill"])
  screens(`the replay and review of ${scenario}`, async (visit) => {
    const game = await server.gameWhere((view) => view.turn === 3, { scenario });
    const ask = (path, body) => server.api(`games/${game.id}${path}`, game.tokens[game.sides[0]], body);
    await ask("/actions", { seq: (await ask("?brief=1")).seq, action: "resign" });
    const player = await visit({ game: seatOf(game, game.sides[0]), path: `#/replay/${game.id}` });
    const { page, check, press, dialog } = player;
    await page.locator(".graph input").fill("6");
    await page.waitForSelector('.replay[data-step="6"]');
    await check(`${scenario} replay`, { sizes: WITH_SMALL_LAPTOP, sees: [".review .button"] });
    await page.getByRole("button", { name: italian("replay.review.ask.side").replace("{side}", "") }).click();
    await page.locator(".chances").waitFor();
    await check(`${scenario} review`, { sizes: SIZES.slice(0, 3), sees: [".chances", ".map-view"] });
    if (scenario === "drill") return;
    await checkSheet(player, "ledger");
    await dialog("branch", () => press("replay.branch"));
    await checkMenu(player, "replay", []);
  });

screens("the umpire", async (visit) => {
  const { page, check, press, dialog } = await visit({});
  await page.locator("button.entry-card").click();
  await page.locator("dialog .entry-card", { hasText: "Maida" }).click();
  const tab = (index) => page.locator(".umpire-tabs button").nth(index).tap();
  await dialog("umpire menu", () => press("shell.menu"));
  await dialog("umpire links", () => press("shell.menu").then(() => press("umpire.tool.links")), ".link-box");
  await dialog("umpire rulings", () => page.tap(".umpire-tabs .ask"));
  const seen = new Set();
  for (let phase = 1; phase <= 6; phase++) {
    await page.locator(".steps [aria-current]", { hasText: String(phase) }).waitFor();
    await check(`umpire phase ${phase}`, { sizes: phase === 1 ? WITH_SMALL_LAPTOP : SIZES });
    for (const tool of await page.locator(".phase-pane .tool-grid .button:visible").all()) {
      const name = await tool.textContent();
      if (!seen.has(name)) await dialog(`umpire ${name}`, () => tool.tap());
      seen.add(name);
    }
    if (phase < 6) await page.tap(".phase-pane > .confirm");
  }
  await tab(1);
  await check("umpire rosters");
  await dialog("umpire unit", () => page.locator(".unit-line").first().tap());
  await tab(2);
  await check("umpire log");
});

screens("the workshop's front page and both editors", async (visit) => {
  const front = await visit({ path: "#/workshop" });
  await front.page.locator("main button").first().waitFor();
  await front.check("workshop");
  for (const scenario of ["first-battle", "drill"]) {
    const { document } = await server.api(`scenarios/${scenario}`);
    const { id, token } = await server.api("scenarios", null, { document });
    const { page, check } = await visit({ path: `#/workshop/${id}/${token}` });
    await page.locator(".map-view").waitFor();
    for (const tab of await page.locator(".editor-tabs input").all()) {
      await tab.click();
      await check(`editor of ${scenario} ${await tab.getAttribute("value")}`);
    }
  }
});

screens("the lab and the printing page", async (visit) => {
  const lab = await visit({ path: "#/lab/first-battle" });
  await lab.page.locator('.designer-form input[type="number"]').first().fill("10");
  await lab.page.locator(".designer-form .button.primary").click();
  await runReaches(lab.page, "done");
  await lab.check("lab");
  for (const scenario of ["first-battle", "drill"]) {
    const { page, check } = await visit({ path: `#/print/${scenario}` });
    await page.waitForSelector(".print-sheet");
    await check(`print ${scenario}`);
  }
});
