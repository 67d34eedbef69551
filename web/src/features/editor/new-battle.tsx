// The form that starts a scenario from a blank map or from a file.

import { useState } from "preact/hooks";
import { Choice } from "../../base/choice";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { createScenario, readScenario } from "../../client/scenarios/api";
import { allGames, gameFor } from "../../game-api/registry";
import type { ParsedFile, Problem } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { FileButton } from "./controls";
import { FileDialog, type Upload } from "./file-dialog";
import { openInEditor } from "./files";
import { FileProblems } from "./problems";
import { editorFor } from "./project";
import { newText } from "./texts";

export function NewBattle() {
  const offered = allGames().flatMap(({ id, editor }) => (editor ? id : []));
  const [rules, setRules] = useState(offered[0] ?? "");
  const game = useLoaded(() => gameFor(rules)?.editor?.(), [rules]).value;
  const [refused, setRefused] = useState<{ name: string; problems: Problem[] } | null>(null);
  const { handler, note } = useAttempt();
  const create = (event: Event) => {
    const form = new FormData(event.currentTarget as HTMLFormElement);
    return handler(async () => {
      if (!game) return;
      const name = newText(String(form.get("name")).trim() || t("workshop.untitled"));
      const document = { ...game.blank(Number(form.get("size-0")), Number(form.get("size-1"))), name };
      openInEditor(await createScenario({ document, tracing: null }));
    })(event);
  };
  const [upload, setUpload] = useState<Upload | null>(null);
  const open = (name: string, { document, problems }: ParsedFile) =>
    handler(async () => {
      setUpload(null);
      if (document && (await editorFor(document))) openInEditor(await createScenario({ document, tracing: null }));
      else setRefused({ name, problems });
    })();
  const choose = (file: File): void => {
    setRefused(null);
    setUpload({ file, read: readScenario });
  };
  return (
    <form class="set-up card editor-new" onSubmit={create}>
      <h2>{t("workshop.new")}</h2>
      <label class="editor-field">
        <span class="eyebrow">{t("workshop.name")}</span>
        <input type="text" name="name" autocomplete="off" placeholder={t("workshop.untitled")} />
      </label>
      <Choice
        kind="tiles sides"
        legend={t("workshop.game")}
        value={rules}
        choices={offered}
        onChange={setRules}
        label={(one) => (
          <span>
            <b>{t(`${one}.name`)}</b> <small>{t(`${one}-editor.game`)}</small>
          </span>
        )}
      />
      <div class="editor-section">
        {game?.size.map(({ name, least, most, usual }, index) => (
          <label key={name} class="editor-field">
            <span class="eyebrow">{t(name)}</span>
            <input type="number" name={`size-${index}`} required min={least} max={most} defaultValue={usual} />
          </label>
        ))}
      </div>
      <button type="submit" class="button primary editor-create" disabled={!game}>
        {t("workshop.create")} <Icon name="advance" />
      </button>
      <FileButton class="button" onFile={choose}>
        <Icon name="upload" /> {t("workshop.open-file")}
      </FileButton>
      {upload && (
        <FileDialog upload={upload} onRead={(read) => open(upload.file.name, read)} onClose={() => setUpload(null)} />
      )}
      {note}
      {refused && (
        <div class="stack" role="alert">
          <p>{t("workshop.open-file.refused", { name: refused.name })}</p>
          <FileProblems problems={refused.problems} />
        </div>
      )}
    </form>
  );
}
