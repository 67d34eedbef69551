// Who is who in a scenario, and the words for what they do.

import { type Box, boxAround, clamp, distance, type Point } from "../../../base/geometry";
import { local, t } from "../../../base/messages";
import type { About, CommandProgress, Refusal, SideId } from "../../../protocol";
import { commandColour, contingentOf, isDark } from "../../../shell/battle/colours";
import { type Explanation, explainReply } from "../../../shell/errors";
import { sideClass } from "../../../shell/flag";
import type {
  Cohesion,
  Formation,
  Marker,
  MoraleCause,
  MoraleResult,
  OfficerSpec,
  Order,
  PieceSpec,
  Scenario,
  UnitSpec,
  UnitState,
  View,
  Warning,
} from "../protocol";
import { cornersOf, facingTowards, pointOf, wholeDegrees } from "./shape";

export type Branch = "infantry" | "cavalry" | "artillery";

/** In paces: a place so near a name goes by it, and one within the second is told by its bearing from there. */
const NEAR_A_NAME = 160;
const IN_SIGHT_OF_A_NAME = 600;
const LONGEST_TAG = 18;
/** In units. */
const LARGE_BATTLE = 30;

/** What to give an element to colour it. */
export interface Dress {
  classes: string;
  style: Record<string, string | undefined>;
}

const dressOf = (tone: string, colour: string | undefined): Dress => ({
  classes: colour ? `${tone} ${isDark(colour) ? "dark-dress" : "pale-dress"}` : tone,
  style: { "--dress": colour },
});

export class Army {
  /** Whether a unit of the side shown waits for this player, and not for a team-mate. */
  isPlayers = (_id: string): boolean => true;
  readonly about: About;
  /** In the roster's order: those still to come onto the table go last. */
  readonly brigades: Scenario["brigades"];
  private readonly pieces: Map<string, PieceSpec>;
  private readonly units: Map<string, UnitSpec>;
  private readonly brigadeColours = new Map<string, string>();
  private readonly sideColours = new Map<SideId, string | undefined>();

  constructor(readonly scenario: Scenario) {
    const { about, units, officers, brigades } = scenario;
    this.about = about;
    this.pieces = new Map([...units, ...officers, ...brigades].map((piece) => [piece.id, piece]));
    this.units = new Map(units.map((unit) => [unit.id, unit]));
    const called = (id: string) => scenario.terms?.events.find(({ arrive }) => arrive.includes(id))?.when.turn ?? 0;
    const arrival = (brigade: { units: string[] }) =>
      Math.min(...brigade.units.map((id) => Math.max(this.unit(id)?.arrives ?? 1, called(id) + 0.5)));
    this.brigades = [...brigades].sort((a, b) => arrival(a) - arrival(b));
    for (const { id, side } of units) {
      const colour = contingentOf(scenario, id)?.colour;
      const alike = !this.sideColours.has(side) || this.sideColours.get(side) === colour;
      this.sideColours.set(side, alike ? colour : undefined);
    }
    for (const { id, side } of brigades) {
      const fellows = brigades.filter((other) => other.side === side).map((other) => other.id);
      if (fellows.length > 1)
        this.brigadeColours.set(id, commandColour(fellows.indexOf(id), this.tone(id) === "first"));
    }
  }

  get large(): boolean {
    return this.units.size > LARGE_BATTLE;
  }

  /** From so far off the units are blocks and the brigades are named, since there is no room for more. */
  isFar(scale: number): boolean {
    return scale < (this.large ? 0.5 : 0.34);
  }

  unit(id: string): UnitSpec | undefined {
    return this.units.get(id);
  }

  officer(id: string): OfficerSpec | undefined {
    return this.scenario.officers.find((officer) => officer.id === id);
  }

  brigadeOf(id: string): Scenario["brigades"][number] | undefined {
    return this.scenario.brigades.find(({ units }) => units.includes(id));
  }

  name(id: string | null | undefined): string {
    return local(this.pieces.get(id ?? "")?.name ?? {}) || (id ?? "");
  }

  shortest(id: string): string {
    return local(this.pieces.get(id)?.short ?? {}) || this.name(id);
  }

  /** The whole name, unless that is long. */
  short(id: string): string {
    return this.name(id).length <= LONGEST_TAG ? this.name(id) : this.shortest(id);
  }

  side(id: string): SideId | null {
    return this.pieces.get(id)?.side ?? null;
  }

  tone(id: string): string {
    return sideClass(this.about, this.side(id));
  }

  /** A17: a unit's brigade, or the unit itself if it has none. */
  commandOf(id: string): string {
    return this.unit(id)?.brigade ?? id;
  }

  /** Of a brigade or one of its units. A side's only brigade has none. */
  brigadeColour(id: string): string | undefined {
    return this.brigadeColours.get(this.commandOf(id));
  }

  /** A piece is in its contingent's colour. */
  dress(id: string): Dress {
    const dress = dressOf(this.tone(id), contingentOf(this.scenario, id)?.colour);
    return { ...dress, style: { ...dress.style, "--brigade": this.brigadeColour(id) } };
  }

  /** Of a side's tags, markers and ground. They are blue or white, unless all its units wear one other colour. */
  livery(side: SideId | null): Dress {
    return dressOf(sideClass(this.about, side), this.sideColours.get(side ?? ""));
  }

  /** A19: it has a zone to deploy in. */
  deploys(id: string): boolean {
    return !!this.scenario.terms?.zones.some(({ pieces }) => pieces.includes(id));
  }

  /** The numbers as they now are, which an event may have changed. */
  tables(view: View): Scenario["tables"] {
    return view.tables ?? this.scenario.tables;
  }

  branch(id: string): Branch {
    return (this.unit(id)?.arm.split("-").at(-1) ?? "infantry") as Branch;
  }

  /** The room that one figure, rider or gun model takes. */
  figureSize(id: string): { width: number; depth: number } {
    const piece = { infantry: "infantry", cavalry: "rider", artillery: "gun" }[this.branch(id)];
    const sizes = this.scenario.tables.units ?? {};
    return { width: Number(sizes[`${piece}_width`]), depth: Number(sizes[`${piece}_depth`]) };
  }

  /** The nearest named place within so many paces. */
  private landmark(point: Point, within: number): { name: string; at: Point; away: number } | undefined {
    const { objectives, table } = this.scenario;
    const names = [...objectives, ...table.labels.map(({ text, at }) => ({ name: text, at }))]
      .map(({ name, at }) => ({ name: local(name), at: pointOf(at), away: distance(point, pointOf(at)) }))
      .filter(({ name, away }) => name && away < within);
    return names.sort((a, b) => a.away - b.away)[0];
  }

  /** Such as "Rivalta", "300 paces south of Rivalta" or "in the north-east of the field". */
  place(point: Point): string {
    const mark = this.landmark(point, IN_SIGHT_OF_A_NAME);
    if (mark && mark.away < NEAR_A_NAME) return mark.name;
    if (mark) return t("aigles.place.from", { ...wayBetween(mark.at, point), place: mark.name });
    const { width, depth } = this.scenario.table;
    const third = (along: number, whole: number) => clamp(Math.floor((3 * along) / whole), 0, 2) - 1;
    const part = { x: third(point.x, width), y: third(point.y, depth) };
    if (part.x === 0 && part.y === 0) return t("aigles.place.middle");
    return t("aigles.place.part", { direction: compassName(facingTowards({ x: 0, y: 0 }, part)) });
  }

  /** Such as "250 paces north-east, near the mill". */
  wayInWords(from: Point, to: Point): string {
    const place = this.landmark(to, 2 * NEAR_A_NAME)?.name;
    return t(place ? "aigles.way.near" : "aigles.way", { ...wayBetween(from, to), place });
  }

  objectiveName(id: string): string {
    const objective = this.scenario.objectives.find((one) => one.id === id);
    return objective ? local(objective.name) || this.place(pointOf(objective.at)) : id;
  }

  orderInWords({ kind, place, friend }: Order): string {
    const what = friend ? this.short(friend) : place && this.place(pointOf(place));
    return what ? t("aigles.pair", { kind: t(`aigles.order.${kind}`), what }) : t(`aigles.order.${kind}`);
  }

  markerInWords(marker: Marker): string {
    return marker.target
      ? t("aigles.pair", { kind: markerName(marker), what: this.short(marker.target) })
      : markerName(marker);
  }

  refusalInWords(refusal: Refusal): Explanation {
    return explainReply({ error: refusal.code, refusal }, this.scenario);
  }

  warningInWords({ code, rule, args }: Warning): Explanation {
    const values = {
      unit: this.name(args.unit_id),
      target: this.name(args.target_id),
      cohesion: args.cohesion && cohesionWord(args.cohesion as Cohesion),
      crossed: args.target_cohesion && cohesionWord(args.target_cohesion as Cohesion),
    };
    return { text: t(`aigles.warning.${code}`, values), rule };
  }
}

export const cohesionName = (cohesion: Cohesion): string => t(`aigles.cohesion.${cohesion}`);
export const cohesionWord = (cohesion: Cohesion): string => cohesionName(cohesion).toLowerCase();
export const formationName = (formation: Formation): string => t(`aigles.formation.${formation}`);

const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export const compassName = (facing: number): string =>
  t("aigles.compass", { point: COMPASS[Math.round(wholeDegrees(facing) / 45) % COMPASS.length] });

const wayBetween = (from: Point, to: Point): { paces: number; direction: string } => ({
  paces: Math.max(Math.round(distance(from, to) / 10) * 10, 10),
  direction: compassName(facingTowards(from, to)),
});

export function markerName({ kind, formation, onward }: Marker): string {
  if (onward || kind === "leave") return t(`aigles.onward.${kind}`);
  return formation ? t(`aigles.form.${formation}`) : t(`aigles.marker.${kind}`);
}

const EIGHTHS = ["", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"];

export function periodsInWords(periods: number): string {
  const eighths = Math.round(periods * 8);
  const amount = `${Math.floor(eighths / 8) || ""}${EIGHTHS[eighths % 8]}` || "0";
  return t("aigles.periods", { amount, count: Math.max(Math.ceil(periods), 1) });
}

export function presentUnits(view: View): [string, UnitState][] {
  return Object.entries(view.units).filter(([, unit]) => unit.presence === "present");
}

export const standingOf = (view: View, command: string): CommandProgress["standing"] =>
  view.battle?.commands.find(({ id }) => id === command)?.standing ?? "fighting";

export function positionOf(view: View, id: string): Point | null {
  const officer = view.officers[id]?.at;
  return view.units[id] ?? (officer ? pointOf(officer) : null);
}

/** What the player has chosen for a unit in this phase. */
export function choiceOf(view: View, id: string): Marker | null {
  return (view.phase === "reaction" ? view.own[id]?.reaction : view.units[id]?.marker) ?? null;
}

/** What a unit is doing, whether by choice or not. */
export function doingOf(view: View, id: string): Marker | null {
  const unit = view.units[id];
  if (!unit) return null;
  if (view.own[id]?.free) return choiceOf(view, id);
  if (unit.compelled) return { kind: unit.compelled };
  return unit.changing ? { kind: "form", formation: unit.changing.to } : unit.marker;
}

/** What to show first: all that is on the table or will come onto it. It is undefined for the whole field. */
export function openingBox(army: Army, view: View): Box | undefined {
  const { units, zones } = army.scenario;
  if (army.large) return undefined;
  const awaited = units.filter(({ id }) => view.units[id]?.presence === "awaited").map(({ pose }) => pose);
  const deploying = view.phase === "deploy" ? zones.flatMap(({ points }) => points.map(pointOf)) : [];
  return battleBox(army, view, [...awaited, ...deploying]);
}

/** The part of the table where the battle is. */
export function battleBox({ scenario }: Army, view: View, also: Point[] = []): Box {
  const { table, objectives } = scenario;
  const points = [
    ...presentUnits(view).flatMap(([, unit]) => cornersOf(unit)),
    ...objectives.map(({ at }) => pointOf(at)),
    ...also,
  ];
  const box = boxAround(points.length > 0 ? points : [{ x: 0, y: 0 }], 130);
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  return {
    x,
    y,
    width: Math.min(box.x + box.width, table.width) - x,
    height: Math.min(box.y + box.height, table.depth) - y,
  };
}

/** A12.3: whatever a failed rally rolls, short of flight, the unit just runs on. */
export function nerveName({ result, causes }: { result: MoraleResult; causes: MoraleCause[] }): string {
  const rallying = causes.includes("rally") && result !== "flight";
  return t(`aigles.nerve.${rallying ? (result === "steady" ? "rallies" : "runs-on") : result}`);
}
