// Asks the engine for actions, and what would come of them. Nothing here changes the game or the screen.

import { t } from "../../../base/messages";
import { ApiError } from "../../../client/connection";
import type { Session } from "../../../client/session";
import { type Explanation, explain } from "../../../shell/errors";
import type { Army } from "../board/army";
import type { GameEvent, Preview, Proposal, Scenario, View } from "../protocol";
import { type Aim, actionFor, type Tool } from "./intent";

export interface Objection extends Explanation {
  /** The same action in defiance of the unit's order, where that is possible. */
  defiance?: string;
}

/** An action that is being considered, and what would come of it. */
export interface Draft {
  action: string;
  preview?: Preview;
  objections: Objection[];
}

export class Drafts {
  constructor(
    private readonly session: Session<Scenario, View, GameEvent>,
    private readonly army: Army,
  ) {}

  /** What pointing there means. The engine lays out a group's move. */
  async aimed(selection: string[], tool: Tool | null, aim: Aim): Promise<Draft> {
    const view = this.session.view.value;
    const action = actionFor(this.army, view, selection, tool, aim);
    if (action !== null) return aim.piece && action.includes(";") ? this.allowedOf(action) : { action, objections: [] };
    const { x, y } = aim.point;
    const units = selection.filter((id) => view.own[id]?.free);
    const request = {
      cmd: "group",
      units: units.length > 0 ? units : selection,
      x: Math.round(x),
      y: Math.round(y),
      facing: aim.facing,
    };
    return this.proposed(await this.session.query<Proposal>(request));
  }

  /** Last period's markers again. */
  async repeated(): Promise<Draft> {
    const draft = this.proposed(await this.session.query<Proposal>({ cmd: "repeat" }));
    const nothing = !draft.action && draft.objections.length === 0;
    return nothing ? { action: "", objections: [{ text: t("aigles.repeat.none"), rule: "" }] } : draft;
  }

  /** The commands that the computer would give, short of sealing. */
  async hinted(): Promise<string[]> {
    const { action, plan } = await this.session.suggest();
    const commands = (plan.length > 0 ? plan : [action]).flatMap((step) => step.split(";"));
    return commands.map((one) => one.trim()).filter((one) => one !== "done");
  }

  /** The draft with its preview, or else the reason why it is not allowed. */
  async rehearsed(draft: Draft): Promise<Draft> {
    const { action } = draft;
    if (!action) return draft;
    const why = await this.session.why(action);
    if (!why.allowed) return this.refused(new ApiError(400, why), action);
    return { ...draft, preview: await this.session.query<Preview>({ cmd: "preview", action }) };
  }

  refused(error: unknown, action = ""): Draft {
    const defiable =
      error instanceof ApiError && error.reply.refusal?.code === "against-order" && !action.includes(";");
    return {
      action: "",
      objections: [{ ...explain(error, this.army.scenario), defiance: defiable ? `${action} defy` : undefined }],
    };
  }

  /** One unit that cannot reach the enemy must not hold back the rest of its group. */
  private async allowedOf(action: string): Promise<Draft> {
    const commands = action.split("; ");
    const answers = await Promise.all(commands.map((command) => this.session.why(command)));
    return {
      action: commands.filter((_, index) => answers[index]?.allowed).join("; "),
      objections: answers.flatMap((why) => (why.allowed ? [] : explain(new ApiError(400, why), this.army.scenario))),
    };
  }

  private proposed({ action, skipped }: Proposal): Draft {
    return { action, objections: skipped.map(({ refusal }) => this.army.refusalInWords(refusal)) };
  }
}
