// The map being edited, with the tools round it.
import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { LiveTerrain } from "../../map/live-terrain";
import { BattleBoard } from "../../shell/battle-board";
import { Glyph } from "./controls";
import { useBench } from "./editor-context";
import type { Hand } from "./pointer-input";
import { TracingLayer, TracingOpacity } from "./tracing";

export function Palette() {
  const bench = useBench();
  return (
    <fieldset class="ws-palette" aria-label={t("workshop.tools")}>
      {bench.tools.map(({ id, name, icon, key }) => (
        <button
          key={id}
          type="button"
          data-tool={id}
          title={`${t(name)} (${key.toUpperCase()})`}
          aria-keyshortcuts={key}
          aria-pressed={bench.tool.value?.id === id}
          onClick={() => bench.pick(id)}
        >
          <Glyph path={icon} size={21} />
          {t(name)}
        </button>
      ))}
    </fieldset>
  );
}

export function ToolBar() {
  const { tool, tools } = useBench();
  const chosen = tool.value;
  // Where the screen has no room to show the help all the time.
  const [helping, setHelping] = useState(false);
  return (
    <div class="ws-toolbar" data-helping={helping}>
      <div class="ws-options">{chosen?.Options ? <chosen.Options /> : <b>{chosen && t(chosen.name)}</b>}</div>
      <button
        type="button"
        class="icon-button"
        aria-label={t("workshop.tools.help")}
        aria-expanded={helping}
        onClick={() => setHelping(!helping)}
      >
        <Icon name="info" />
      </button>
      <div class="ws-help">
        {tools.map((one) => (
          <p key={one.id} class={one === chosen ? "chosen" : ""}>
            {t(`${one.name}.help`)}
          </p>
        ))}
      </div>
    </div>
  );
}

function ProblemMarks() {
  const { problems, editing, camera } = useBench();
  const size = useComputed(() => Math.round(10 / Math.min(camera.scale.value, 1)) / 10).value;
  // One mark to a place, and an error's wins.
  const marks = new Map<string, string>();
  for (const problem of problems.value) {
    const at = editing.locate(problem);
    const place = at && `translate(${at.x} ${at.y})`;
    if (place && marks.get(place) !== "error") marks.set(place, problem.severity);
  }
  return (
    <g class="ws-marks">
      {[...marks].map(([place, severity]) => (
        <g key={place} class={severity} transform={`${place} scale(${size}) translate(18 -18)`}>
          <circle r={10} />
          <Icon name="warning" size={13} x={-6.5} y={-7.5} />
        </g>
      ))}
    </g>
  );
}

function KeyCursor({ hand }: { hand: Hand }) {
  const { pointer, camera } = useBench();
  const at = hand.byKeys.value && pointer.value;
  if (!at) return null;
  const cross = "M-15 0h10M5 0h10M0-15v10M0 5v10";
  return (
    <g class="ws-cursor" transform={`translate(${at.x} ${at.y}) scale(${1 / camera.scale.value})`}>
      <path d={cross} />
      <path d={cross} />
    </g>
  );
}

function StatusLine() {
  const { pointer, editing } = useBench();
  const words = useComputed(() => (pointer.value ? editing.describe(pointer.value) : "")).value;
  return words ? <p class="ws-status">{words}</p> : null;
}

export function Surface({ hand }: { hand: Hand }) {
  const { about, ground, camera, editing, tool } = useBench();
  useEffect(() => {
    const release = (event: Event): void => {
      const { key } = event as KeyboardEvent;
      if (key === " " || !key) hand.panning.value = false;
      if (key === "Shift" || !key) hand.endKeyStroke();
    };
    const press = (event: KeyboardEvent): void => {
      if (event.key === " " && (event.target as Element).matches("body, .map-view")) hand.panning.value = true;
    };
    addEventListener("keydown", press);
    for (const type of ["keyup", "blur"]) addEventListener(type, release);
    return () => {
      hand.cancel();
      removeEventListener("keydown", press);
      for (const type of ["keyup", "blur"]) removeEventListener(type, release);
    };
  }, [hand]);
  return (
    <div
      class="ws-surface"
      data-draws={tool.value !== editing.tools[0] && !hand.panning.value}
      onPointerDownCapture={(event) => hand.down(event)}
      onPointerMove={(event) => hand.move(event)}
      onPointerUp={(event) => hand.up(event)}
      onPointerCancel={() => hand.cancel()}
    >
      <BattleBoard
        about={about.value}
        ground={ground.value}
        camera={camera}
        Painter={LiveTerrain}
        onTap={(point, event) => hand.tap(point, event)}
        onHover={(point) => hand.hover(point)}
        onKeyDown={(event) => hand.keyDown(event)}
        overlay={
          <>
            <StatusLine />
            <TracingOpacity />
          </>
        }
      >
        <TracingLayer />
        <editing.Pieces />
        <ProblemMarks />
        <KeyCursor hand={hand} />
      </BattleBoard>
    </div>
  );
}
