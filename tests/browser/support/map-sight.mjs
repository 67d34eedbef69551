// What a player can see of a board.

/** Those of the selectors whose first match is covered at its centre, or off the screen. */
export function outOfSight(page, selectors) {
  return page.evaluate(
    (selectors) =>
      selectors.flatMap((selector) => {
        const thing = document.querySelector(selector);
        const { x, y, width, height } = thing.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return (thing.closest(".map-view") ?? thing).contains(top) ? [] : `${selector} is out of sight`;
      }),
    selectors,
  );
}

function findCovered() {
  const board = document.querySelector(".layout .map-board")?.getBoundingClientRect();
  if (!board || document.querySelector("dialog:modal")) return [];
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => [one, one.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const faults = board.height < 160 ? [`the map is ${board.height} px high`] : [];
  const things = boxes(".map-world :is(.counter, .objective-hex, .ag-objective rect, .ag-grip, .ag-tag)");
  for (const [cover, over] of boxes(".map-ornaments:not([data-folded]), .map-legend:not([data-aside])"))
    if (over.width > 0 && things.some(([, box]) => meet(box, over)))
      faults.push(`${cover.className} is over a piece, tag or objective`);
  for (const [cover, over] of boxes(".cards, .coach, .panel-rest"))
    if (meet(over, board)) faults.push(`${cover.className} is over the map`);
  const [[, controls]] = boxes(".map-controls");
  for (const [{ dataset }, box] of boxes(".ag-tag")) {
    if (meet(box, board) && !within(box, board)) faults.push(`the tag of ${dataset.tag} runs off the map`);
    if (meet(box, controls)) faults.push(`the tag of ${dataset.tag} is under the zoom buttons`);
  }
  return faults;
}

/** What hides part of a game's board, once the tags and the title plate have had their moment to step aside. */
export async function coveredOnMap(page) {
  for (let tries = 20; ; tries--) {
    const faults = await page.evaluate(findCovered);
    if (faults.length === 0 || tries === 0) return faults;
    await page.waitForTimeout(50);
  }
}

/** The centre, as [x, y], of the first match on the map that a finger can reach. */
export function firstInSight(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all
      .map((one) => one.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
      .find((at) => document.elementFromPoint(...at)?.closest(".map-view")),
  );
}
