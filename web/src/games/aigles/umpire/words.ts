// The words of entries, and the writing of them.
import { local, t } from "../../../base/messages";
import type { Session } from "../../../client/session";
import type { Entry, Scenario, Troops, Unit, View } from "./protocol";

export type Umpire = Session<Scenario, View, Entry>;

export const PHASES = ["markers", "reveal", "movement", "fire", "melee", "morale"];

/** Each is named by the message "umpire.KEY", and its words by "umpire.KEY.WORD". */
export const WORDS = {
  arm: ["infantry", "light-cavalry", "heavy-cavalry", "foot-artillery", "horse-artillery"],
  status: ["guard", "elite", "veteran", "regular", "semi-regular", "militia", "irregular"],
  cohesion: ["formed", "disorganised", "unformed", "disordered"],
  cover: ["none", "light", "hard"],
  charge: ["none", "plain", "effective"],
  order: ["attack", "support", "defend", "march", "retire"],
  nerve: ["steady", "halt", "retreat", "rout", "flight"],
  presence: ["present", "awaited", "fled", "destroyed"],
  drill: ["a", "b"],
  outcome: ["won", "lost", "tie"],
  arrives: ["yes", "no"],
  caught: ["yes", "no"],
  sides: ["same", "adjacent", "opposite"],
  enemy: ["infantry", "cavalry"],
};

export const word = (key: string, value: string): string => t(`umpire.${key}.${value}`);

/** True is a flag; false and undefined are left out. */
export type Facts = Record<string, string | number | boolean | undefined>;

export function clause(words: string[], facts: Facts = {}): string {
  const written = Object.entries(facts).flatMap(([key, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return [key];
    return [`${key}=${key === "name" ? `"${String(value).replace(/["\\]/g, "\\$&")}"` : value}`];
  });
  return [...words, ...written].join(" ");
}

export const isPresent = (unit: Troops): boolean => unit.presence === "present";
export const isCavalry = (unit: Troops): boolean => unit.arm.endsWith("cavalry");
/** A limbered battery is offered too, so that the players are told why it cannot fire. */
export const isFirer = (unit: Unit): boolean => unit.can_fire || (isPresent(unit) && unit.formation === "limbered");

export function unitOf(session: Umpire, id: string | undefined): Unit | undefined {
  return session.view.value.units.find((unit) => unit.id === id);
}

export function armyName(session: Umpire, side: string | null): string {
  return local(session.view.value.armies.find((army) => army.side === side)?.name ?? {});
}
