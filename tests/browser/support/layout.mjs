// The rule of every screen: each control on offer is the top element at its centre, and no label is cut.
import assert from "node:assert/strict";

/** A phone with its bars showing, the same on its side, a tablet and a laptop. */
export const SIZES = [
  { width: 390, height: 664 },
  { width: 750, height: 342 },
  { width: 820, height: 1180 },
  { width: 1280, height: 800 },
];

/** Runs in the page. */
function findFaults({ popover }) {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role="button"]';
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const faults = [];
  const style = (element) => getComputedStyle(element);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const nameOf = (element) => {
    const words = (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 40);
    return `${[element.localName, ...element.classList].join(".")} "${words}"`;
  };

  /** The element, and those that can clip or scroll it. */
  function* outwards(element) {
    for (let one = element; one && one !== document.body; one = one.parentElement) {
      yield one;
      if (style(one).position === "fixed") return;
    }
  }
  const isShown = (element) =>
    element.checkVisibility({ checkVisibilityCSS: true }) &&
    ![...outwards(element)].some((one) => style(one).clipPath === "inset(50%)");

  function centreOf(element) {
    const box = style(element).display === "inline" ? element.getClientRects()[0] : element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** What is over the control's centre: nothing if it is the control, and the root if that is off the screen. */
  function coverOf(control) {
    const { x, y } = centreOf(control);
    const top = document.elementFromPoint(x, y) ?? document.documentElement;
    return control.contains(top) || top.closest("label")?.control === control ? null : top;
  }

  /** Scrolls only what a person can scroll, and puts it back. */
  function coverAfterScrolling(control) {
    const scrollers = [...outwards(control.parentElement)].filter((one) => scrolls(style(one).overflowY));
    const page = document.scrollingElement;
    const before = [...scrollers, page].map((one) => [one, one.scrollLeft, one.scrollTop]);
    let cover;
    // A bar may stick to either end of a scroller.
    for (const share of [0.5, 0.2, 0.8]) {
      for (const one of [...scrollers, page]) {
        const frame = one === page ? new DOMRect(0, 0, innerWidth, innerHeight) : one.getBoundingClientRect();
        const { x, y } = centreOf(control);
        const left = one === page || !scrolls(style(one).overflowX) ? 0 : x - frame.x - frame.width / 2;
        one.scrollBy({ left, top: y - frame.y - frame.height * share, behavior: "instant" });
      }
      cover = coverOf(control);
      if (!cover) break;
    }
    for (const [one, left, top] of before) one.scrollTo({ left, top, behavior: "instant" });
    return cover;
  }

  function checkControl(control) {
    const { width, height } = control.getBoundingClientRect();
    const onlyShown = control.tabIndex < 0 && style(control).pointerEvents === "none";
    if (!isShown(control) || onlyShown || width * height === 0) return;
    const cover = coverOf(control) && coverAfterScrolling(control);
    if (cover === document.documentElement) faults.push(`${nameOf(control)} is off the screen`);
    else if (cover && !(popover && cover.closest(popover) && !control.closest(popover)))
      faults.push(`${nameOf(control)} is under ${nameOf(cover)}`);
  }

  /** What cuts this line of text: a box that clips it, its own button, or the window. */
  function cutterOf(line, parent) {
    // A line's box is taller than its letters.
    const slack = line.height / 4;
    for (const one of outwards(parent)) {
      const { overflowX, overflowY, display } = style(one);
      if (display === "inline" || display === "contents") continue;
      const box = one.getBoundingClientRect();
      const beside = line.left < box.left - 1 || line.right > box.right + 1;
      const beyond = line.top < box.top - slack || line.bottom > box.bottom + slack;
      if (scrolls(overflowY)) return beside && !scrolls(overflowX) ? one : null;
      if (scrolls(overflowX)) return null;
      const bounded = one.matches("button, .button, .card, .choice label, .prompt, header");
      if ((beside && (bounded || overflowX !== "visible")) || (beyond && (bounded || overflowY !== "visible")))
        return one;
    }
    return line.left < -1 || line.right > document.documentElement.clientWidth + 1 ? document.documentElement : null;
  }

  function checkText(node) {
    const parent = node.parentElement;
    // An excerpt ends in an ellipsis by design, and its whole text is a press away.
    if (!node.data.trim() || parent.closest("svg, select, textarea, [data-excerpt]") || !isShown(parent)) return;
    const range = new Range();
    range.selectNodeContents(node);
    const cutter = [...range.getClientRects()].map((line) => line.width > 0 && cutterOf(line, parent)).find(Boolean);
    if (cutter) faults.push(`"${node.data.trim().slice(0, 40)}" is cut by ${nameOf(cutter).split(" ")[0]}`);
  }

  function checkSelect(select) {
    const ARROW = 16;
    const { font, paddingLeft, paddingRight } = style(select);
    const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const text = select.selectedOptions[0]?.text ?? "";
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
    if (isShown(select) && ruler.measureText(text).width > room + 1) faults.push(`"${text}" is cut by its select`);
  }

  scope.querySelectorAll(CONTROLS).forEach(checkControl);
  scope.querySelectorAll("select").forEach(checkSelect);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) checkText(texts.currentNode);
  for (const one of [document.documentElement, ...scope.querySelectorAll(".dialog-body, .cards, .panel-rest")])
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`${nameOf(one).split(" ")[0]} scrolls sideways`);
  return [...new Set(faults)];
}

/** Waits until the fonts are in, and the map and what is on it have kept still for a few frames. */
export function atRest(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    const look = () => document.querySelector(".map-world")?.getAttribute("transform");
    for (let [still, last] = [0, look()]; still < 3; last = look()) {
      await new Promise(requestAnimationFrame);
      still = look() === last ? still + 1 : 0;
    }
  });
}

/** What breaks the rule now, in words. `popover` selects something that the user opened over the rest, and can shut. */
export async function layoutFaults(page, { popover } = {}) {
  await atRest(page);
  return page.evaluate(findFaults, { popover });
}

/** The faults at each of `sizes`. `also(page)` may give more at each. The page ends at the size that it had. */
export async function faultsAtEverySize(page, screen, { sizes = SIZES, also, ...options } = {}) {
  const first = page.viewportSize();
  const faults = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    const found = [...(await layoutFaults(page, options)), ...((await also?.(page)) ?? [])];
    const name = `${screen} at ${size.width}x${size.height}`;
    faults.push(...found.map((fault) => `${name}: ${fault}`));
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name.replaceAll(/\W+/g, "-")}.png` });
  }
  await page.setViewportSize(first);
  await atRest(page);
  return faults;
}

export async function assertLaidOut(page, screen, options) {
  assert.deepEqual(await faultsAtEverySize(page, screen, options), []);
}
