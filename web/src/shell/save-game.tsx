// The buttons that save one game to a file.

import { useState } from "preact/hooks";
import { download, stampedName } from "../base/download";
import { Icon } from "../base/icon";
import { t } from "../base/messages";
import { fileOf } from "../client/game-file";
import { useAttempt } from "./attempt";

/** Resolves to the file's name. */
export async function saveToFile(id: string): Promise<string> {
  const file = await fileOf(id);
  // A scenario from the workshop has no name of its own in a record.
  const battle = file.name === "scenario" ? file.rules : file.name.replace(/\.toml$/, "");
  const name = stampedName(battle, "json");
  download(name, new Blob([JSON.stringify(file)], { type: "application/json" }));
  return name;
}

/** The handler of a click, and what came of the last one. */
export function useSaving(id: string) {
  const { handler, note } = useAttempt();
  const [name, setName] = useState("");
  const save = handler(async () => {
    setName("");
    setName(await saveToFile(id));
  });
  return { save, note, done: name && t("files.saved", { file: name }) };
}

/** For a menu. A game that is `shared` has somebody else's secrets in it. */
export function SaveItem({ id, shared = false }: { id: string; shared?: boolean }) {
  const { save, note, done } = useSaving(id);
  return (
    <>
      <button type="button" aria-disabled={shared} onClick={shared ? undefined : save}>
        <Icon name="download" />{" "}
        <span>
          {t("files.save")}
          <small class="muted beneath" role="status">
            {shared ? t("files.save.shared") : done}
          </small>
        </span>
      </button>
      {note}
    </>
  );
}
