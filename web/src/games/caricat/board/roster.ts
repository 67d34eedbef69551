// Looks things up in a scenario and a view.

import { local, t } from "../../../base/messages";
import { hexPlace } from "../../../map/hex";
import type { About, Hex, SideId } from "../../../protocol";
import { sideClass } from "../../../shell/flag";
import type { LeaderSpec, Order, Scenario, UnitSpec, View } from "../protocol";

export const ORDERS: Order[] = ["attack", "advance", "stand", "reserve"];
/** By number of hits. */
const CONDITIONS = ["fresh", "disrupted", "shaken", "broken", "routed", "eliminated"] as const;
export const ELIMINATED = CONDITIONS.indexOf("eliminated");

export const orderName = (order: Order | null): string => t(`caricat.order.${order ?? "hidden"}`);
export const conditionName = (hits: number): string => t(`caricat.condition.${CONDITIONS[hits]}`);

export function hexOf(view: View, piece: string | null): Hex | null {
  return (piece && (view.units[piece] ?? view.leaders[piece])?.hex) || null;
}

export function unitAt(view: View, hex: Hex): string | undefined {
  return Object.keys(view.units).find((id) => view.units[id]?.hex === hex);
}

export function leadersAt(view: View, hex: Hex): string[] {
  return Object.keys(view.leaders).filter((id) => view.leaders[id]?.hex === hex);
}

export function unitsOwing(view: View, duty: "move" | "melee"): string[] {
  return Object.keys(view.units).filter((id) => view.units[id]?.owes === duty);
}

export class Roster {
  readonly about: About;
  readonly units: Map<string, UnitSpec>;
  readonly leaders: Map<string, LeaderSpec>;

  constructor(readonly scenario: Scenario) {
    this.about = scenario.about;
    this.units = new Map(scenario.units.map((unit) => [unit.id, unit]));
    this.leaders = new Map(scenario.leaders.map((leader) => [leader.id, leader]));
  }

  private piece(id: string): UnitSpec | LeaderSpec | undefined {
    return this.units.get(id) ?? this.leaders.get(id);
  }

  name(id: string): string {
    return local(this.piece(id)?.name ?? {}) || id;
  }

  short(id: string): string {
    return local(this.piece(id)?.short ?? {}) || this.name(id);
  }

  side(id: string): SideId | null {
    return this.piece(id)?.side ?? null;
  }

  tone(id: string): "first" | "second" {
    return sideClass(this.about, this.side(id));
  }

  /** The leader or the cavalry unit whose activation moves this piece. */
  head(id: string): string {
    return this.units.get(id)?.leader ?? id;
  }

  /** A leader's units and then himself, or a cavalry unit alone. */
  command(head: string): string[] {
    return [...this.scenario.units.filter((unit) => unit.leader === head).map((unit) => unit.id), head];
  }

  /** The classes that colour a piece by its side and its command. */
  livery(id: string): string {
    const place = this.scenario.leaders
      .filter((leader) => leader.side === this.side(id))
      .findIndex((leader) => leader.id === this.head(id));
    return place < 0 ? this.tone(id) : `${this.tone(id)} command-${place % 6}`;
  }

  /** Strength, morale and (for infantry) fire, as the counter shows them. */
  values(id: string, hits: number): number[] {
    const { strength, morale, fire, kind } = this.units.get(id) as UnitSpec;
    return (kind === "cavalry" ? [strength, morale] : [strength, morale, fire]).map((pair) => pair[hits > 0 ? 1 : 0]);
  }

  ground(hex: Hex): { terrain: Scenario["terrain"][string] | undefined; height: number } {
    const { map, terrain } = this.scenario;
    const { column, row } = hexPlace(hex);
    return {
      terrain: terrain[map.terrain[row - 1]?.[column - 1] ?? ""],
      height: Number(map.height[row - 1]?.[column - 1] ?? 0),
    };
  }

  /** The name of the objective or village in a hex, or else nothing. */
  placeName(hex: Hex): string {
    const { objectives, map } = this.scenario;
    const label = map.labels.find((one) => one.hex === hex && one.kind !== "note" && one.kind !== "water");
    return local(objectives.find((objective) => objective.hex === hex)?.name ?? {}) || local(label?.text ?? {});
  }

  place(hex: Hex): string {
    return this.placeName(hex) || hex;
  }

  /** The units that have yet to arrive, by their hex. */
  reinforcements(view: View): Map<Hex, UnitSpec[]> {
    const coming = new Map<Hex, UnitSpec[]>();
    for (const unit of this.scenario.units) {
      const state = view.units[unit.id];
      if (state?.hex === null && state.hits < ELIMINATED) coming.set(unit.hex, [...(coming.get(unit.hex) ?? []), unit]);
    }
    return coming;
  }
}
