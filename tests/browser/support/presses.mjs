// Double clicks, double taps and repeated keys, dated so that they are as quick however slow the machine is.
import { setTimeout as sleep } from "node:timers/promises";

/** Each way that a hand has of pressing twice. A mouse that slips between its clicks is not counted by the system. */
export const DOUBLES = [
  { gap: 0, counted: true },
  { gap: 120, slip: 5 },
  { gap: 300, counted: true },
  { gap: 300 },
  { gap: 40 },
];

async function twice(page, gap, press) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  await press(session, began, 0);
  await sleep(gap);
  await press(session, began + gap / 1000, 1);
  await session.detach();
}

/** `where` is a locator, or [x, y]. */
export async function pressTwice(page, where, { gap, counted = false, slip = 0, touch = false }) {
  let [x, y] = Array.isArray(where) ? where : [];
  if (x === undefined) {
    await where.hover();
    const box = await where.boundingBox();
    [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  }
  await twice(page, gap, async (session, timestamp, again) => {
    const at = { x: x + again * slip, y };
    if (touch) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      return;
    }
    const click = { ...at, button: "left", clickCount: counted ? 1 + again : 1, timestamp };
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...at, timestamp });
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...click });
  });
}

async function strike(session, { key, code }, more, release = true) {
  const text = key === "Enter" ? "\r" : key;
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text, ...more });
  if (release) await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, timestamp: more.timestamp });
}

export const strikeTwice = (page, key, gap, { held = false } = {}) =>
  twice(page, gap, (session, timestamp, again) =>
    strike(session, { key }, { timestamp, autoRepeat: held && again > 0 }, !held || again > 0),
  );

/** A key of any layout: `key` is what it types, and `code` where it lies. */
export const typeKey = async (page, key, code) => strike(await page.context().newCDPSession(page), { key, code }, {});

/** Fills with what the page asks the server to change: an action's text, or else the end of the path. */
export function changesBy(page) {
  const changes = [];
  page.on("request", (request) => {
    const path = new URL(request.url()).pathname.split("/").at(-1);
    if (
      request.method() === "POST" &&
      !["query", "seen", "browser", "suggest", "ready", "check", "summaries", "save"].includes(path)
    )
      changes.push(path === "actions" ? request.postDataJSON().action : path);
  });
  return changes;
}

/** Gives a function that resolves once all the page's requests from now on have been answered, and it has acted on that. */
export function answersTo(page) {
  const replies = [];
  page.on("request", (request) =>
    replies.push(
      request.response().then(
        (reply) => reply?.finished(),
        () => {},
      ),
    ),
  );
  return async () => {
    do {
      await Promise.all(replies.splice(0));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    } while (replies.length > 0);
  };
}
