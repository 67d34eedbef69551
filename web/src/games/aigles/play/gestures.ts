// Taps, hovering and drags on the table.
import { clamp, distance, type Point } from "../../../base/geometry";
import { isSecondPress } from "../../../base/presses";
import { choiceOf, presentUnits } from "../board/army";
import { terrainAt } from "../board/ground";
import { centreOf, facingTowards, nearestPoint, pointOf } from "../board/shape";
import type { Controller } from "./controller";
import { destinationOf } from "./handles";
import type { Aim } from "./intent";

/** In pixels: how far off a piece a tap may land, and how far a press travels before it is a drag. */
const SLOP = { mouse: 5, touch: 13, drag: 7 };

export function onTable({ army }: Controller, { x, y }: Point): Point {
  const { width, depth } = army.scenario.table;
  return { x: Math.round(clamp(x, 0, width)), y: Math.round(clamp(y, 0, depth)) };
}

/** An enemy officer is no target, so he must not hide the unit that he stands with. */
export function pieceAt(
  { view, animator, army, session, commanding }: Controller,
  point: Point,
  slop = SLOP.mouse,
): string | undefined {
  const scale = animator.camera.scale.peek();
  const units = presentUnits(view).map(([id, unit]) => ({
    id,
    away: distance(point, nearestPoint(unit, point)) * scale,
  }));
  const officers = Object.entries(view.officers).flatMap(([id, { at }]) =>
    at && (!commanding.peek() || army.side(id) === session.side.peek())
      ? { id, away: distance(point, pointOf(at)) * scale - 9 }
      : [],
  );
  return [...units, ...officers].filter(({ away }) => away <= slop).sort((a, b) => a.away - b.away)[0]?.id;
}

const marked = ({ clientX, clientY }: MouseEvent, name: string): string | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;

function aimOf(controller: Controller, event: MouseEvent): Aim {
  const point = controller.animator.camera.pointOf(event);
  const slop = matchMedia("(pointer: coarse)").matches ? SLOP.touch : SLOP.mouse;
  // A place that is asked for may lie under a tag.
  const placing = ["advance", "forced-march", "fall-back", "turn"].includes(controller.tool.peek()?.kind ?? "");
  const piece = placing ? pieceAt(controller, point, 0) : (marked(event, "tag") ?? pieceAt(controller, point, slop));
  return { point: onTable(controller, point), piece };
}

/** The units of the brigade whose tag is there. While a place is wanted, only a friend's tag hides the ground. */
function brigadeAt(controller: Controller, event: MouseEvent): string[] | undefined {
  const { army, session, commanding, tool } = controller;
  const id = marked(event, "brigade-tag");
  const first = army.brigades.find((brigade) => brigade.id === id)?.units[0];
  if (!first || tool.peek() || (commanding.peek() && army.side(first) !== session.side.peek())) return undefined;
  return controller.comrades(first);
}

export class Gestures {
  /** The click that ends a drag is no tap. */
  private dragged = false;
  private dragging = false;
  /** A browser moves a finger's click to whatever is near; the press has the true place. */
  private down: PointerEvent | null = null;

  constructor(private readonly controller: Controller) {}

  tap(event: MouseEvent): void {
    if (this.dragged || this.controller.animator.animation.peek() || marked(event, "knob") !== undefined) return;
    // The first tap has changed what a tap means, and may have moved the view.
    if (isSecondPress()) return;
    const aim = aimOf(this.controller, this.down ?? event);
    const ghost = marked(event, "ghost");
    const brigade = brigadeAt(this.controller, this.down ?? event);
    this.survey(aim.piece || brigade ? null : event);
    if (brigade) this.controller.select(brigade.join() === this.controller.selection.peek().join() ? [] : brigade);
    else if (ghost && !aim.piece && !this.controller.aiming.peek()) this.controller.select([ghost]);
    else this.controller.press(aim, event.shiftKey || event.ctrlKey || event.metaKey);
  }

  /** Once a unit has its marker, hovering over bare ground leaves that in view. */
  hover(event: MouseEvent | null): void {
    const { controller } = this;
    this.survey(event);
    if (this.dragging || !controller.aiming.peek()) return;
    const aim =
      event && !brigadeAt(controller, event) && marked(event, "knob") === undefined ? aimOf(controller, event) : null;
    const tool = controller.tool.peek()?.kind;
    const friend = controller.army.side(aim?.piece ?? "") === controller.session.side.peek();
    const open = controller.selection.peek().some((id) => !choiceOf(controller.view, id));
    const wanted = friend
      ? tool === "order" || tool === "join"
      : aim?.piece || (tool ? tool !== "hold" && tool !== "form" : open);
    controller.point(wanted ? aim : null);
  }

  /** Notes what terrain is there, for the board to name. */
  private survey(event: MouseEvent | null): void {
    const { army, animator, terrain } = this.controller;
    const slop = SLOP.mouse / animator.camera.scale.peek();
    terrain.value = event ? terrainAt(army, animator.camera.pointOf(event), slop) : undefined;
  }

  /** A press on one of the player's pieces, a ghost or the facing handle may become a drag. */
  press(down: PointerEvent): void {
    this.dragged = false;
    this.down = down;
    if (down.button || !(down.target as Element).closest("[data-no-pan]") || !this.controller.active.peek()) return;
    const { controller } = this;
    let aimAt: ((event: PointerEvent) => Aim) | null = null;
    const move = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      if (!aimAt && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP.drag) return;
      this.dragged = this.dragging = true;
      aimAt ??= this.begin(down);
      controller.point(aimAt(event));
    };
    const listening = new AbortController();
    const end = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      this.dragging = false;
      if (aimAt && event.type === "pointerup") controller.commit(aimAt(event));
      else if (aimAt) controller.point(null);
    };
    addEventListener("pointermove", move, { signal: listening.signal });
    addEventListener("pointerup", end, { signal: listening.signal });
    addEventListener("pointercancel", end, { signal: listening.signal });
  }

  /** Selects what is dragged, and returns what each position of the pointer means. */
  private begin(down: PointerEvent): (event: PointerEvent) => Aim {
    const { controller } = this;
    const { view, animator, selection } = controller;
    const held = (down.target as Element).closest<SVGElement>("[data-no-pan]")?.dataset;
    const ghost = held?.ghost;
    const brigade = controller.army.brigades.find((one) => one.id === held?.brigadeTag);
    const id = ghost ?? held?.piece ?? brigade?.units[0];
    if (id && (down.shiftKey || brigade) && id in view.own) controller.select(controller.comrades(id));
    else if (id && !selection.peek().includes(id)) controller.select([id]);
    const goal = destinationOf(controller);
    if (!id && goal) {
      const turning = selection.peek().every((unit) => choiceOf(view, unit)?.kind === "turn");
      controller.arm(turning && selection.peek().length === 1 ? { kind: "turn" } : null);
      return (event) => ({ point: goal, facing: facingTowards(goal, animator.camera.pointOf(event)) });
    }
    const grip = animator.camera.pointOf(down);
    const units = selection.peek().flatMap((unit) => (controller.free.peek().includes(unit) && view.units[unit]) || []);
    const origin = ghost && units.length > 1 && goal ? goal : units.length > 1 ? centreOf(units) : grip;
    const alone = !ghost && units.length === 1 ? units[0] : undefined;
    return (event) => {
      const at = animator.camera.pointOf(event);
      const from = alone ?? origin;
      const piece = controller.deploying || brigade ? undefined : pieceAt(controller, at);
      return {
        point: onTable(controller, { x: from.x + at.x - grip.x, y: from.y + at.y - grip.y }),
        facing: ghost ? goal?.facing : undefined,
        piece: piece === id ? undefined : piece,
      };
    };
  }
}
