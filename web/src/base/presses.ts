// A press counts only on the control that the player could see. The second half of a double click, a double tap or a
// repeated key is dropped, unless it meets the very control that the first did, unchanged, and that one bears repeating.
import { computed, signal } from "@preact/signals";
import { distance, type Point } from "./geometry";

/** From one release to the next press. Nobody reads a new screen and answers it faster. */
const DOUBLE_MS = 400;
/** A press that comes so soon after its control was aimed at what lay there before. */
const REACTION_MS = 250;
/** In pixels, how far the hand may stray between the two. */
const SLOP = { mouse: 8, touch: 24 };

const BOARD = "[role=application]";
const CONTROLS = "button, a, summary, input, select, textarea, [role=button]";
/** These carry the game or the page forward, so the same button is then another decision. */
const DECISIVE = ".primary, .danger, [type=submit]";
const STATES = ["aria-label", "aria-disabled", "aria-pressed", "aria-expanded", "data-action", "href"];

interface Press {
  control: Element;
  meaning: string;
  /** Of its release, once it has been released. */
  time: number;
  /** A key's name, or else where the pointer was. */
  key?: string;
  at?: Point;
}

/** The last press may yet turn out to be half of a double one. */
const recent = signal(false);
const newcomers = signal(0);
/** A press might be dropped if it came now: one has just been made, or a button has just appeared. */
export const justPressed = computed(() => recent.value || newcomers.value > 0);

const arrivals = new WeakMap<Element, number>();

let previous: Press | null = null;
let latest: Press | null = null;
let second = false;
let dropped = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The press being handled repeats the one before. A board asks, since only it knows what lies under the pointer. */
export const isSecondPress = (): boolean => second;

const controlOf = (element: Element): Element =>
  element.closest(BOARD) ?? element.closest("label") ?? element.closest(CONTROLS) ?? element;

function controlAt({ x, y }: Point): Element | null {
  const element = document.elementFromPoint(x, y);
  return element && controlOf(element);
}

function meaningOf(control: Element): string {
  if (!control.matches(CONTROLS)) return "";
  // A list may give a removed row's buttons to the row that takes its place.
  const rows = control.closest("li, tr")?.parentElement?.childElementCount;
  return JSON.stringify([control.textContent, rows, STATES.map((name) => control.getAttribute(name))]);
}

const mayRepeat = (first: Press, control: Element): boolean =>
  control === first.control && meaningOf(control) === first.meaning && !control.matches(DECISIVE);

const slopOf = ({ pointerType }: PointerEvent): number => (pointerType === "mouse" ? SLOP.mouse : SLOP.touch);
const placeOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function wait(): void {
  clearTimeout(timer);
  recent.value = true;
  timer = setTimeout(() => {
    recent.value = false;
  }, DOUBLE_MS);
}

/** A control that cannot be pressed yet is still growing to its full size. */
function grow(control: Element, milliseconds: number): void {
  const lastFrame = Number(document.timeline.currentTime);
  control.animate({ scale: [0.98, 1] }, performance.now() - lastFrame + milliseconds).startTime = lastFrame;
}

/** For a button that may appear unbidden, as when the opponent acts. */
export function noteArrival(control: Element): void {
  arrivals.set(control, performance.now());
  grow(control, REACTION_MS);
  newcomers.value++;
  setTimeout(() => newcomers.value--, REACTION_MS);
}

function showWaiting(press: Press, at: Point): void {
  const shown = new Set<Element>();
  const look = () => {
    const left = press.time + DOUBLE_MS - performance.now();
    if (press !== latest || left <= 0) return;
    const control = controlAt(at);
    if (control?.matches(`label, ${CONTROLS}`) && !shown.has(control) && !mayRepeat(press, control)) {
      shown.add(control);
      grow(control, left);
    }
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** A dropped press stands for the first, so that a third is dropped too. */
function drop(first: Press): void {
  dropped = true;
  if (latest) latest = { ...latest, control: first.control, meaning: first.meaning };
}

/** A neighbour of the first control was in plain sight, however near it lies. */
function judgeSecondClick(control: Element): void {
  second = !!previous?.at && controlAt(previous.at) === control;
  if (second && previous && !mayRepeat(previous, control)) drop(previous);
}

function pointerDown(event: PointerEvent): void {
  second = dropped = false;
  const [control, at] = [controlOf(event.target as Element), placeOf(event)];
  previous = latest;
  const plain = event.isPrimary && event.button === 0;
  latest = plain ? { control, meaning: meaningOf(control), time: event.timeStamp, at } : null;
  const near = previous?.at && distance(previous.at, at) <= slopOf(event);
  if (plain && near && previous && event.timeStamp - previous.time < DOUBLE_MS) judgeSecondClick(control);
  if (event.timeStamp < (arrivals.get(control) ?? -Infinity) + REACTION_MS) dropped = true;
  if (dropped) event.stopImmediatePropagation();
}

/** Whoever has set his system to a slower double click is taken at his word. */
function mouseDown(event: MouseEvent): void {
  if (event.detail === 2 && !second) judgeSecondClick(controlOf(event.target as Element));
  if (dropped) swallow(event);
}

function pointerMove(event: PointerEvent): void {
  if (!latest?.at || distance(latest.at, placeOf(event)) <= slopOf(event)) return;
  latest = null;
  recent.value = false;
}

function pointerUp(event: PointerEvent): void {
  if (dropped) event.stopImmediatePropagation();
  if (!latest?.at) return;
  latest.time = event.timeStamp;
  wait();
  showWaiting(latest, latest.at);
}

function click(event: MouseEvent): void {
  // One made by a key or by a script has no count.
  if (dropped && event.detail > 0) swallow(event);
}

const isTyping = (control: Element, key: string): boolean =>
  control.matches(key === " " ? "textarea, input:not([type=checkbox], [type=radio])" : "textarea");

/** Enter on a board may hand the focus to a choice that the cursor was showing already. */
const isBoardsChoice = ({ control: first }: Press, control: Element): boolean =>
  first.matches(BOARD) && !!first.parentElement?.contains(control);

function keyDown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: time } = event;
  const control = controlOf(event.target as Element);
  const first = latest?.key === key && (repeat || time - latest.time < DOUBLE_MS) ? latest : null;
  latest = { control, meaning: meaningOf(control), time, key };
  second = first !== null;
  dropped = false;
  if (first && (key === "Enter" || key === " ")) {
    const stillTyping = control === first.control && isTyping(control, key);
    const allowed = stillTyping || mayRepeat(first, control) || (!repeat && isBoardsChoice(first, control));
    if (!allowed) drop(first);
  }
  if (dropped || (repeat && key === "Escape")) swallow(event);
  wait();
}

function keyUp(event: KeyboardEvent): void {
  if (latest?.key !== event.key) return;
  latest.time = event.timeStamp;
  wait();
  // Space presses a button as it comes up. The first Space of a held one must still do so.
  if (dropped && event.target !== latest.control) event.preventDefault();
}

/** Call once, before anything else listens. */
export function guardPresses(): void {
  addEventListener("pointerdown", pointerDown, true);
  addEventListener("mousedown", mouseDown, true);
  addEventListener("pointermove", pointerMove, true);
  addEventListener("pointerup", pointerUp, true);
  addEventListener("click", click, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("keyup", keyUp, true);
}
