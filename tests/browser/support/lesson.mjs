// A pupil who does just what the coach points at.

/** Waits until the coach asks for something and its ring is at rest. Null once the battle is over. */
export async function coached(page, deadline = Date.now() + 30_000) {
  const found = await page.waitForFunction(async () => {
    if (document.querySelector("dialog.end")) return { over: true };
    const look = () => {
      const card =
        document.querySelector('.board-area > [aria-busy="false"]') && document.querySelector(".coach:not(.busy)");
      const ring = document.querySelector(".coach-ring:not([hidden])")?.getBoundingClientRect();
      const task = card?.querySelector(".coach-task")?.textContent;
      const at = ring && [ring.x + ring.width / 2, ring.y + ring.height / 2];
      return card && (at || !task) && JSON.stringify({ step: card.dataset.step, task, at });
    };
    const first = look();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    return first && first === look() && JSON.parse(first);
  });
  const now = await found.jsonValue();
  if (now) return now.over ? null : now;
  if (Date.now() < deadline) return coached(page, deadline);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/stuck-lesson.png` });
  throw new Error(`the coach points at nothing: ${await page.textContent(".coach")}`);
}

/** Follows the coach until the battle ends or `until(step)` holds, and returns the steps that it showed. */
export async function follow(page, { touch = false, until = () => false, onStep = () => {} } = {}) {
  const seen = [];
  for (let now = await coached(page); now && !until(now.step); now = await coached(page)) {
    if (seen.push(now.step) > 250) throw new Error(`the lesson is stuck at ${JSON.stringify(now)}`);
    await onStep(now.step);
    if (!now.task) await page.locator(".coach > .button")[touch ? "tap" : "click"]();
    else if (touch) await page.touchscreen.tap(...now.at);
    else await page.mouse.click(...now.at);
  }
  return seen;
}
