import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../web/src/client/scenarios/draft";
import { Saver } from "../../web/src/features/editor/saver";

/** One kept scenario, and an empty localStorage. `fault` is "down", "deaf" (it saves, but its answer is lost) or a status. */
function world(t) {
  const server = { document: { turns: 1 }, tracing: null, revision: 1, fault: null, bodies: [] };
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => {
      if (value.length > 1000) throw new Error("quota");
      localStorage[key] = value;
    },
    removeItem: (key) => delete localStorage[key],
  });
  globalThis.fetch = async (_, { body }) => {
    const reply = (status, json = { error: "no" }) => new Response(JSON.stringify(json), { status });
    if (server.fault === "down") throw new Error("down");
    if (typeof server.fault === "number") return reply(server.fault);
    if (body) {
      const sent = JSON.parse(body);
      if (sent.revision !== server.revision) return reply(409);
      server.bodies.push(sent);
      Object.assign(server, sent, { revision: server.revision + 1 });
      if (server.fault === "deaf") throw new Error("lost");
    }
    return reply(200, server);
  };
  const tab = () => {
    const { document, tracing, revision } = server;
    const draft = new Draft(document, ({ size }) => size);
    const saver = new Saver({ id: "s", token: "t" }, draft, { document, tracing, revision });
    t.after(saver.close);
    return { draft, saver };
  };
  const pocketed = () => Object.keys(localStorage).filter((key) => key.includes("unsaved")).length;
  return { server, tab, pocketed };
}

test("work done while the server is down is saved by the next tab", async (t) => {
  const { server, tab, pocketed } = world(t);
  const first = tab();
  server.fault = "down";
  first.draft.set(["turns"], 2);
  assert.deepEqual([await first.saver.flush(), first.saver.state.value.is], [false, "waiting"]);
  server.fault = null;
  assert.ok(await tab().saver.flush());
  assert.deepEqual([server.document, pocketed()], [{ turns: 2 }, 0]);
});

test("a save whose answer was lost is no conflict", async (t) => {
  const { server, tab } = world(t);
  const { draft, saver } = tab();
  server.fault = "deaf";
  draft.set(["turns"], 2);
  await saver.flush();
  server.fault = null;
  draft.set(["turns"], 3);
  assert.ok(await saver.flush());
  assert.deepEqual(server.document, { turns: 3 });
});

test("undoing a change whose save had no answer undoes it on the server too", async (t) => {
  const { server, tab } = world(t);
  const { draft, saver } = tab();
  server.fault = "deaf";
  draft.set(["turns"], 2);
  await saver.flush();
  server.fault = null;
  draft.undo();
  assert.ok(await saver.flush());
  assert.deepEqual(server.document, { turns: 1 });
});

for (const [keep, kept, other] of [
  ["mine", 3, 2],
  ["theirs", 2, 3],
]) {
  test(`a conflict overwrites nothing, outlasts its tab, and after keeping ${keep} undo gives the other`, async (t) => {
    const { server, tab } = world(t);
    const [there, here] = [tab(), tab()];
    there.draft.set(["turns"], 2);
    here.draft.set(["turns"], 3);
    await there.saver.flush();
    assert.deepEqual([await here.saver.flush(), server.document.turns], [false, 2]);
    const { draft, saver } = tab();
    assert.equal(saver.state.value.is, "conflict");
    saver.settle(keep);
    assert.deepEqual([await saver.flush(), server.document.turns], [true, kept]);
    draft.undo();
    assert.equal(draft.document.value.turns, other);
  });
}

test("an idle tab catches up with another", async (t) => {
  const { tab } = world(t);
  const [there, here] = [tab(), tab()];
  there.draft.set(["turns"], 2);
  await there.saver.flush();
  await here.saver.refresh();
  assert.deepEqual([here.draft.document.value, here.saver.state.value.is], [{ turns: 2 }, "saved"]);
});

test("a picture is sent only when it changes, and one too large to pocket does not lose the document", async (t) => {
  const { server, tab, pocketed } = world(t);
  const { draft, saver } = tab();
  draft.replace({ document: { turns: 2 }, tracing: { image: "x".repeat(2000) } });
  assert.deepEqual([saver.secure(), pocketed()], [false, 1]);
  await saver.flush();
  draft.set(["turns"], 3);
  await saver.flush();
  assert.deepEqual(
    server.bodies.map((body) => "tracing" in body),
    [true, false],
  );
});

test("work that the server refuses stays in the browser", async (t) => {
  const { server, tab, pocketed } = world(t);
  const { draft, saver } = tab();
  server.fault = 413;
  draft.set(["turns"], 2);
  assert.deepEqual([await saver.flush(), saver.state.value.is, pocketed()], [false, "refused", 1]);
});

test("edits of different things in two tabs are both kept, and undo takes back only one's own", async (t) => {
  const { server, tab } = world(t);
  const [there, here] = [tab(), tab()];
  there.draft.set(["name"], "Ford");
  here.draft.set(["turns"], 3);
  await there.saver.flush();
  assert.deepEqual([await here.saver.flush(), server.document], [true, { turns: 3, name: "Ford" }]);
  await there.saver.refresh();
  there.draft.undo();
  there.draft.undo();
  assert.deepEqual([await there.saver.flush(), server.document], [true, { turns: 3 }]);
  there.draft.redo();
  assert.deepEqual(there.draft.document.value, { turns: 3, name: "Ford" });
});

test("an edit that began before another tab's save does not overwrite it", async (t) => {
  const { server, tab } = world(t);
  const [there, here] = [tab(), tab()];
  there.draft.set(["name"], "Ford");
  await there.saver.flush();
  const refreshed = here.saver.refresh();
  const before = here.draft.document.value;
  here.draft.begin();
  await new Promise((resume) => setTimeout(resume, 20));
  here.draft.change(() => ({ ...before, turns: 2 }));
  const flushed = here.saver.flush();
  await new Promise((resume) => setTimeout(resume, 20));
  here.draft.change(() => ({ ...before, turns: 3 }));
  here.draft.end();
  await Promise.all([refreshed, flushed]);
  assert.deepEqual(server.document, { turns: 3, name: "Ford" });
});

test("the answer to a clash keeps the other changes of both", async (t) => {
  const { server, tab } = world(t);
  const [there, here] = [tab(), tab()];
  there.draft.replace({ document: { turns: 2, name: "Ford" } });
  here.draft.replace({ document: { turns: 3, date: "1848" } });
  await there.saver.flush();
  assert.equal(await here.saver.flush(), false);
  here.saver.settle("theirs");
  await here.saver.flush();
  assert.deepEqual(server.document, { turns: 2, name: "Ford", date: "1848" });
});

test("an edit is not merged with a change of the map's size, but asked about", async (t) => {
  const { tab } = world(t);
  const [there, here] = [tab(), tab()];
  there.draft.set(["size"], 9);
  here.draft.append(["unit"], { id: "a", hex: "0101" });
  await there.saver.flush();
  await here.saver.flush();
  assert.deepEqual([here.saver.state.value.is, here.saver.state.value.merged], ["conflict", false]);
});
