// Picks what stands at the top of the side panel.
import { useEffect } from "preact/hooks";
import { announce, plainText } from "../../../base/announcer";
import { Icon } from "../../../base/icon";
import { t } from "../../../base/messages";
import type { Reason } from "../../../protocol";
import { reasonInWords } from "../../../shell/advice/words";
import { smallScreen } from "../../../shell/small-screen";
import { ObjectivesCard, PieceCard } from "../board/inspector";
import { type Action, actionInWords, isAttack } from "./actions";
import type { Controller } from "./controller";
import { OddsCard } from "./odds-card";
import { pieceAt } from "./options";
import { OrdersCard } from "./orders-card";

function HintCard({ controller, hint }: { controller: Controller; hint: Action & { reason?: Reason } }) {
  const words = actionInWords(controller.roster, hint);
  const why = hint.reason && reasonInWords(controller.roster.scenario, hint.reason);
  const spoken = `${t("caricat.hint")}: ${plainText(words)}${why ? `. ${why}` : ""}`;
  useEffect(() => announce(spoken), [spoken]);
  return (
    <section class="card hint" aria-label={t("caricat.hint")}>
      <Icon name="hint" size={22} />
      <div>
        <h2 class="eyebrow">{t("caricat.hint")}</h2>
        <p>{words}</p>
        {why && <p class="reason">{why}</p>}
      </div>
      <button type="button" class="button" onClick={() => controller.choose(hint)}>
        {t("caricat.hint.follow")}
      </button>
    </section>
  );
}

/** On a small screen a card resizes the board, which must not happen under a mouse that is only passing. */
const isAsked = ({ pinned, device }: Controller): boolean =>
  !smallScreen.value || pinned.value !== null || device.value === "keyboard";

const givesOrders = ({ session }: Controller): boolean => session.view.value.step === "orders" && session.myGo.value;

/** One of the tall cards is showing. */
export function needsRoom(controller: Controller): boolean {
  const chosen = isAsked(controller) && controller.option.value;
  return givesOrders(controller) || (!!chosen && isAttack(chosen.next ?? chosen.action));
}

function MainCard({ controller }: { controller: Controller }) {
  const { roster, session, animator, spot, option, offered, current, noticed } = controller;
  const view = session.view.value;
  const asked = isAsked(controller);
  const chosen = asked ? option.value : undefined;
  const odds = chosen && controller.odds(chosen);
  if (chosen && odds) {
    const attack = chosen.next ?? chosen.action;
    const movers = new Set(
      offered.value
        .filter((action) => action.verb === "move" && action.piece !== attack.piece)
        .map(({ piece }) => piece),
    );
    return (
      <OddsCard
        roster={roster}
        view={view}
        attack={attack}
        odds={odds}
        afterMove={!isAttack(chosen.action)}
        unmoved={movers.size}
      />
    );
  }
  const pointed = asked && spot.value ? pieceAt(view, spot.value) : undefined;
  if (givesOrders(controller)) {
    const piece = pointed && <PieceCard roster={roster} view={view} id={pointed} kind="" />;
    // A small screen has room for one card, and only a press on a piece takes it from the orders.
    if (smallScreen.value && piece && controller.pinned.value && !chosen) return piece;
    return (
      <>
        <OrdersCard controller={controller} />
        {!smallScreen.value && piece}
      </>
    );
  }
  const deciding = view.step === "withdraw" ? view.pending?.defender : view.pending?.attacker;
  const id = pointed ?? noticed.value ?? current.value ?? deciding ?? view.active;
  // A phone has room for a card only when the player asks for it.
  if (id) return <PieceCard roster={roster} view={view} id={id} kind={pointed && !chosen ? "" : "idle"} />;
  return <ObjectivesCard roster={roster} view={view} onShow={(hex) => animator.show([hex])} />;
}

export function Cards({ controller }: { controller: Controller }) {
  const hint = controller.hint.value;
  return (
    <>
      {hint && <HintCard controller={controller} hint={hint} />}
      <MainCard controller={controller} />
    </>
  );
}
