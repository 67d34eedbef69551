// What a game's page says of the server: that it is silent, has missed an action, has gone back, or has the game no more.

import { Dialog } from "../base/dialog";
import { useLasting } from "../base/lasting";
import { linkTo } from "../base/links";
import { moment, t } from "../base/messages";
import { markRead, note, notesOn } from "../client/notes";
import type { Session } from "../client/session";
import { explain } from "./errors";
import { Notice } from "./notice";

const SLOW_MS = 2500;

function Outage({ session }: { session: Session }) {
  const slow = useLasting(session.awaited.value > 0, SLOW_MS);
  const { unsent, queued } = notesOn(session.id);
  if (session.connected.value && !slow) return null;
  return (
    <Notice>
      {t(session.connected.value ? "shell.slow" : "shell.offline")} {(unsent || queued) && <b>{t("shell.unsent")}</b>}
    </Notice>
  );
}

function Restored({ session: { id, restores, seats, view } }: { session: Session }) {
  const { rewound, read } = notesOn(id);
  const time = restores.at(-1)?.time;
  const unread = time !== undefined && time !== read?.restore && seats.size > 0 && !view.value.result;
  if (!rewound && !unread) return null;
  const dismiss = () => {
    markRead(id, "restore", time ?? 0);
    note(id, { rewound: undefined });
  };
  return (
    <Notice onClose={dismiss}>
      {time ? t("shell.restored", { when: moment(time * 1000) }) : t("shell.restored.undated")}
    </Notice>
  );
}

/** It covers the page, so it goes outside whatever may be hidden or take no clicks. */
export function Gone({ session }: { session: Session }) {
  const gone = session.gone.value;
  if (!gone) return null;
  return (
    <Dialog title={t(`shell.gone.${gone.status}`)}>
      <div class="stack">
        <p>{explain(gone).text}</p>
        <a class="button primary" href={linkTo.start()}>
          {t("shell.home")}
        </a>
      </div>
    </Dialog>
  );
}

export function ConnectionNotices({ session }: { session: Session }) {
  if (session.gone.value) return null;
  return (
    <>
      <Outage session={session} />
      <Restored session={session} />
      {session.seats.size > 0 && notesOn(session.id).lost && (
        <Notice onClose={() => note(session.id, { lost: undefined })}>{t("shell.lost")}</Notice>
      )}
    </>
  );
}
