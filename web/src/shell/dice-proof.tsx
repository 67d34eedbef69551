// The seed's hash while a game goes on, and the check of its dice once it is over.
import "./dice-proof.css";
import { Dialog } from "../base/dialog";
import { Icon } from "../base/icon";
import { rich, t } from "../base/messages";
import { witnessAfter, witnessOf } from "../client/dice/witness";
import type { Session } from "../client/session";
import type { Table } from "../protocol";
import { explain } from "./errors";
import { useLoaded } from "./loading";

export function Commitment({ game, table }: { game: string; table: Table }) {
  const hash = witnessOf(game)?.commitment ?? table.dice?.commitment;
  if (!hash) return null;
  return (
    <p class="commitment muted">
      <Icon name="dice" size={15} /> {t("dice.commitment")} <code>{hash}</code>
    </p>
  );
}

async function check({ id, seat, seats, scenario, restores }: Session) {
  const record = await seat.request("/record");
  // Only now that the server has answered: a browser does not try again for a part that failed to load.
  const { flawIn, flawAgainst, restoresIn, tallyOf } = await import("../client/dice/verify");
  const witness = witnessAfter(id, restores);
  const sides = scenario.about.sides.map((side) => side.id);
  const held = [...seats.keys()];
  const flaw = flawIn(record) ?? (witness && flawAgainst(record, witness, sides, held));
  const contributed = held.some((side) => witness?.own[side]);
  const since = !witness ? "never" : witness.early && contributed ? "contributed" : "noted";
  return {
    flaw,
    since,
    seed: record.seed,
    ...tallyOf(record),
    restores: Math.max(restoresIn(record), restores.length),
  };
}

/** For a finished game. */
export function Proof({ session, open }: { session: Session; open?: boolean }) {
  const { value, error } = useLoaded(() => check(session), [session]);
  if (!value) {
    const words = error ? t("dice.unchecked", { reason: explain(error).text }) : t("dice.checking");
    return <p class="muted">{words}</p>;
  }
  const { flaw, since, seed, drawn, given, restores } = value;
  if (flaw) {
    return (
      <p class="note danger" role="alert">
        {rich("dice.failed", { reason: t(`dice.flaw.${flaw.kind}`, { entry: flaw.entry }) })}
      </p>
    );
  }
  return (
    <details class="proof" open={open}>
      <summary>
        <Icon name="check" size={16} /> {t("dice.verified", { drawn })}
        {given > 0 && ` ${t("dice.given", { given })}`}
        {restores > 0 && ` ${t("dice.restored", { restores })}`}
      </summary>
      <p>{t(`dice.proves.${since}`)}</p>
      {restores > 0 && <p>{t("dice.restored.help")}</p>}
      <p>{t("dice.limits")}</p>
      <Commitment game={session.id} table={session.participants.table.value} />
      {seed && (
        <p class="commitment muted">
          {t("dice.seed")} <code>{seed}</code>
        </p>
      )}
    </details>
  );
}

export function DiceTrust({ session, onClose }: { session: Session; onClose(): void }) {
  const { dice, started } = session.participants.table.value;
  const contributed = !started || Object.values(dice?.contributions ?? {}).some(Boolean);
  return (
    <Dialog title={t("dice.title")} onClose={onClose}>
      {session.view.value.result ? (
        <Proof session={session} open />
      ) : (
        <div class="stack">
          <p>{t(contributed ? "dice.how" : "dice.how.alone")}</p>
          <Commitment game={session.id} table={session.participants.table.value} />
          {session.ownDice && <p class="note">{t("dice.own")}</p>}
          <p>{t("dice.limits")}</p>
        </div>
      )}
    </Dialog>
  );
}
