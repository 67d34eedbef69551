// The deployment's part of the table, of a unit's card and of the buttons.
import { Icon } from "../../../base/icon";
import { t } from "../../../base/messages";
import { ActionButton } from "../../../shell/action-button";
import { formationName } from "../board/army";
import { FormationGlyph, SignIcon } from "../board/symbols";
import type { Formation } from "../protocol";
import type { Controller } from "./controller";
import { bodyOf, deployCommands, movedTo, offeredPostings, postingsOf, reformed } from "./deployment";
import { Ghost } from "./plans";

/** Where the selection would stand, in red if it may not. */
export function DeployGhosts({ controller: { army, view, selection, aim, draft } }: { controller: Controller }) {
  if (!aim.value) return null;
  const refused = !!draft.value?.objections.length;
  return (
    <g class="ag-plans" pointer-events="none">
      {movedTo(postingsOf(army, view, selection.value), aim.value).map(
        ({ id, pose }) => pose.width > 0 && <Ghost key={id} pose={pose} kind={refused ? "risky" : ""} />,
      )}
    </g>
  );
}

const FORMATIONS: Formation[] = ["line", "column", "march-column", "square", "open-order", "limbered", "unlimbered"];
/** In degrees. */
const TURN = 15;

export function DeployChoices({ controller }: { controller: Controller }) {
  const { army, view, selection } = controller;
  const postings = postingsOf(army, view, selection.value);
  const body = bodyOf(postings);
  if (!body) return <p class="ag-facts">{t("aigles.deploy.fixed")}</p>;
  const formations = FORMATIONS.filter((one) => postings.some(({ id }) => view.own[id]?.forms[one] !== undefined));
  const isIn = (formation: Formation) =>
    postings.every(({ id }) => view.units[id]?.formation === formation || view.own[id]?.forms[formation] === undefined);
  return (
    <>
      <div class="ag-forms ag-deploy-forms">
        {formations.map((formation) => (
          <button
            key={formation}
            type="button"
            data-formation={formation}
            aria-pressed={isIn(formation)}
            onClick={() => controller.act(deployCommands(army, reformed(army, view, postings, formation)))}
          >
            <FormationGlyph formation={formation} />
            <b>{formationName(formation)}</b>
          </button>
        ))}
      </div>
      <div class="ag-chips">
        {Object.entries({ left: -TURN, about: 180, right: TURN }).map(([name, turn]) => (
          <button key={name} type="button" data-turn={name} onClick={() => controller.turnInPlace(turn)}>
            {t(`aigles.deploy.turn.${name}`)}
          </button>
        ))}
      </div>
    </>
  );
}

export function DeployButtons({ controller }: { controller: Controller }) {
  const { army, view, session } = controller;
  const active = controller.active.value;
  const offered = offeredPostings(army, session.side.value).filter(({ id }) => session.commands(id));
  const asOffered = offered.every(({ id, pose, formation }) => {
    const now = postingsOf(army, view, [id])[0]?.pose ?? pose;
    return (
      now.x === pose.x && now.y === pose.y && now.facing === pose.facing && view.units[id]?.formation === formation
    );
  });
  const changed = active && !asOffered;
  return (
    <>
      <ActionButton
        kind="compact ag-tool ag-terse"
        title={t("aigles.undo.help")}
        enabled={view.can_undo}
        onClick={() => controller.undo()}
      >
        <Icon name="undo" /> <span>{t("aigles.undo")}</span>
      </ActionButton>
      <ActionButton
        kind="compact ag-tool"
        title={t("aigles.deploy.reset.help")}
        enabled={changed}
        onClick={() => controller.act(deployCommands(army, offered))}
      >
        <SignIcon sign="repeat" /> <span>{t("aigles.deploy.reset")}</span>
      </ActionButton>
      <ActionButton kind="primary ag-seal" enabled={active} onClick={() => controller.seal()}>
        <Icon name="lock" size={16} /> {t(changed ? "aigles.deploy.seal" : "aigles.deploy.accept")}
      </ActionButton>
    </>
  );
}
