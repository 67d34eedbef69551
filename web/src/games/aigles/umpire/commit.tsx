// The foot of a tool: what the entry would come to, and the buttons that make it.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Die } from "../../../base/dice";
import { Icon } from "../../../base/icon";
import { isChord } from "../../../base/keyboard";
import { local, t } from "../../../base/messages";
import { ApiError } from "../../../client/connection";
import { explain } from "../../../shell/errors";
import { EntryText, Remarks, resultText, Terms } from "./log-entries";
import type { Entry, Working } from "./protocol";
import type { Umpire } from "./words";
import { unitOf } from "./words";

export interface Tool {
  kind: string;
  unit?: string;
  side?: string;
  cause?: string;
}
export const tool = signal<Tool | null>(null);
export const pane = signal("phase");

export function openTool(session: Umpire, wanted: Tool | null): void {
  session.failure.value = null;
  tool.value = wanted;
}

export interface ToolProps extends Tool {
  session: Umpire;
}

/** Makes the entry and puts the tool away. A roll's result is on the phase's pane. */
export async function enter(session: Umpire, entry: string): Promise<void> {
  if (!(await session.act(entry))) return;
  tool.value = null;
  if (!session.events.peek().at(-1)?.workings?.length) return;
  pane.value = "phase";
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".last-entry")?.focus());
}

interface Answer<Reply> {
  reply?: Reply;
  error?: unknown;
}

/** The last answer stays until the next has come, so that nothing jumps under a finger. */
export function useAnswer<Reply>(session: Umpire, question: { cmd: string } & Record<string, unknown>): Answer<Reply> {
  const [answer, setAnswer] = useState<Answer<Reply>>({});
  useEffect(() => {
    let wanted = true;
    session.query<Reply>(question).then(
      (reply) => wanted && setAnswer({ reply }),
      (error) => wanted && setAnswer({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(question)]);
  // Through an outage the question is still being asked, and the last answer must not pass for its own.
  return session.connected.value ? answer : {};
}

export const usePreview = (session: Umpire, action: string): Answer<{ faces: Entry[] }> =>
  useAnswer(session, { cmd: "preview", action });

export function Failure({ session, error }: { session: Umpire; error: unknown }) {
  if (!error) return null;
  const args = error instanceof ApiError ? error.reply.refusal?.args : undefined;
  const unit = unitOf(session, args?.unit_id);
  if (args && unit) args.unit = local(unit.name);
  return (
    <p class="note danger" role="alert">
      {explain(error, session.scenario).text}
    </p>
  );
}

interface ConfirmProps {
  session: Umpire;
  entry: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Confirm({ session, entry, disabled, children = t("umpire.enter") }: ConfirmProps) {
  return (
    <button type="button" class="button primary confirm" disabled={disabled} onClick={() => enter(session, entry)}>
      {children}
    </button>
  );
}

/** For an entry that rolls no die. */
export function Commit({ session, entry }: { session: Umpire; entry: string }) {
  const { reply, error } = usePreview(session, entry);
  const outcome = reply?.faces[0];
  return (
    <>
      <div aria-live="polite" class={outcome ? "card" : ""}>
        {outcome && <EntryText scenario={session.scenario} entry={outcome} />}
        <Failure session={session} error={error} />
      </div>
      <Confirm session={session} entry={entry} disabled={Boolean(error)} />
    </>
  );
}

interface FacesProps {
  session: Umpire;
  faces: Entry[];
  blow?: number;
  chosen?: number;
  onChoose(die: number): void;
}

/** The sum, and under each face of the die what it would give. */
export function Faces({ session, faces, blow = 0, chosen, onChoose }: FacesProps) {
  const first = faces[0]?.workings[blow];
  if (!first) return null;
  return (
    <div class="forecast">
      <Terms scenario={session.scenario} working={first} />
      <fieldset class="choice">
        <legend class="muted">{t(first.target ? "umpire.faces.men" : "umpire.faces")}</legend>
        <div class="die-faces">
          {faces.map((face, index) => {
            const { result } = face.workings[blow] as Working;
            return (
              <button
                key={index}
                type="button"
                aria-label={t("umpire.face", { die: index + 1, result: resultText(face, result) })}
                aria-pressed={chosen === undefined ? undefined : chosen === index + 1}
                onClick={() => onChoose(index + 1)}
              >
                <Die value={index + 1} size={30} />
                {typeof result === "number" ? <b>{result}</b> : <small>{resultText(face, result)}</small>}
              </button>
            );
          })}
        </div>
      </fieldset>
    </div>
  );
}

export function Breaches({ entry }: { entry: Entry | undefined }) {
  return entry ? <Remarks entry={entry} remarks={entry.remarks.filter((remark) => remark.breach)} /> : null;
}

/** For an entry with one die: the players tap or type the face that they threw, or have it rolled. */
export function Roll({ session, entry }: { session: Umpire; entry: string }) {
  const { reply, error } = usePreview(session, entry);
  const thrown = (die: number) => enter(session, `${entry} die=${die}`);
  useLayoutEffect(() => {
    const typed = (event: KeyboardEvent) => {
      const { key, target, repeat } = event;
      const writing = (target as Element).matches("input:not([type=radio], [type=checkbox]), select");
      if (/^[1-6]$/.test(key) && !(writing || repeat || isChord(event))) thrown(Number(key));
    };
    addEventListener("keydown", typed);
    return () => removeEventListener("keydown", typed);
  }, [session, entry]);
  return (
    <>
      <Failure session={session} error={error} />
      <Breaches entry={reply?.faces[0]} />
      {reply && <Faces session={session} faces={reply.faces} onChoose={thrown} />}
      <Confirm session={session} entry={entry} disabled={Boolean(error)}>
        <Icon name="dice" /> {t("umpire.roll")}
      </Confirm>
    </>
  );
}
