// Where an invitation leads. Only the button uses it up, so a messenger's preview of the link cannot.

import { hasServer } from "made:edition";
import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { local, t } from "../../base/messages";
import { readStored, writeStored } from "../../base/stored";
import { useTitle } from "../../base/title";
import { hasStatus } from "../../client/connection";
import { contributionTo, noteAccepted, noteTable } from "../../client/dice/witness";
import { randomHex, Seat } from "../../client/routes";
import { savedGame, saveGame } from "../../client/saved-games";
import type { SideId, WholeGame } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { Paragraphs } from "../../shell/briefing";
import { otherSide, sideLabel } from "../../shell/flag";
import { Pending, useLoaded } from "../../shell/loading";
import { NameField, ownName } from "../../shell/player-names";
import { battleTitle } from "../../shell/top-bar";
import { BeforeGame } from "./before-game";
import { NoServer } from "./no-server";
import { Terms } from "./terms";

/** Kept until the reply comes: if that is lost, the same request gets the same seat, even after a reload. */
type Claim = { side: SideId; request_id: string };
const claimKey = (id: string) => `joining.${id}`;
const claimOn = (id: string) => readStored<Claim | null>(claimKey(id), null);

/** Resolves to whether the invitation was good. */
async function join(id: string, invitation: string, offer: WholeGame, side: SideId): Promise<boolean> {
  const { request_id } = claimOn(id) ?? { request_id: randomHex(32) };
  writeStored(claimKey(id), { side, request_id });
  const contribution = offer.table.started ? undefined : contributionTo(id, side);
  const request = { invitation, request_id, contribution, name: ownName.value.trim() || undefined };
  const taken = await new Seat(id).request("/join", request).catch((error) => {
    if (hasStatus(error, 403)) return null;
    throw error;
  });
  if (taken) {
    saveGame({ id, tokens: { [taken.side]: taken.token } });
    noteTable(id, { ...offer, table: taken.table });
    if (contribution) noteAccepted(id, taken.side);
    location.replace(linkTo.game(id));
  }
  writeStored(claimKey(id), undefined);
  return taken !== null;
}

function Invited({ id, invitation, offer }: { id: string; invitation: string; offer: WholeGame }) {
  const { scenario, table } = offer;
  const { about } = scenario;
  const attempt = useAttempt();
  const [refused, setRefused] = useState(false);
  const side = about.sides.find((one) => table.seats[one.id]?.player === "open")?.id ?? claimOn(id)?.side;
  const seated = Object.keys(savedGame(id)?.tokens ?? {}).some((held) => held !== side);
  useTitle(t("online.link.invitation"), battleTitle(about));
  if (!side || refused) {
    return (
      <BeforeGame game={id} scenario={scenario} table={table} you={null}>
        <p class="note danger" role="alert">
          {t(refused ? "online.join.refused" : "online.join.used")}
        </p>
        <p>{t("online.join.used.help")}</p>
        <a class="button" href={linkTo.watch(id)}>
          {t("online.watch")}
        </a>
      </BeforeGame>
    );
  }
  const host = table.seats[otherSide(about, side)]?.name;
  const submit = attempt.handler(async () => setRefused(!(await join(id, invitation, offer, side))));
  return (
    <BeforeGame game={id} scenario={scenario} table={table} you={side}>
      <p class="greeting">{host ? t("online.join.from", { name: host }) : t("online.join.invited")}</p>
      <Terms game={offer} />
      {seated && (
        <p class="note">
          {t("online.join.own")} <a href={linkTo.game(id)}>{t("replay.back")}</a>
        </p>
      )}
      <form class="stack" onSubmit={submit}>
        <NameField />
        {attempt.note}
        <button type="submit" class="button primary begin">
          {t("online.join.take")} <Icon name="advance" />
        </button>
      </form>
      <div class="briefing">
        <Paragraphs text={local(about.briefing)} />
        <Paragraphs text={local(sideLabel(about, side)?.briefing ?? {})} />
      </div>
    </BeforeGame>
  );
}

function Joining({ id, invitation }: { id: string; invitation: string }) {
  const offer = useLoaded(async () => {
    const game = await new Seat(id).whole();
    noteTable(id, game);
    const open = Object.values(game.players).includes("open");
    // A player who comes back by the link that he was sent wants his game.
    if (open || !savedGame(id)) return game;
    location.replace(linkTo.game(id));
  }, [id]);
  return offer.value ? <Invited {...{ id, invitation }} offer={offer.value} /> : <Pending of={offer} />;
}

export const JoinPage = hasServer ? Joining : NoServer;
