// What a hand does on any screen.

/** The middle of the first thing that matches, as [x, y]. */
export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

export const clickOn = async (page, selector) => page.mouse.click(...(await middleOf(page, selector)));
export const hoverOn = async (page, selector) => page.mouse.move(...(await middleOf(page, selector)));
export const tapOn = async (page, selector) => page.touchscreen.tap(...(await middleOf(page, selector)));

export const button = (page, name) => page.getByRole("button", { name });

/** One finger through these [x, y], dated 10 ms apart: a flick, however slow the machine is. */
export async function flick(page, spots) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const send = (type, step, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step / 100 });
  for (const [step, [x, y]] of spots.entries()) await send(step ? "touchMove" : "touchStart", step, [{ x, y }]);
  await send("touchEnd", spots.length, []);
}
