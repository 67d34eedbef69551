import "../../features/online/online.css";
import { useSignal } from "@preact/signals";
import { useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { invitationLink, isLoopback, seatLink, spectatorLink } from "../../base/links";
import { rich, t } from "../../base/messages";
import type { Party } from "../../client/participants";
import { savedGame } from "../../client/saved-games";
import { useAttempt } from "../attempt";
import { NameField } from "../player-names";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no navigator.clipboard.
    return document.execCommand("copy");
  }
}

/** Its label is the message `words`, and its help "WORDS.help". */
export function LinkBox({ words, link, primary }: { words: string; link: string; primary?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div class="text-field link-box">
      <label class="eyebrow" for={id}>
        {t(words)}
      </label>
      <div>
        <input id={id} ref={field} type="text" readOnly value={link} onFocus={() => field.current?.select()} />
        <button
          type="button"
          class={primary ? "button primary" : "button"}
          onClick={async () => setCopied(await copy(field.current as HTMLInputElement))}
        >
          <Icon name={copied ? "check" : "copy"} size={16} /> {t("friend.copy")}
        </button>
        {"share" in navigator && (
          // It rejects when the player closes the sheet.
          <button type="button" class="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t("friend.share")}
          </button>
        )}
      </div>
      <small class="muted">
        <b role="status">{copied !== null && `${t(copied ? "friend.copied" : "friend.copy.failed")} `}</b>
        {t(`${words}.help`)}
      </small>
    </div>
  );
}

export function LoopbackWarning() {
  const { hostname } = location;
  if (!isLoopback(hostname)) return null;
  return (
    <p class="note">{rich("friend.loopback", { hostname, command: <code>vedette serve --host 0.0.0.0</code> })}</p>
  );
}

interface LinksProps {
  game: string;
  party: Party;
}

/** Nothing once the seat is taken, or on a device that did not create the game. */
export function Invitation({ game, party }: LinksProps) {
  const open = Object.entries(savedGame(game)?.invitations ?? {}).find(([side]) => party.playerAt(side) === "open");
  return open ? <LinkBox primary words="friend.link.invitation" link={invitationLink(game, open[1])} /> : null;
}

export function OtherLinks({ game, party: { side } }: LinksProps) {
  const tokens = side ? Object.values(savedGame(game)?.tokens ?? {}) : [];
  return (
    <>
      {tokens.length > 0 && <LinkBox words="friend.link.seat" link={seatLink(game, tokens.join("/"))} />}
      <LinkBox words="friend.link.spectator" link={spectatorLink(game)} />
    </>
  );
}

function Renaming({ party }: { party: Party }) {
  const attempt = useAttempt();
  const current = party.table.value.seats[party.side ?? ""]?.name ?? "";
  const name = useSignal(current);
  const same = name.value.trim() === current;
  return (
    <form class="renaming" onSubmit={attempt.handler(() => party.changeSeat({ name: name.value.trim() }))}>
      <NameField name={name} />
      <button type="submit" class="button" aria-disabled={same}>
        {t("friend.name.use")}
      </button>
      {attempt.note}
    </form>
  );
}

export function LinksDialog({ named, onClose, ...links }: LinksProps & { named: boolean; onClose(): void }) {
  return (
    <Dialog kind="wide" title={t("friend.links")} onClose={onClose}>
      <div class="stack">
        <Invitation {...links} />
        <OtherLinks {...links} />
        <LoopbackWarning />
        {named && <Renaming party={links.party} />}
      </div>
    </Dialog>
  );
}
