import { hasMessage, t } from "../base/messages";
import { ApiError, reachable } from "../client/connection";
import { gameFor } from "../game-api/registry";
import type { BaseScenario, ErrorReply } from "../protocol";
import { sideName } from "./flag";

export interface Explanation {
  text: string;
  /** May be empty. */
  rule: string;
}

/** A refusal's message is "RULES-refusal.CODE", or "refusal.CODE" if any game can give it. */
export function explainReply({ error, refusal }: ErrorReply, scenario?: BaseScenario): Explanation {
  const key = [`${scenario?.rules}-refusal.${refusal?.code}`, `refusal.${refusal?.code}`].find(hasMessage);
  if (!refusal || !key) return { text: error, rule: refusal?.rule ?? "" };
  const args = { ...refusal.args };
  for (const [name, english] of Object.entries(args)) {
    const id = args[`${name}_id`];
    if (!id || !scenario) continue;
    args[name] =
      name === "side" ? sideName(scenario.about, id) : (gameFor(scenario.rules)?.pieceName(scenario, id) ?? english);
  }
  return { text: t(key, args), rule: refusal.rule };
}

/** A part of the client could not be fetched. Each browser words that in its own way. */
export const isMissingPart = (error: unknown): boolean =>
  error instanceof TypeError && /imported module|module script/i.test(error.message);

/** An error's message is "shell.error.CODE" or "club.error.CODE", or else "shell.error.STATUS". */
export function explain(error: unknown, scenario?: BaseScenario): Explanation {
  if (isMissingPart(error)) return { text: t("shell.error.part"), rule: "" };
  if (!(error instanceof ApiError)) return { text: t("shell.error.other", { detail: String(error) }), rule: "" };
  // Whatever shows an outage thereby follows its end.
  const code = error.status === 0 && reachable.value ? "interrupted" : error.reply.code;
  const key = [`shell.error.${code}`, `club.error.${code}`, `shell.error.${error.status}`].find(hasMessage);
  return key && !error.reply.refusal ? { text: t(key), rule: "" } : explainReply(error.reply, scenario);
}
