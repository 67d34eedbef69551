// Why a file, or one thing in it, cannot be taken.

import { t, type Values } from "../../base/messages";
import { ApiError } from "../../client/connection";
import { explain } from "../../shell/errors";

/** Its words are "files.problem.KIND". */
export class FileProblem extends Error {
  constructor(
    readonly kind: string,
    readonly values: Values = {},
    readonly detail?: string,
  ) {
    super(kind);
  }
}

export interface Reason {
  text: string;
  detail?: string;
  /** The detail's, if it is the host's own English. */
  lang?: string;
}

export function reasonFor(error: unknown): Reason {
  if (error instanceof FileProblem)
    return { text: t(`files.problem.${error.kind}`, error.values), detail: error.detail };
  if (!(error instanceof ApiError) || error.status !== 400) return { text: explain(error).text };
  if (error.reply.code === "newer-file") return { text: t("files.problem.newer") };
  return { text: t("files.problem.altered"), detail: error.message, lang: "en" };
}

/** Undefined if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
