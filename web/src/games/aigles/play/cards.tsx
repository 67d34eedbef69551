// The cards at the head of the panel: the selected piece, and the hint.
import "./hint.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../../base/announcer";
import { Icon } from "../../../base/icon";
import { local, rich, t } from "../../../base/messages";
import { TaskLink } from "../../../shell/advice/task-list";
import { reasonInWords } from "../../../shell/advice/words";
import { contingentOf } from "../../../shell/battle/colours";
import { commandWear, WearBar } from "../../../shell/battle/wear";
import { Flag } from "../../../shell/flag";
import { holdersOf } from "../../../shell/player-names";
import { RuleLink } from "../../../shell/rule-book/rule-book";
import { type Army, choiceOf, cohesionName, formationName, periodsInWords } from "../board/army";
import { terrainAt, terrainInWords } from "../board/ground";
import { SignIcon } from "../board/symbols";
import type { UnitState } from "../protocol";
import { Attention, callsOf } from "./attention";
import { Card } from "./card";
import type { Controller } from "./controller";
import { DelegateLink } from "./delegating";
import { DeployChoices } from "./deploying";
import type { Draft } from "./drafts";
import { type HintLine, hintLine } from "./hint";
import { followTool, mayLeave } from "./keys";
import { Halted, LongMove } from "./long-move";
import { Markers, Objections, Outlook, Unanswered } from "./marker-card";
import { ObjectivesCard } from "./objectives-card";
import { NewOrder, Orders } from "./orders";

/** What keeps a unit from a free choice, each with its rule. */
function troublesOf(
  army: Army,
  { melee, compelled, changing, halted, draws_off }: UnitState,
): [ComponentChildren, string][] {
  const troubles: ([ComponentChildren, string] | null | false)[] = [
    melee.length > 0 && [
      rich("aigles.state.melee", { enemy: melee.map(({ enemy }) => army.short(enemy)).join(", ") }),
      "A11.3",
    ],
    compelled && [rich("aigles.state.compelled", { kind: compelled }), "A12.3"],
    changing && [
      rich("aigles.state.changing", { marker: t(`aigles.form.${changing.to}`), time: periodsInWords(changing.left) }),
      "A2.2",
    ],
    draws_off && [rich("aigles.state.draws-off"), "A17.3"],
    halted && [rich("aigles.state.halted"), "A12.3"],
  ];
  return troubles.filter((trouble) => !!trouble);
}

function Facts({ controller, id, unit }: { controller: Controller; id: string; unit: UnitState }) {
  const { army, view } = controller;
  const own = view.own[id];
  const traits = army.unit(id)?.traits.map((trait) => local(army.scenario.traits[trait] ?? {}) || trait) ?? [];
  const terrain = terrainAt(army, unit);
  const facts = [
    t("aigles.strength", { figures: unit.figures, men: unit.men }),
    unit.cohesion !== "formed" && cohesionName(unit.cohesion),
    unit.fatigue > 0 && t("aigles.fatigue.count", { count: unit.fatigue }),
    ...traits,
  ];
  return (
    <div class="ag-facts">
      <p>
        {facts.filter(Boolean).join(" · ")}
        {own && [" · ", rich("aigles.under", { order: army.orderInWords(own.order) })]}
      </p>
      {terrain && <p>{terrainInWords(army, view, terrain)}</p>}
      {own?.message && (
        <p>
          {rich("aigles.message", {
            order: army.orderInWords(own.message.order),
            officer: army.short(own.message.officer),
          })}{" "}
          {controller.mayOrder.value && (
            <button type="button" class="link" onClick={() => controller.act(`cancel ${id}`)}>
              {t("aigles.message.cancel")}
            </button>
          )}
        </p>
      )}
      {own?.charged_by && own.default_reaction && (
        <p>
          {rich("aigles.state.charged", {
            enemy: army.name(own.charged_by),
            marker: army.markerInWords(own.default_reaction),
          })}
        </p>
      )}
      {troublesOf(army, unit).map(([text, rule], line) => (
        <p key={line}>
          {text} <RuleLink rule={rule} />
        </p>
      ))}
    </div>
  );
}

/** Whose it is, and how near its command is to being spent. */
function Belonging({ controller: { army, view }, id, named }: { controller: Controller; id: string; named: boolean }) {
  const command = army.commandOf(id);
  const [contingent, wear] = [contingentOf(army.scenario, id), commandWear(army.scenario, view, command)];
  if (!contingent && !wear) return null;
  return (
    <p class="ag-facts ag-belonging">
      {contingent && <Flag about={army.about} side={contingent.side} contingent={contingent} width={17} />}
      {named && command !== id ? army.short(command) : contingent && local(contingent.name)}
      <WearBar wear={wear} worded />
    </p>
  );
}

/** In a game of teams, who commands a piece that is not the player's own. */
function Owner({ controller: { session, army, view }, id }: { controller: Controller; id: string }) {
  const [table, owner] = [session.participants.table.value, view.team?.owners[id]];
  if (!table.team_seats || owner === undefined || session.commands(id)) return null;
  return <p class="ag-facts">{rich("team.owner", { name: holdersOf(army.about, table, [owner])[0] })}</p>;
}

function UnitCard({ controller, units }: { controller: Controller; units: string[] }) {
  const { army, view } = controller;
  const [ordering, setOrdering] = useState(false);
  const [id = ""] = units;
  const unit = units.length === 1 ? view.units[id] : undefined;
  const comrades = controller.comrades(id);
  const brigade = army.brigadeOf(id);
  const whole = units.length === comrades.length && comrades.every((one) => units.includes(one));
  const title = unit
    ? army.name(id)
    : whole && brigade
      ? army.name(brigade.id)
      : t("aigles.units", { count: units.length });
  const aside = unit
    ? `${t(`aigles.status.${army.unit(id)?.status}`)}, ${formationName(unit.formation).toLowerCase()}`
    : whole
      ? t("aigles.units", { count: units.length })
      : "";
  const marked = units.filter((one) => view.own[one]?.free && choiceOf(view, one));
  const commanding = controller.commanding.value;
  // The computer carries a delegated unit's march on.
  const isLaidAgain = (one: string) => controller.session.delegation.has(one) && !choiceOf(view, one)?.onward;
  useEffect(() => announce(`${title}. ${aside}`), [units.join()]);
  return (
    <Card title={title} aside={aside} onClose={() => controller.select([])}>
      {(unit || whole) && <Belonging controller={controller} id={id} named={!!unit} />}
      <Owner controller={controller} id={id} />
      {unit && <Facts controller={controller} id={id} unit={unit} />}
      {(unit || whole) && <TaskLink session={controller.session} command={army.commandOf(id)} />}
      {commanding &&
        (controller.deploying ? <DeployChoices controller={controller} /> : <Markers controller={controller} />)}
      {commanding && (
        <div class="ag-links">
          {comrades.length > 1 && !whole && (
            <button type="button" onClick={() => controller.select(comrades)}>
              <SignIcon sign="group" size={15} /> {t("aigles.brigade")}
            </button>
          )}
          {view.phase === "markers" && (
            <button type="button" aria-expanded={ordering} onClick={() => setOrdering(!ordering)}>
              <SignIcon sign="officer" size={15} /> {t("aigles.orders")}
            </button>
          )}
          <DelegateLink controller={controller} units={units} />
          {mayLeave(controller) && (
            <button
              type="button"
              data-marker="leave"
              title={t("aigles.marker.leave.help")}
              onClick={() => controller.leave()}
            >
              <SignIcon sign="leave" size={15} /> {t("aigles.marker.leave")}
            </button>
          )}
          {marked.length > 0 && (
            <button type="button" onClick={() => controller.act(marked.map((one) => `clear ${one}`))}>
              <Icon name="close" size={14} /> {t("aigles.clear")}
            </button>
          )}
        </div>
      )}
      {commanding && ordering && view.phase === "markers" && <Orders controller={controller} units={units} />}
      {!commanding && controller.mayOrder.value && (
        <div class="ag-orders">
          <NewOrder controller={controller} units={units} />
        </div>
      )}
      {commanding && <Halted controller={controller} />}
      {commanding && !units.every(isLaidAgain) && <LongMove controller={controller} />}
      <Objections controller={controller} />
      <Unanswered controller={controller} />
      <Outlook controller={controller} />
    </Card>
  );
}

function OfficerCard({ controller, id }: { controller: Controller; id: string }) {
  const { army, view, tool } = controller;
  const { charisma, command, range } = army.officer(id) ?? {};
  const { with: unit, orders_left } = view.officers[id] ?? {};
  return (
    <Card title={army.name(id)} aside={t("aigles.officer")} onClose={() => controller.select([])}>
      <Owner controller={controller} id={id} />
      <div class="ag-facts">
        <p>
          {t("aigles.officer.facts", { charisma, command, range })} <RuleLink rule="A13.1" />
        </p>
        {orders_left !== undefined && <p>{t("aigles.officer.orders", { count: orders_left })}</p>}
        {unit && <p>{rich("aigles.officer.with", { unit: army.name(unit) })}</p>}
      </div>
      {controller.commanding.value && !controller.deploying && (
        <div class="ag-chips">
          <button type="button" aria-pressed={!tool.value} onClick={() => controller.arm(null)}>
            {t("aigles.officer.ride")}
          </button>
          <button
            type="button"
            aria-pressed={!!tool.value}
            onClick={({ detail }) => {
              controller.arm({ kind: "join" });
              if (detail === 0) followTool(controller);
            }}
          >
            {t("aigles.officer.join")}
          </button>
        </div>
      )}
      <Objections controller={controller} />
    </Card>
  );
}

function HintCard({ controller, hint }: { controller: Controller; hint: Draft }) {
  const { army, view } = controller;
  const offered = hint.commands.length > 0;
  const lines = (hint.preview?.commands ?? []).map((command) => hintLine(army, view, command));
  const inWords = ({ piece, words }: HintLine) => [<b key="">{army.short(piece)}</b>, " ", words];
  const list = (some: HintLine[], kind = "") =>
    some.length > 0 && (
      <ul class={`plain ${kind}`}>
        {some.map((line, index) => (
          <li key={index}>{inWords(line)}</li>
        ))}
      </ul>
    );
  const why = offered && hint.reason && reasonInWords(army.scenario, hint.reason);
  useEffect(
    () => announce([t("aigles.hint.title"), why && `. ${why}`, lines.map((line) => [". ", inWords(line)])]),
    [hint],
  );
  return (
    <Card kind="ag-hint" title={t("aigles.hint.title")} onClose={() => controller.dismiss()}>
      {!offered && <p class="ag-facts">{t("aigles.hint.none")}</p>}
      {why && <p class="reason">{why}</p>}
      {list(lines.filter(({ isMarker }) => isMarker))}
      {list(
        lines.filter(({ isMarker }) => !isMarker),
        "ag-hinted-orders",
      )}
      {offered && (
        <button type="button" class="button primary" onClick={() => controller.act(hint.commands)}>
          {t("aigles.hint.take")}
        </button>
      )}
    </Card>
  );
}

export function Cards({ controller }: { controller: Controller }) {
  const { army, session, animator, selection, hint, objections } = controller;
  const [id] = selection.value;
  const go = `${session.side.value} ${controller.view.turn}`;
  const [closedIn, close] = useState("");
  if (session.curtain.value || animator.animation.value) return null;
  if (hint.value) return <HintCard controller={controller} hint={hint.value} />;
  if (id)
    return army.officer(id) ? (
      <OfficerCard controller={controller} id={id} />
    ) : (
      <UnitCard controller={controller} units={selection.value} />
    );
  if (objections.value.length > 0) {
    return (
      <Card
        title={t(controller.deploying ? "aigles.deploy.reset" : "aigles.repeat")}
        onClose={() => controller.select([])}
      >
        <Objections controller={controller} />
      </Card>
    );
  }
  const calls = closedIn === go ? [] : callsOf(controller);
  if (calls.length > 0) return <Attention controller={controller} calls={calls} onClose={() => close(go)} />;
  return <ObjectivesCard controller={controller} />;
}
