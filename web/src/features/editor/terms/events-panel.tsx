// The list of events, and the ways to start one.
import { Icon } from "../../../base/icon";
import { listOf, t } from "../../../base/messages";
import { asNumber, asTables, type Path, type TomlTable } from "../../../client/scenarios/document";
import type { EditorContext } from "../../../game-api/editor";
import { AddButton, Item } from "../controls";
import { useEditor } from "../editor-context";
import { Section } from "../fields";
import { eventSentence } from "./event-words";
import { addItem, isFull } from "./lists";
import { PlanList } from "./opening-plan";
import { say } from "./words";

const STARTS = ["arrival", "storm", "nightfall", "recall", "message"] as const;

/** A first version of one of the usual events, for the designer to finish. */
export function addEvent(editor: EditorContext, start: (typeof STARTS)[number]): Path | null {
  const turns = asNumber(editor.draft.get(["turns"]), 1);
  const after = (share: number): TomlTable => ({ turn: Math.min(turns, Math.floor(turns * share) + 1) });
  const events: Record<typeof start, TomlTable> = {
    arrival: { when: { ...after(1 / 4), die: 4 }, arrive: [] },
    storm: { when: after(1 / 2), sky: "storm", lasts: 2 },
    nightfall: { when: after(5 / 6), sky: "night" },
    recall: { when: after(1 / 2), recall: [] },
    message: { when: after(0) },
  };
  return addItem(editor, "event", start, events[start]);
}

export function EventsPanel() {
  const editor = useEditor();
  const events = asTables(editor.draft.get(["event"]));
  return (
    <>
      <Section title={t("workshop.panel.events")}>
        <p>{say(editor, "events.help")}</p>
        {events.length > 0 && (
          <div class="wide editor-events">
            {events.map((event, index) => (
              <Item key={index} path={["event", index]}>
                <b>{index + 1}</b>
                <span>{eventSentence(editor, event)}</span>
              </Item>
            ))}
          </div>
        )}
      </Section>
      <Section title={say(editor, "events.add")}>
        <div class="wide editor-adders">
          {STARTS.map((start) => (
            <AddButton
              key={start}
              disabled={isFull(editor, "event")}
              onClick={() => editor.select(addEvent(editor, start))}
            >
              {say(editor, `start.${start}`)}
            </AddButton>
          ))}
        </div>
      </Section>
      <PlanList />
    </>
  );
}

/** Tells that the last change took away what an event was waiting for. */
export function LoosenedEvents() {
  const editor = useEditor();
  const { draft } = editor;
  const loosened = draft.loosened.value;
  if (!loosened || loosened.document !== draft.document.value) return null;
  const numbers = asTables(draft.get(["event"])).flatMap(({ id }, index) =>
    loosened.events.includes(String(id)) ? String(index + 1) : [],
  );
  const dismiss = (): void => {
    draft.loosened.value = null;
  };
  return (
    <div class="note row" role="status">
      {say(editor, "events.loosened", { count: numbers.length, numbers: listOf(numbers) })}
      <button type="button" class="icon-button" aria-label={t("shell.close")} onClick={dismiss}>
        <Icon name="close" size={16} />
      </button>
    </div>
  );
}
