// Asks the engine for actions, and what would come of them. Nothing here changes the game or the screen.

import { t } from "../../../base/messages";
import { ApiError } from "../../../client/connection";
import type { Session } from "../../../client/session";
import type { Reason } from "../../../protocol";
import { type Explanation, explain } from "../../../shell/errors";
import type { Army } from "../board/army";
import type { Command, GameEvent, Preview, Proposal, Scenario, View } from "../protocol";
import { deployCommands, movedTo, postingsOf, withOfficers } from "./deployment";
import { type Aim, actionFor, MOVES, type Tool } from "./intent";

export interface Objection extends Explanation {
  /** The same action in defiance of the unit's order, where that is possible. */
  defiance?: string;
}

/** An action that is being considered, and what would come of it. */
export interface Draft {
  /** None if there is nothing to do, or it is refused. */
  commands: string[];
  preview?: Preview;
  objections: Objection[];
  /** Of a hint. */
  reason?: Reason;
}

export const textOf = (commands: string[]): string => commands.join("; ");

/** The markers that an action gives, with their warnings, to be read aloud. */
export function markersInWords(army: Army, { commands, units }: Preview): string {
  const words = commands.flatMap(({ who: unit = "", marker }) => {
    if (!marker) return [];
    const warnings = units[unit]?.warnings.map((warning) => army.warningInWords(warning).text) ?? [];
    return [`${army.name(unit)}: ${army.markerInWords(marker)}.`, ...warnings].join(" ");
  });
  return words.join(" ");
}

const carriedOn = (text: string): string =>
  MOVES.includes(text.split(" ")[0] ?? "") && !text.endsWith(" onward") ? `${text} onward` : text;

/** Every move is asked for as `onward`, and stays so unless it will arrive in this period. */
function withoutNeedlessOnward(draft: Draft, preview: Preview): Draft {
  const short = preview.commands.filter(
    ({ who = "", marker }) => marker?.onward && marker.kind !== "leave" && preview.units[who]?.arrives,
  );
  const commands = draft.commands.map((text) =>
    short.some(({ who }) => text.split(" ")[1] === who) ? text.replace(/ onward( defy)?$/, "$1") : text,
  );
  for (const { who = "", marker } of short) {
    delete marker?.onward;
    delete preview.units[who]?.marker?.onward;
  }
  return { ...draft, commands, preview };
}

export class Drafts {
  constructor(
    private readonly session: Session<Scenario, View, GameEvent>,
    private readonly army: Army,
  ) {}

  /** What pointing there means. The engine lays out a group's move. */
  async aimed(selection: string[], tool: Tool | null, aim: Aim): Promise<Draft> {
    const view = this.session.view.value;
    if (view.phase === "deploy") return this.deployed(selection, aim);
    const commands = actionFor(this.army, view, selection, tool, aim);
    if (commands && !(aim.piece && commands.length > 1)) return { commands, objections: [] };
    const attack = commands && (await this.allowedOf(commands));
    // A group that is sent at an enemy whom none of it can attack marches towards him.
    if (attack && (tool || attack.commands.length > 0)) return attack;
    const { x, y } = aim.point;
    const units = selection.filter((id) => view.own[id]?.free);
    const request = {
      cmd: "group",
      units: units.length > 0 ? units : selection,
      x: Math.round(x),
      y: Math.round(y),
      facing: aim.facing,
      onward: view.phase === "markers",
    };
    return this.proposed(await this.session.query<Proposal>(request));
  }

  /** What the markers placed so far would do. The umpire sees both sides'. */
  async placed(): Promise<Preview> {
    const previewOf = (side?: string) => this.session.query<Preview>({ cmd: "preview", side });
    if (!this.session.participants.isUmpire) return previewOf();
    const [first, second] = this.army.about.sides;
    const [one, other] = await Promise.all([previewOf(first.id), previewOf(second.id)]);
    return { ...one, units: { ...one.units, ...other.units } };
  }

  /** Last period's markers again, for these units or else for all. */
  async repeated(units?: string[]): Promise<Draft> {
    const { actions, skipped } = await this.session.query<Proposal>({ cmd: "repeat" });
    const wanted = (unit = "") => (units ? units.includes(unit) : !unit || this.session.commands(unit));
    const draft = this.proposed({
      actions: actions.filter((text) => wanted(text.split(" ")[1])).map(carriedOn),
      skipped: skipped.filter(({ unit }) => wanted(unit)),
    });
    const nothing = draft.commands.length === 0 && draft.objections.length === 0;
    return nothing ? { commands: [], objections: [{ text: t("aigles.repeat.none"), rule: "" }] } : draft;
  }

  /** The commands that the computer would give, and why. */
  async hinted(): Promise<{ commands: Command[]; reasons: Reason[] }> {
    const { plan, reasons = [] } = await this.session.suggest();
    const { commands } = await this.session.query<Preview>({ cmd: "preview", action: textOf(plan) });
    return { commands, reasons };
  }

  /** The draft with its preview, or else the reason why it is not allowed. */
  async previewed(draft: Draft): Promise<Draft> {
    const action = textOf(draft.commands);
    if (!action) return draft;
    const why = await this.session.why(action);
    if (!why.allowed) return this.refused(new ApiError(400, why), draft.commands);
    if (this.session.view.value.phase === "deploy") return draft;
    const preview = await this.session.query<Preview>({ cmd: "preview", action });
    return withoutNeedlessOnward(draft, preview);
  }

  refused(error: unknown, commands: string[] = []): Draft {
    const alike = commands.length === 1 || (commands.length > 1 && commands.every((text) => text.startsWith("leave ")));
    const defiable = alike && error instanceof ApiError && error.reply.refusal?.code === "against-order";
    const defiance = defiable ? textOf(commands.map((text) => `${text} defy`)) : undefined;
    return {
      commands: [],
      objections: [{ ...explain(error, this.army.scenario), defiance }],
    };
  }

  /** A brigade takes its officer along, if he may stand there. */
  private async deployed(selection: string[], aim: Aim): Promise<Draft> {
    const view = this.session.view.value;
    const before = postingsOf(this.army, view, selection);
    const after = movedTo(before, aim);
    const all = deployCommands(this.army, withOfficers(this.army, view, before, after));
    const together = all.length > after.length && (await this.session.why(textOf(all))).allowed;
    return { commands: together ? all : deployCommands(this.army, after), objections: [] };
  }

  /** One unit that cannot reach the enemy must not hold back the rest of its group. */
  private async allowedOf(commands: string[]): Promise<Draft> {
    const answers = await Promise.all(commands.map((command) => this.session.why(command)));
    return {
      commands: commands.filter((_, index) => answers[index]?.allowed),
      objections: answers.flatMap((why) => (why.allowed ? [] : explain(new ApiError(400, why), this.army.scenario))),
    };
  }

  private proposed({ actions, skipped }: Omit<Proposal, "action">): Draft {
    return { commands: actions, objections: skipped.map(({ refusal }) => this.army.refusalInWords(refusal)) };
  }
}
