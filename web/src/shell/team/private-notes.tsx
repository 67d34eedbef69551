// A seat's own notes. What is typed is kept in the browser until the server has it.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { persist } from "../../client/connection";
import { note, notesOn } from "../../client/notes";
import type { Session } from "../../client/session";
import { ErrorNote } from "../attempt";

const LONGEST = 5000;
const PAUSE_MS = 600;

let sending: Promise<unknown> = Promise.resolve();

export function PrivateNotes({ session }: { session: Session }) {
  const { id, seat, kept } = session;
  const who = session.participants.teamSeat.value?.seat ?? session.side.value ?? "";
  const unsent = () => notesOn(id).jotted?.[who];
  const jot = (text?: string) => {
    const { [who]: _, ...others } = notesOn(id).jotted ?? {};
    const jotted = text === undefined ? others : { ...others, [who]: text };
    note(id, { jotted: Object.keys(jotted).length > 0 ? jotted : undefined });
  };
  // The server trims the ends, which must not happen under the typist's hands.
  const [typed, setTyped] = useState<string>();
  const [failure, setFailure] = useState<unknown>();
  const sendLatest = async () => {
    const text = unsent();
    if (text === undefined) return;
    const { notes } = await seat.request("/notes", { text });
    if (seat === session.seat) kept.value = { ...kept.peek(), notes };
    if (unsent() === text) jot();
  };
  const save = () => {
    sending = sending.then(() => persist(sendLatest)).then(() => setFailure(undefined), setFailure);
  };
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => save, []);
  return (
    <div class="stack private-notes">
      <textarea
        autofocus
        aria-label={t("online.notes")}
        rows={9}
        maxLength={LONGEST}
        value={typed ?? unsent() ?? kept.value.notes ?? ""}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          jot(currentTarget.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {!!failure && <ErrorNote error={failure} />}
      <p class="muted" role="status">
        {t(unsent() === undefined ? "team.notes.kept" : "team.notes.unsent")}
      </p>
    </div>
  );
}
