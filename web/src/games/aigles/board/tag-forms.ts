// What each tag says, in forms from the fullest to the least. From far off the brigades are named, and from near the units.
import { distance } from "../../../base/geometry";
import { t } from "../../../base/messages";
import { commandWear, type Wear } from "../../../shell/battle/wear";
import type { Pose, View } from "../protocol";
import { type Army, cohesionName, doingOf, markerName, presentUnits, standingOf } from "./army";
import { arrivalWords, type Entry } from "./arrivals";
import { centreOf } from "./shape";
import { signOf } from "./symbols";
import type { Tagged, TagSpec } from "./tag";

export interface TagForms extends Tagged {
  forms: TagSpec[];
  /** Those that it may stand beside, the best first. */
  beside: { id: string; pose: Pose }[];
}

function discOf(army: Army, view: View, id: string): TagSpec["disc"] {
  if (view.units[id]?.melee.length) return "melee";
  const marker = doingOf(view, id);
  if (marker) return signOf(marker);
  if (view.phase === "deploy") return null;
  if (view.own[id]?.free) return army.isPlayers(id) ? "wanted" : null;
  return !view.own[id] && view.phase === "markers" ? "down" : null;
}

/** A command that has not suffered has no bar. */
function wearOf({ scenario }: Army, view: View, command: string): Wear | undefined {
  const wear = commandWear(scenario, view, command);
  return wear?.share ? wear : undefined;
}

function standingBadge(view: View, command: string): TagSpec["badge"] {
  const standing = standingOf(view, command);
  return standing === "fighting" ? undefined : { text: t(`aigles.standing.${standing}`), kind: "unformed" };
}

function unitForms(army: Army, view: View, id: string, chosen: boolean): TagSpec[] {
  const [unit, marker, disc] = [view.units[id], doingOf(view, id), discOf(army, view, id)];
  const name = army.short(id);
  const line = disc === "melee" ? t("aigles.in-melee") : marker ? markerName(marker) : undefined;
  const cohesion = unit?.cohesion ?? "formed";
  const badge =
    standingBadge(view, id) ?? (cohesion === "formed" ? undefined : { text: cohesionName(cohesion), kind: cohesion });
  const wear = wearOf(army, view, id);
  const least: TagSpec[] = disc && disc !== "down" ? [{ disc }] : [];
  const brief: TagSpec = { disc: disc === "down" ? null : disc, name: army.shortest(id), wear };
  if (!chosen) return [{ disc, name, line, badge, wear }, { ...brief, badge }, brief, ...least];
  const waiting = disc === "wanted" ? t(`aigles.unmarked.${view.phase}`) : undefined;
  return [{ disc, name, line: line ?? waiting, badge, wear }, brief, ...least];
}

function middleFirst(pieces: TagForms["beside"]): TagForms["beside"] {
  const middle = centreOf(pieces.map(({ pose }) => pose));
  return [...pieces].sort((a, b) => distance(a.pose, middle) - distance(b.pose, middle));
}

/** The disc that most of a brigade's units have, which its tag then shows for them. */
function commonDisc(army: Army, view: View, units: string[]): TagSpec["disc"] {
  const discs = units.map((id) => discOf(army, view, id));
  const common = discs.find((disc) => 2 * discs.filter((other) => other === disc).length > discs.length);
  return common && common !== "down" ? common : null;
}

/** From near, only one that is worn has a tag. */
function brigadeTags(army: Army, view: View, far: boolean): TagForms[] {
  return army.brigades.flatMap(({ id, units }): TagForms[] => {
    const present = units.flatMap((unit) => {
      const pose = view.units[unit];
      return pose?.presence === "present" ? { id: unit, pose } : [];
    });
    const [wear, badge] = [wearOf(army, view, id), standingBadge(view, id)];
    if (present.length === 0 || !(far || (wear && wear.level !== "fresh"))) return [];
    const ids = present.map((unit) => unit.id);
    const brief = { disc: far ? commonDisc(army, view, ids) : null, name: army.shortest(id), wear };
    const forms = [
      { ...brief, name: army.short(id), badge },
      { ...brief, badge },
      { ...brief, disc: null },
    ];
    return [{ id, kind: "brigade", forms, beside: middleFirst(present) }];
  });
}

function arrivalTag(army: Army, view: View, { units, later }: Entry): TagForms {
  const id = units[0]?.id ?? "";
  const who = army.unit(id)?.brigade ?? id;
  const when = arrivalWords(army, view, id);
  const line = later > 0 ? t("aigles.arrival.more", { when, count: later }) : when;
  const forms = [{ name: army.short(who), line }, { name: army.shortest(who), line: when }, { name: when }];
  return { id, kind: "arrival", forms: forms.map((form) => ({ ...form, disc: null })), beside: middleFirst(units) };
}

/** From far off, these are shown even for a unit that the player has nothing to decide for. */
const ALARMING: TagSpec["disc"][] = ["melee", "charge", "counter-charge", "retreat", "rout"];

interface Wishes {
  far: boolean;
  chosen?: string;
  officers: [string, Pose][];
  entries: Entry[];
}

/** The most needed first, since one that finds no room is left out. Every piece is among them, if only with no forms. */
export function tagForms(army: Army, view: View, { far, chosen, officers, entries }: Wishes): TagForms[] {
  const brigades = brigadeTags(army, view, far);
  const shownFor = new Map(brigades.map(({ id, forms }) => [id, forms[0]?.disc]));
  const formsOf = (id: string): TagSpec[] => {
    if (!(id in view.units)) return far && id !== chosen ? [] : [{ disc: null, name: army.short(id) }];
    const forms = unitForms(army, view, id, id === chosen);
    const brigade = army.unit(id)?.brigade;
    if (!far || id === chosen) return forms;
    if (!brigade) return forms.slice(1);
    const matters = (disc: TagSpec["disc"]) => view.own[id]?.free || ALARMING.includes(disc);
    return forms.filter(({ name, disc }) => !name && disc !== shownFor.get(brigade) && matters(disc));
  };
  const pieces = [...presentUnits(view), ...officers]
    .sort(([a], [b]) => Number(b in view.own) - Number(a in view.own))
    .map(([id, pose]): TagForms => ({ id, kind: "piece", forms: formsOf(id), beside: [{ id, pose }] }));
  const arrivals = entries.map((entry) => arrivalTag(army, view, entry));
  return far ? [...brigades, ...arrivals, ...pieces] : [...arrivals, ...pieces, ...brigades];
}
