// The side of the editor: a tab for each part of the scenario.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Icon } from "../../base/icon";
import { languages, t } from "../../base/messages";
import type { PanelName } from "../../game-api/editor";
import { BattlePanel } from "./battle-panel";
import { duplicate, remove } from "./commands";
import { GlyphButton, glyphs, RemoveButton } from "./controls";
import { useEditor } from "./editor-context";
import { EventsPanel } from "./terms/events-panel";

const PANELS: PanelName[] = ["selection", "forces", "map", "battle", "events", "rules"];
/** Panels and forms in which no text needs a language chosen. */
const WORDLESS = ["forces", "events", "event", "plan", "zone"];

function Selection() {
  const editor = useEditor();
  const path = editor.draft.selection.value;

  if (!path) return <p class="editor-empty">{t("workshop.nothing-selected")}</p>;
  return (
    <>
      {path[0] !== "side" && (
        <div class="editor-buttons">
          <GlyphButton glyph={glyphs.copy} label={t("workshop.duplicate")} onClick={() => duplicate(editor)} />
          <RemoveButton label={t("workshop.delete")} onClick={() => remove(editor)} />
        </div>
      )}
      <editor.parts.Inspector key={path.join()} path={path} />
    </>
  );
}

function WritingLanguage() {
  const { writing, draft } = useEditor();
  return (
    <Choice
      kind="segments editor-writing"
      legend={t("workshop.writing")}
      value={writing.value}
      choices={Object.keys(languages)}
      label={(code) => <span lang={code}>{languages[code as keyof typeof languages]}</span>}
      onChange={(code) => {
        draft.end();
        writing.value = code;
      }}
    />
  );
}

/** The panel in view. It comes back scrolled as it was left, and takes the focus from a row that has gone. */
function Forms() {
  const { panel, parts, draft } = useEditor();
  const shown = panel.value;
  const subject = shown === "selection" ? draft.selection.value?.[0] : shown;
  const box = useRef<HTMLDivElement>(null);
  const scrolled = useRef<Partial<Record<PanelName, number>>>({});
  useLayoutEffect(() => {
    box.current?.scrollTo(0, scrolled.current[shown] ?? 0);
    if (shown === "selection" && document.activeElement === document.body) box.current?.focus();
  }, [shown, subject]);
  const Shown = {
    selection: Selection,
    forces: parts.Forces,
    map: parts.Map,
    battle: BattlePanel,
    events: EventsPanel,
    rules: parts.Rules,
  }[shown];
  return (
    <div
      ref={box}
      class="editor-forms"
      tabIndex={-1}
      onScroll={({ currentTarget }) => {
        if (shown !== "selection") scrolled.current[shown] = currentTarget.scrollTop;
      }}
    >
      <Shown />
      {shown !== "map" && !WORDLESS.includes(String(subject)) && <WritingLanguage />}
    </div>
  );
}

/** It can be enlarged where it lies under the map. */
export function Panels({ enlarged, onEnlarge }: { enlarged: boolean; onEnlarge(enlarged: boolean): void }) {
  const { panel } = useEditor();
  return (
    <>
      <Choice<PanelName>
        kind="editor-tabs"
        legend={t("workshop.panels")}
        value={panel.value}
        choices={PANELS}
        label={(one) => t(`workshop.panel.${one}`)}
        onChange={(one) => {
          panel.value = one;
        }}
      />
      <button
        type="button"
        class="icon-button editor-enlarge"
        aria-label={t("workshop.enlarge")}
        aria-pressed={enlarged}
        onClick={() => onEnlarge(!enlarged)}
      >
        <Icon name="up" />
      </button>
      <Forms />
    </>
  );
}
