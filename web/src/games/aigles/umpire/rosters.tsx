import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../base/choice";
import { listOf, local, percent, t } from "../../../base/messages";
import { Flag, sideClass } from "../../../shell/flag";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { openTool } from "./commit";
import type { Army, Unit } from "./protocol";
import type { Umpire } from "./words";
import { armyName, isPresent, unitOf, word } from "./words";

/** Each with whether it is bad news. */
function tagsOf(session: Umpire, unit: Unit): [string | false | null, boolean][] {
  if (unit.presence === "awaited") return [[t("umpire.state.awaited", { turn: unit.arrives }), false]];
  if (!isPresent(unit)) return [[word("presence", unit.presence), true]];
  const { changing, dispatch, melee } = unit;
  const enemies = listOf(melee.map(({ enemy }) => local(unitOf(session, enemy)?.name ?? {})));
  return [
    [unit.nerve !== "steady" && word("nerve", unit.nerve), true],
    [unit.cohesion !== "formed" && word("cohesion", unit.cohesion), unit.cohesion !== "disorganised"],
    [unit.caught && t("umpire.state.caught"), true],
    [unit.fatigue > 0 && `${t("umpire.fatigue")} ${unit.fatigue}`, false],
    [changing && t("umpire.state.changing", { to: word("formation", changing.to), periods: changing.left }), false],
    [melee.length > 0 && t("umpire.state.fighting", { enemies }), false],
    [unit.charging && t("umpire.state.charged"), false],
    [unit.fired && t("umpire.state.fired"), false],
    [dispatch && t("umpire.state.dispatch", { order: word("order", dispatch) }), false],
    [session.view.value.due.some((due) => due.unit === unit.id && due.causes) && t("umpire.state.due"), true],
  ];
}

export function UnitLine({ session, unit }: { session: Umpire; unit: Unit }) {
  const kind = [word("status", unit.status), word("arm", unit.arm), word("formation", unit.formation)];
  return (
    <>
      <span class="unit-name">
        <b>{local(unit.name)}</b>
        <small class="muted">{[...kind, word("order", unit.order)].join(" · ")}</small>
      </span>
      <span class="unit-strength">
        <span>
          <b>{unit.figures}</b> {t("umpire.of-figures", { count: unit.full_figures })}
        </span>
        <span class={`gauge ${sideClass(session.scenario.about, unit.side)}`}>
          <i style={{ width: `${(100 * unit.men) / unit.full_men}%` }} />
        </span>
        <small class="muted">
          {t("umpire.men.count", { count: unit.men })}
          {unit.men < unit.full_men && ` (−${unit.full_men - unit.men})`}
        </small>
      </span>
      <span class="tags">
        {tagsOf(session, unit).map(
          ([text, bad]) =>
            text && (
              <span key={text} class={bad ? "state bad" : "state"}>
                {text}
              </span>
            ),
        )}
      </span>
    </>
  );
}

export function Broken({ army }: { army: Army }) {
  return army.broken ? (
    <p class="note danger">
      {t("umpire.broken", { army: local(army.name) })} <RuleLink rule="A15" />
    </p>
  ) : null;
}

function Roster({ session, army, onEdit }: { session: Umpire; army: Army; onEdit(): void }) {
  const { side } = army;
  const units = session.view.value.units.filter((unit) => unit.side === side);
  const brigadeOf = (unit: Unit) => local(unit.brigade ?? {});
  const brigades = [...new Set(["", ...units.map(brigadeOf)])];
  return (
    <section class="roster">
      <header>
        <span aria-hidden="true">
          <Flag about={session.scenario.about} side={side} />
        </span>
        <h2>{local(army.name)}</h2>
        {army.men > 0 && <small class="muted">{t("umpire.gone", { share: percent(army.men_gone / army.men) })}</small>}
      </header>
      <Broken army={army} />
      {units.length > 0 && (
        <div class="card">
          {brigades.map((brigade) => (
            <Fragment key={brigade}>
              {brigade && <h3 class="eyebrow">{brigade}</h3>}
              {units
                .filter((unit) => brigadeOf(unit) === brigade)
                .map((unit) => (
                  <button
                    key={unit.id}
                    type="button"
                    class={isPresent(unit) ? "unit-line" : "unit-line absent"}
                    onClick={() => openTool(session, { kind: "unit", unit: unit.id })}
                  >
                    <UnitLine session={session} unit={unit} />
                  </button>
                ))}
            </Fragment>
          ))}
        </div>
      )}
      {session.myGo.value && (
        <div class="row">
          {["enlist", "army"].map((kind) => (
            <button
              key={kind}
              type="button"
              class={kind === "enlist" && units.length === 0 ? "button primary" : "button"}
              onClick={() => {
                onEdit();
                openTool(session, { kind, side });
              }}
            >
              {t(`umpire.tool.${kind}`)}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** With more units than this, the second army would be out of sight, so one is shown at a time. */
const FEW = 8;

export function Rosters({ session }: { session: Umpire }) {
  const { armies, units } = session.view.value;
  const [shown, setShown] = useState(armies[0]?.side ?? "");
  const both = units.length <= FEW;
  return (
    <>
      {!both && (
        <Choice
          kind="segments army-switch"
          legend={word("pane", "rosters")}
          value={shown}
          choices={armies.map((army) => army.side)}
          label={(side) => armyName(session, side)}
          onChange={setShown}
        />
      )}
      {armies.map(
        (army) =>
          (both || army.side === shown) && (
            <Roster key={army.side} session={session} army={army} onEdit={() => setShown(army.side)} />
          ),
      )}
    </>
  );
}
