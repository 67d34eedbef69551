// Tracing over a picture of a map: its layer, and the tool that places it.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { bearing, clamp, distance, step } from "../../base/geometry";
import { t } from "../../base/messages";
import type { Tracing } from "../../client/scenarios/draft";
import type { Drag, EditorContext, Tool } from "../../game-api/editor";
import type { Point } from "../../map";
import { FileButton, glyphs } from "./controls";
import { useEditor } from "./editor-context";
import { NumberInput } from "./fields";
import { fitted, tracingFrom } from "./picture";

/** In pixels. */
const GRIP = 22;
const WIDTHS = { min: 20, max: 100_000 };
const RADIANS = Math.PI / 180;

const hidden = signal(false);

function cornersOf({ x, y, width, ratio, angle }: Tracing): Point[] {
  const slant = Math.atan(ratio);
  const reach = (width / 2) * Math.hypot(1, ratio);
  return [slant, Math.PI - slant, Math.PI + slant, -slant].map((way) => step({ x, y }, way + angle * RADIANS, reach));
}

/** On the way from the centre to the top edge, where it stays in view. */
const knobOf = (tracing: Tracing): Point =>
  step(tracing, (tracing.angle - 90) * RADIANS, 0.35 * tracing.width * tracing.ratio);

function adjust({ draft }: EditorContext, changes: Partial<Tracing>, run?: string): void {
  const tracing = draft.tracing.peek();
  if (tracing) draft.replace({ tracing: { ...tracing, ...changes } }, run);
}

function grab(editor: EditorContext, from: Point): Drag | undefined {
  const tracing = editor.draft.tracing.peek();
  if (!tracing || hidden.peek()) return;
  const near = (point: Point): boolean => distance(point, from) * editor.camera.scale.peek() < GRIP;
  const changes = (to: Point): Partial<Tracing> => {
    if (near(knobOf(tracing))) {
      const degrees = (bearing(tracing, to) / RADIANS + 630) % 360;
      return { angle: Math.round((degrees - 180) * 10) / 10 };
    }
    if (!cornersOf(tracing).some(near)) return { x: tracing.x + to.x - from.x, y: tracing.y + to.y - from.y };
    const width = (tracing.width * distance(tracing, to)) / distance(tracing, from);
    return { width: clamp(width, WIDTHS.min, WIDTHS.max) };
  };
  return { move: (to) => adjust(editor, changes(to)) };
}

export function TracingLayer() {
  const { draft, tool, camera } = useEditor();
  const tracing = draft.tracing.value;
  if (!tracing || hidden.value) return null;
  const { image, x, y, width, ratio, angle, opacity } = tracing;
  const box = { x: -width / 2, y: (-width * ratio) / 2, width, height: width * ratio };
  const placing = tool.value?.id === "tracing";
  const knob = knobOf(tracing);
  return (
    <g class="editor-tracing">
      <g transform={`translate(${x} ${y}) rotate(${angle})`}>
        {image.startsWith("data:image/") && <image {...box} href={image} opacity={opacity} />}
        {placing && <rect {...box} />}
      </g>
      {placing && <path d={`M${x} ${y}L${knob.x} ${knob.y}`} />}
      {placing &&
        [knob, ...cornersOf(tracing)].map((handle, index) => (
          <circle key={index} cx={handle.x} cy={handle.y} r={8 / camera.scale.value} />
        ))}
    </g>
  );
}

/** How strongly the picture shows, which is wanted whatever the tool. */
export function TracingOpacity() {
  const editor = useEditor();
  const tracing = editor.draft.tracing.value;
  if (!tracing) return null;
  return (
    <div class="editor-opacity">
      <label>
        <input
          type="checkbox"
          checked={!hidden.value}
          onChange={() => {
            hidden.value = !hidden.value;
          }}
        />
        {t("workshop.tracing.show")}
      </label>
      <input
        type="range"
        aria-label={t("workshop.tracing.opacity")}
        min={0.1}
        max={1}
        step={0.05}
        value={tracing.opacity}
        onInput={(event) => adjust(editor, { opacity: event.currentTarget.valueAsNumber }, "opacity")}
      />
    </div>
  );
}

function TracingOptions() {
  const editor = useEditor();
  const { draft, ground } = editor;
  const tracing = draft.tracing.value;
  const [unreadable, setUnreadable] = useState("");
  const release = useRef(() => {});
  useEffect(() => () => release.current(), []);
  const holdWhileChoosing = (): void => {
    release.current();
    release.current = draft.hold();
    // Not every browser says when its picker is dismissed.
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, release.current, { once: true, capture: true });
  };
  const choose = async (file: File): Promise<void> => {
    const chosen = await tracingFrom(file, ground.peek());
    setUnreadable(chosen ? "" : file.name);
    if (chosen) draft.replace({ tracing: chosen });
    hidden.value = false;
    release.current();
  };
  const number = (key: "width" | "angle", value: number, unit: number, min: number, max: number) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput is one.
    <label class="editor-inline">
      {t(`workshop.tracing.${key}`)}
      <NumberInput
        value={Math.round((value / unit) * 10) / 10}
        min={min}
        max={max}
        step={0.1}
        onChange={(typed = 0) => adjust(editor, { [key]: typed * unit }, key)}
      />
    </label>
  );
  return (
    <>
      <FileButton class="button" pictures onOpen={holdWhileChoosing} onFile={choose}>
        {t("workshop.tracing.choose")}
      </FileButton>
      {tracing && (
        <>
          {number("width", tracing.width, ground.value.width / 100, 1, 2000)}
          {number("angle", tracing.angle, 1, -180, 180)}
          <button type="button" class="button" onClick={() => adjust(editor, fitted(tracing.ratio, ground.peek()))}>
            {t("workshop.tracing.fit")}
          </button>
          <button type="button" class="button" onClick={() => draft.replace({ tracing: null })}>
            {t("workshop.remove")}
          </button>
        </>
      )}
      {unreadable && (
        <span class="note danger" role="alert">
          {t("workshop.tracing.unreadable", { name: unreadable })}
        </span>
      )}
    </>
  );
}

export const tracingTool = (editor: EditorContext): Tool => ({
  id: "tracing",
  name: "workshop.tracing",
  icon: glyphs.picture,
  key: "i",
  Options: TracingOptions,
  press: (point) => grab(editor, point),
});
