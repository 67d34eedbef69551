import { Icon } from "../../../base/icon";
import { useEditor } from "../editor-context";
import { say } from "./words";

/** Of an item from the panel of events, with the way back there. */
export function FormHead({ title, sentence }: { title: string; sentence: string }) {
  const editor = useEditor();
  const back = say(editor, "events.all");
  const toList = (): void => {
    editor.panel.value = "events";
  };
  return (
    <>
      <h2 class="editor-subject editor-event-head">
        <button type="button" class="icon-button" aria-label={back} title={back} onClick={toList}>
          <Icon name="back" />
        </button>
        {title}
      </h2>
      <p class="editor-sentence">{sentence}</p>
    </>
  );
}
