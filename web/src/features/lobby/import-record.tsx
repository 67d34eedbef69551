// Opens an exported record. Its dice are checked here, and then the server replays every action.
import "./import-record.css";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { ApiError } from "../../client/connection";
import { request } from "../../client/routes";
import { saveGame } from "../../client/saved-games";
import type { GameRecord } from "../../protocol";
import { explain } from "../../shell/errors";

/** The most that the server takes. */
const MEGABYTES = 8;

/** Null if it is not UTF-8, as every record is when it is exported. */
function textOf(bytes: ArrayBuffer): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** What this browser finds wrong with the dice, without taking the server's word. */
async function flawOf(record: object): Promise<string | null> {
  try {
    const flaw = (await import("../../client/dice/verify")).flawIn(record as GameRecord);
    return flaw && t(`dice.flaw.${flaw.kind}`, { entry: flaw.entry });
  } catch {
    // A field is missing or malformed, and the server will say which.
    return null;
  }
}

/** Resolves to what is wrong with the file, or to nothing once its replay is opening. */
async function importRecord(file: File): Promise<{ text: string; detail?: string; lang?: string } | null> {
  const problem = (kind: string) => ({ text: t(`replay.import.${kind}`, { file: file.name, megabytes: MEGABYTES }) });
  if (file.size > MEGABYTES * 2 ** 20) return problem("large");
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return problem("unreadable");
  const text = textOf(bytes);
  if (text === null) return problem("encoding");
  const record = jsonIn(text);
  if (typeof record !== "object" || !record || !("format" in record && "scenario" in record)) return problem("foreign");
  if ("unfinished" in record && record.unfinished) return problem("unfinished");
  const flaw = await flawOf(record);
  if (flaw) return { ...problem("altered"), detail: flaw };
  try {
    const game = await request("games", undefined, { record });
    saveGame(game);
    location.hash = linkTo.replay(game.id);
    return null;
  } catch (error) {
    const refused = error instanceof ApiError && error.status === 400;
    return refused ? { ...problem("altered"), detail: error.message, lang: "en" } : explain(error);
  }
}

export function ImportButton() {
  const input = useRef<HTMLInputElement>(null);
  const [checking, setChecking] = useState(false);
  const [problem, setProblem] = useState<Awaited<ReturnType<typeof importRecord>>>(null);
  const open = async (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    if (!file) return;
    setChecking(true);
    setProblem(await importRecord(file));
    setChecking(false);
    // So that the same file can be chosen again.
    chooser.value = "";
  };
  return (
    <>
      <button type="button" class="button" aria-disabled={checking} onClick={() => checking || input.current?.click()}>
        <Icon name="upload" /> {t(checking ? "replay.import.checking" : "replay.import")}
      </button>
      {/* No `accept`: with one, iOS greys out files whose ending it does not know. */}
      <input ref={input} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {problem && (
        <Dialog title={t("replay.import.failed")} onClose={() => setProblem(null)}>
          <div class="stack import-problem" role="alert">
            <p>{problem.text}</p>
            {problem.detail && (
              <p class="note danger" lang={problem.lang}>
                {problem.detail}
              </p>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
