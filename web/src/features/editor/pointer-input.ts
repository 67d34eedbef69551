// Turns the mouse, fingers and keys into a tool's presses and drags.

import { signal } from "@preact/signals";
import { announce } from "../../base/announcer";
import { distance } from "../../base/geometry";
import type { Drag, EditorContext, Modifiers } from "../../game-api/editor";
import type { Point } from "../../map";
import { TAP_SLOP } from "../../map/camera";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NO_MODIFIERS: Modifiers = { shiftKey: false, altKey: false };

const onScreen = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });

export class PointerInput {
  /** The cursor is the keyboard's, and so must be drawn. */
  readonly byKeys = signal(false);
  /** While Space is down, a drag pans. */
  readonly panning = signal(false);
  /** `pointer` is null for the keyboard. */
  private stroke: { drag: Drag; pointer: number | null; from: Point; moved: boolean } | null = null;
  /** The tool took the last press, so its click is no tap. */
  private taken = false;

  constructor(private readonly editor: EditorContext) {}

  down(event: PointerEvent): void {
    const view = (event.target as Element).closest<HTMLElement>(".map-view");
    if (!view) return;
    this.byKeys.value = false;
    // A second finger means a pinch.
    this.taken = this.cancel() || !event.isPrimary || this.panning.peek();
    if (this.taken || event.button !== 0) return;
    // A field gives up what was typed in it before the selection changes.
    view.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    const point = this.editor.camera.pointOf(event);
    this.editor.pointer.value = point;
    this.taken = this.press(point, event, event.pointerId, onScreen(event));
    if (this.taken) view.setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent): void {
    const { stroke } = this;
    if (stroke?.pointer !== event.pointerId) return;
    stroke.moved ||= distance(stroke.from, onScreen(event)) > TAP_SLOP;
    if (stroke.moved) this.dragTo(this.editor.camera.pointOf(event), event);
  }

  up(event: PointerEvent): void {
    if (this.stroke?.pointer === event.pointerId) this.release(this.editor.camera.pointOf(event));
  }

  tap(point: Point, modifiers: Modifiers): void {
    if (!this.taken) this.editor.tool.peek()?.tap?.(point, modifiers);
  }

  hover(point: Point | null): void {
    if (this.stroke || (!point && this.byKeys.peek())) return;
    this.byKeys.value = false;
    this.editor.pointer.value = point;
  }

  /** Whether there was a stroke to take back. */
  cancel(): boolean {
    const { stroke, editor } = this;
    if (!stroke) return false;
    this.stroke = null;
    editor.camera.held = false;
    editor.draft.cancel();
    stroke.drag.cancel?.();
    return true;
  }

  /** On the map: arrows move the cursor, and drag with Shift; Enter clicks. */
  keyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== "Enter") || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { parts, camera, pointer, tool } = this.editor;
    const from = pointer.peek() ?? this.start();
    this.byKeys.value = true;
    pointer.value = from;
    if (!arrow) {
      if (this.stroke || this.press(from, NO_MODIFIERS, null, from)) this.release(from);
      else tool.peek()?.tap?.(from, NO_MODIFIERS);
    } else {
      if (event.shiftKey && !this.stroke) this.press(from, NO_MODIFIERS, null, from);
      const to = parts.step(from, ...arrow);
      if (this.stroke) this.stroke.moved = true;
      this.dragTo(to, NO_MODIFIERS);
      camera.reveal(to);
    }
    announce(parts.describe(pointer.peek() ?? from));
  }

  /** Shift has been let go, or the map has lost the focus. */
  endKeyStroke(): void {
    const at = this.editor.pointer.peek();
    if (at && this.stroke?.pointer === null) this.release(at);
  }

  /** The selection, or else the middle of the view. */
  private start(): Point {
    const { parts, camera, draft } = this.editor;
    const [path, { width, height }] = [draft.selection.peek(), camera.size.peek()];
    return (path && parts.locate({ path })) ?? parts.step(camera.toWorld({ x: width / 2, y: height / 2 }), 0, 0);
  }

  private press(point: Point, modifiers: Modifiers, pointer: number | null, from: Point): boolean {
    const { draft, camera, tool } = this.editor;
    draft.begin();
    const drag = tool.peek()?.press?.(point, modifiers);
    if (drag) this.stroke = { drag, pointer, from, moved: false };
    else draft.end();
    camera.held = Boolean(drag);
    return camera.held;
  }

  private dragTo(point: Point, modifiers: Modifiers): void {
    this.editor.pointer.value = point;
    this.stroke?.drag.move?.(point, modifiers);
  }

  private release(point: Point): void {
    const { stroke, editor } = this;
    this.stroke = null;
    editor.camera.held = false;
    stroke?.drag.end?.(point, stroke.moved);
    editor.draft.end();
  }
}
