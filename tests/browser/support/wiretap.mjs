// Everything that the server sends to one page, and a search of it for what that page must not know.

/** Call before the page loads the client. Resolves to a list that gathers every header, body and frame, as text. */
export function tap(page) {
  const heard = [];
  // The API is read in passing, since Chromium forgets a body when its page moves on.
  const tapping = page.route("**/api/**", async (route) => {
    const response = await route.fetch().catch(() => null);
    const body = await response?.body().catch(() => null);
    if (!body) return route.abort().catch(() => {});
    heard.push(JSON.stringify(response.headersArray()), body.toString());
    await route.fulfill({ response }).catch(() => {});
  });
  page.on("response", async (response) => {
    if (response.url().includes("/api/")) return;
    heard.push(JSON.stringify(response.headers()), await response.text().catch(() => ""));
  });
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload.toString())));
  return tapping.then(() => heard);
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function objectsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

const isFinishedRecord = (json) => Array.isArray(json?.entries) && Boolean(json.result);

/** C15: an enemy leader's order shows only from its revelation to the end of that turn, and never his tries to change it. */
function hiddenOrders(objects, isEnemy) {
  const events = objects.filter(({ type, seq }) => type && seq !== undefined);
  const last = (seq, wanted) =>
    Math.max(-1, ...events.filter((one) => one.seq <= seq && wanted(one)).map((one) => one.seq));
  const revealed = (leader, seq) =>
    last(seq, (one) => one.type === "order-revealed" && one.leader === leader) >=
    last(seq, (one) => one.type === "turn");
  const shown = objects
    .filter(({ view }) => view?.leaders && !view.result)
    .flatMap(({ seq, view }) =>
      Object.keys(view.leaders).filter(
        (id) => isEnemy(id) && view.leaders[id].order && (view.phase === "orders" || !revealed(id, seq)),
      ),
    );
  const tried = events.filter(({ type, leader }) => type === "order" && isEnemy(leader)).map(({ leader }) => leader);
  return [...shown, ...tried].map(() => "hidden order");
}

/** A3: a marker shows only once it is turned over, and its destination, like orders and presets, never. */
function unrevealedMarkers(objects, isEnemy) {
  const enemies = (table) => Object.entries(table ?? {}).filter(([id]) => isEnemy(id));
  return objects.flatMap(({ units, own, phase, result }) => {
    const markers = enemies(units).flatMap(([, unit]) => unit.marker ?? []);
    const early = markers.some(({ to }) => to || (phase === "markers" && !result));
    return [...(early ? ["unrevealed marker"] : []), ...(enemies(own).length > 0 ? ["unit's secrets"] : [])];
  });
}

/**
 * The kinds of secret found in what was heard. `words` are texts, by name, that must not appear; `isEnemy` says whether a
 * piece is another side's. Only the record of a finished game is exempt, and not from `never`.
 */
export function leaksIn(heard, { words, never, isEnemy }) {
  const before = heard.filter((text) => !isFinishedRecord(parsed(text)));
  const objects = before.map(parsed).flatMap(objectsIn);
  const among = (texts, secrets) =>
    Object.keys(secrets).filter((name) => texts.some((text) => text.includes(secrets[name])));
  const leaks = [
    ...among(before, words),
    ...among(heard, never),
    ...hiddenOrders(objects, isEnemy),
    ...unrevealedMarkers(objects, isEnemy),
  ];
  return [...new Set(leaks)].sort();
}
