// Both armies, unit by unit. It is also how a keyboard or a screen reader gets at the table.
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../../base/icon";
import { t } from "../../../base/messages";
import type { SideId } from "../../../protocol";
import { mayDelegate, openTasks, TaskLink } from "../../../shell/advice/task-list";
import { contingentOf } from "../../../shell/battle/colours";
import { eventNews } from "../../../shell/battle/log-words";
import { EventNumbers } from "../../../shell/battle/terms-list";
import { commandWear, WearBar } from "../../../shell/battle/wear";
import { Flag } from "../../../shell/flag";
import { openMenu } from "../../../shell/frame/game-menu";
import { type Army, cohesionName, doingOf, standingOf } from "../board/army";
import { arrivalWords } from "../board/arrivals";
import { CohesionGlyph, FormationGlyph, SignIcon } from "../board/symbols";
import type { UnitSpec, View } from "../protocol";
import type { Controller } from "./controller";

const PIPS = [0, 1, 2];

function Row({ controller, view, spec }: { controller: Controller; view: View; spec: UnitSpec }) {
  const { army, selection, preview } = controller;
  const { id } = spec;
  const unit = view.units[id];
  const chosen = selection.value.includes(id);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  if (!unit) return null;
  const present = unit.presence === "present";
  const marker = doingOf(view, id);
  const wanted = !marker && view.own[id]?.free && controller.session.commands(id) && view.phase !== "deploy";
  const contingent = contingentOf(army.scenario, id);
  const foreign = contingent && contingent !== contingentOf(army.scenario, spec.brigade ?? "");
  const doing = !present
    ? unit.presence === "awaited"
      ? arrivalWords(army, view, id)
      : t(`aigles.presence.${unit.presence}`)
    : unit.melee.length > 0
      ? t("aigles.in-melee")
      : marker
        ? army.markerInWords(marker)
        : wanted
          ? t(`aigles.unmarked.${view.phase}`)
          : "";
  const warned = (preview.value?.units[id]?.warnings.length ?? 0) > 0 && view === controller.view && !unit.draws_off;
  return (
    <li ref={row}>
      <button
        type="button"
        class={`ag-row ${army.tone(id)}`}
        data-unit={id}
        disabled={!present}
        aria-pressed={chosen}
        onClick={({ shiftKey }) =>
          shiftKey ? controller.press({ point: unit, piece: id }, true) : controller.find([id])
        }
      >
        <FormationGlyph formation={unit.formation} branch={army.branch(id)} />
        <span class="ag-who">
          <b>
            {foreign && <Flag about={army.about} side={spec.side} contingent={contingent} width={14} />} {army.name(id)}
          </b>
          <small class={wanted ? "wanted" : warned ? "warned" : ""}>
            {warned && <Icon name="warning" size={12} />}
            {doing} <WearBar wear={commandWear(army.scenario, view, id)} />
          </small>
        </span>
        <span class="ag-strength">
          <span class="unseen">{t("aigles.roster.figures")} </span>
          <b>{unit.figures}</b>/{spec.figures}
          <i style={{ "--share": unit.men / spec.men }} />
        </span>
        <span class={`ag-cohesion ${unit.cohesion}`}>
          {present && <CohesionGlyph cohesion={unit.cohesion} />}
          {present && cohesionName(unit.cohesion)}
        </span>
        <span class="ag-fatigue" role="img" aria-label={t("aigles.fatigue.count", { count: unit.fatigue })}>
          {PIPS.map((pip) => (
            <i key={pip} class={pip < unit.fatigue ? "full" : ""} />
          ))}
        </span>
      </button>
      {!spec.brigade && <TaskLink session={controller.session} command={id} />}
    </li>
  );
}

function BrigadeHeading({ controller, view, id }: { controller: Controller; view: View; id: string }) {
  const { army, session } = controller;
  const side = army.side(id);
  const present = controller.comrades(army.brigades.find((brigade) => brigade.id === id)?.units[0] ?? "");
  const [contingent, colour] = [contingentOf(army.scenario, id), army.brigadeColour(id)];
  const standing = standingOf(view, id);
  return (
    <h3 class="eyebrow ag-heading ag-brigade">
      {colour && <i style={{ background: colour }} />}
      {contingent && <Flag about={army.about} side={side} contingent={contingent} width={16} />}
      <span>{army.name(id)}</span>
      {standing === "fighting" ? (
        <WearBar wear={commandWear(army.scenario, view, id)} />
      ) : (
        <b class="bad">{t(`aigles.standing.${standing}`)}</b>
      )}
      {side === session.side.value && present.length > 1 && (
        <button type="button" class="link" data-brigade={id} onClick={() => controller.find(present)}>
          {t("aigles.roster.all")}
        </button>
      )}
    </h3>
  );
}

/** A19: the events whose numbers or sky apply now. */
function InForce({ army: { scenario }, view: { battle } }: { army: Army; view: View }) {
  const events = scenario.terms?.events.filter(({ id, numbers }) => numbers && battle?.in_force.includes(id)) ?? [];
  return (
    <>
      {events.map((event) => (
        <p key={event.id} class="ag-in-force">
          <b>
            {t(event.lasts ? "aigles.in-force.until" : "aigles.in-force", {
              turn: (battle?.happened[event.id] ?? 0) + event.lasts - 1,
            })}
          </b>{" "}
          {eventNews(scenario, event)}
          <EventNumbers scenario={scenario} event={event} />
        </p>
      ))}
    </>
  );
}

export function Roster({ controller, side }: { controller: Controller; side: SideId }) {
  const { army, animator, session, selection } = controller;
  const view = animator.during(controller.view);
  const { units, officers } = army.scenario;
  const brigades = army.brigades.filter((one) => one.side === side).map(({ id }) => id);
  const fighting = brigades.filter((id) => standingOf(view, id) === "fighting");
  const groups = [...fighting, null, ...brigades.filter((id) => !fighting.includes(id))]
    .map((brigade) => ({ brigade, specs: units.filter((unit) => unit.side === side && unit.brigade === brigade) }))
    .filter(({ specs }) => specs.some(({ id }) => id in view.units));
  const { men_gone = 0, breaks_at = 0 } = view.points[side] ?? {};
  return (
    <div class="ag-roster" data-shuts-sheet>
      <InForce army={army} view={view} />
      <p class="muted">{t("aigles.roster.breaks", { gone: men_gone, breaks: breaks_at })}</p>
      {side === session.side.value && !session.handedOver.value && !view.result && view.phase !== "deploy" && (
        <button type="button" class="link ag-presets" onClick={openMenu("instructions")}>
          {t("aigles.presets")}
        </button>
      )}
      {side === session.side.value && mayDelegate(session) && (
        <button type="button" class="link ag-delegate" onClick={openTasks(session)}>
          {t("aigles.delegate.link")}
        </button>
      )}
      <p class="ag-columns" aria-hidden="true">
        {["unit", "figures", "cohesion", "fatigue"].map((column) => (
          <span key={column}>{t(`aigles.roster.${column}`)}</span>
        ))}
      </p>
      {groups.map(({ brigade, specs }) => (
        <section key={brigade}>
          {brigade && <BrigadeHeading controller={controller} view={view} id={brigade} />}
          {brigade && <TaskLink session={session} command={brigade} />}
          {!brigade && groups.length > 1 && <h3 class="eyebrow ag-heading">{t("aigles.roster.others")}</h3>}
          <ul class="plain">
            {specs.map((spec) => (
              <Row key={spec.id} controller={controller} view={view} spec={spec} />
            ))}
          </ul>
        </section>
      ))}
      <div class="ag-chips">
        {officers
          .filter(({ id }) => army.side(id) === side && view.officers[id]?.at)
          .map(({ id }) => (
            <button
              key={id}
              type="button"
              data-officer={id}
              aria-pressed={selection.value.includes(id)}
              onClick={() => controller.find([id])}
            >
              <SignIcon sign="officer" size={14} /> {army.short(id)}
            </button>
          ))}
      </div>
    </div>
  );
}
