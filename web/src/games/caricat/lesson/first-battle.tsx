// The guided first battle of Caricat: puts the advice into words, and points at what to press.
import { useEffect, useState } from "preact/hooks";
import { hasMessage, rich, t } from "../../../base/messages";
import { justPressed } from "../../../base/presses";
import { hexAt, hexCentre } from "../../../map";
import type { Hex } from "../../../protocol";
import { Coach } from "../../../shell/coach/coach";
import type { Circle, Goal, Step, Steps, Target } from "../../../shell/coach/lesson";
import { leaderOffset } from "../board/position";
import { hexOf, orderName } from "../board/roster";
import { isAttack } from "../play/actions";
import type { Controller, Device } from "../play/controller";
import type { AttackKind } from "../protocol";
import { type Advice, Adviser } from "./advice";

const RULES: Record<string, string> = {
  welcome: "C14.2",
  counter: "C2.1",
  order: "C4.1",
  "order-back": "C4.1",
  "order-failed": "C4.1",
  "keep-order": "C7.6",
  "dig-in": "C7.2",
  activate: "C5.1",
  "activate-again": "C5.1",
  stuck: "C7.2",
  move: "C7.5",
  "move-rest": "C7.8",
  owed: "C7.8",
  close: "C6.4",
  leader: "C5.4",
  fire: "C8.1",
  fired: "C2.2",
  melee: "C9.2",
  fought: "C9.3",
  press: "C5.5",
  storm: "C9.2",
  "owed-melee": "C7.7",
  follow: "C9.4",
  done: "C5.5",
  cavalry: "C5.2",
  "cavalry-failed": "C5.2",
  ride: "C10.1",
  charge: "C10.1",
  charged: "C10.2",
  withdraw: "C10.3",
  pass: "C5.3",
  recovery: "C13",
  seize: "C14.1",
  taken: "C14.1",
  hold: "C14.3",
};

/** A board this wide shows the whole ground at a size that can be read. */
const ROOMY = 760;

type Values = Parameters<typeof rich>[1];

const ring = (hex: Hex | null): Circle[] => (hex ? [{ ...hexCentre(hex), radius: 40 }] : []);

function note(id: string, values: Values = {}, targets: Target[] = []): Step {
  return {
    id,
    title: t(`caricat-lesson.${id}`),
    text: rich(`caricat-lesson.${id}.text`, values),
    rule: RULES[id],
    targets,
  };
}

function pieceRing({ session }: Controller, id: string): Circle[] {
  const view = session.view.value;
  const hex = hexOf(view, id);
  if (!hex || view.units[id]) return ring(hex);
  const [centre, offset] = [hexCentre(hex), leaderOffset(view, id, hex)];
  return [{ x: centre.x + offset.x, y: centre.y + offset.y, radius: 24 }];
}

/** The task and what it points at. A choice that has opened on the board comes before the hex that opened it. */
function gesture(controller: Controller, { topic, action }: Advice): [string, Target[]] {
  const { text, verb, piece, target, hex } = action;
  const choice = (start: string) => `.bubble.pinned [data-action^="${start}"]`;
  const onBoard = verb === "move" || isAttack(action);
  const button = `button[data-action="${text}"]`;
  // While another piece's card hides the orders, pressing the leader offers them too.
  if (verb === "order") return [verb, [button, ...pieceRing(controller, piece)]];
  if (!onBoard) return [topic === "cavalry" ? "cavalry" : verb, [button]];
  if (controller.current.value !== piece)
    return ["select", [choice(`select ${piece}`), ...pieceRing(controller, piece)]];
  if (verb === "move") return ["move", hex ? [choice(text), ...ring(hex)] : []];
  return [verb, [choice(`${verb} ${piece} ${target}`), ...pieceRing(controller, target)]];
}

function task(controller: Controller, advice: Advice, device: Device): Step {
  const { roster, session } = controller;
  const { topic, action } = advice;
  const { step } = session.view.value;
  const [kind, targets] = gesture(controller, advice);
  const ending = step === "orders" || step === "choose" ? `done-${step}` : "done";
  const button = `caricat.button.${action.verb === "done" ? ending : action.verb}`;
  const values = {
    piece: roster.name(action.piece),
    target: roster.name(action.target),
    hex: action.hex,
    order: orderName(action.order),
    button: hasMessage(button) ? t(button, { name: roster.short(action.piece) }) : "",
    device,
  };
  return {
    ...note(topic, {}, targets),
    about: pieceRing(controller, action.piece),
    task: rich(`caricat-lesson.task.${hasMessage(`caricat-lesson.task.${kind}`) ? kind : "press"}`, values),
  };
}

/** What has just happened, each thing explained once. */
function notes({ roster, session }: Controller, adviser: Adviser): Steps {
  const [view, events] = [session.view.value, session.events.value];
  const thisTurn = events.filter(({ type }) => type === "turn").at(-1)?.seq ?? 0;
  const failed = (type: "order" | "cavalry") =>
    adviser.did(type).find(({ seq, success }) => !success && seq >= thisTurn);
  const attacks = adviser.did("attack");
  const last = attacks.at(-1);
  const first = (kind: AttackKind) => last && last === attacks.find((attack) => attack.kind === kind);
  const since = events.filter(({ seq }) => seq === last?.seq);
  const shot = since.find((event) => event.type === "shot");
  const melee = since.find((event) => event.type === "melee");
  const margin = melee ? melee.attacker.total - melee.defender.total : 0;
  const verdict = !melee ? "stopped" : margin > 0 ? "win" : margin < 0 ? "loss" : "tie";
  const defender = ring(hexOf(view, last?.defender ?? null));
  const opening = view.turn === 1 && view.step === "orders" && adviser.did("order").length === 0;
  const [order, cavalry] = [failed("order"), adviser.did("cavalry").at(-1)];
  const army = roster.scenario.units.flatMap(({ id, side }) =>
    side === session.side.value ? ring(hexOf(view, id)) : [],
  );
  const total = (dice: number[]) => dice.reduce((sum, die) => sum + die, 0);
  return [
    opening && { ...note("welcome", { turns: view.last_turn }, ring(adviser.village)), about: army },
    opening && note("counter", {}, ring(roster.scenario.units[0]?.hex ?? null)),
    order && note("order-failed", { total: total(order.dice), needed: order.needed }),
    cavalry?.success === false && note("cavalry-failed", { total: total(cavalry.dice), needed: cavalry.needed }),
    first("fire") && shot && note("fired", { total: shot.total, morale: shot.morale, hits: shot.hits }, defender),
    first("melee") && note("fought", { verdict, margin: Math.abs(margin) }, defender),
    first("charge") && note("charged", { verdict }, defender),
    view.step === "orders" && events.some(({ type }) => type === "recovery") && note("recovery"),
    adviser.taken && note("taken", {}, ring(adviser.village)),
  ];
}

function goals(adviser: Adviser): Goal[] {
  return Object.entries({
    orders: adviser.did("order").length > 0,
    activation: adviser.did("activate").length > 0,
    fire: adviser.hasTried("fire"),
    melee: adviser.hasTried("melee"),
    charge: adviser.hasTried("charge"),
    village: adviser.taken,
  }).map(([goal, done]) => ({ name: t(`caricat-lesson.goal.${goal}`), done }));
}

/** What the pupil last used, on the board or off it, so that a task can say how to do it. */
function useDevice(): Device {
  const [device, setDevice] = useState<Device>(matchMedia("(hover: none)").matches ? "touch" : "mouse");
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", () => setDevice("keyboard"), options);
    addEventListener("pointerup", ({ pointerType }) => setDevice(pointerType === "touch" ? "touch" : "mouse"), options);
    return () => listening.abort();
  }, []);
  return device;
}

export function FirstBattle({ controller }: { controller: Controller }) {
  const { roster, session, animator, current, moves, active } = controller;
  // A press that is still settling is not the battle moving on.
  const busy = !active.value || (controller.busy.value && !justPressed.value);
  const view = session.view.value;
  const adviser = new Adviser({
    roster,
    view,
    events: session.events.value,
    selected: current.value,
    moves: moves.value,
  });
  const advice = adviser.advice();
  const device = useDevice();
  useEffect(() => {
    if (animator.camera.size.peek().width >= ROOMY) animator.camera.fit({ jump: true });
  }, [animator]);
  // Of the attacks on a target, the odds shown first are those of the one being taught.
  const spot = controller.spot.value;
  useEffect(() => {
    if (isAttack(advice.action)) controller.favoured.value = advice.action.text;
  }, [spot, advice.action.text]);
  if (view.result) return null;
  const show = ({ targets = [] }: Step) =>
    animator.show(targets.map((target) => (typeof target === "string" ? null : hexAt(target, roster.scenario.map))));
  return (
    <Coach
      game={session.id}
      camera={animator.camera}
      steps={busy ? [] : [...notes(controller, adviser), task(controller, advice, device)]}
      goals={goals(adviser)}
      busy={busy}
      onStep={show}
    />
  );
}
