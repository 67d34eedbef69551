// Scenarios to and from the designer's own files.
import { download } from "../../base/download";
import { linkTo } from "../../base/links";
import { local, t } from "../../base/messages";
import { createScenario } from "../../client/scenarios/api";
import { asText, type TomlTable } from "../../client/scenarios/document";
import type { Contents } from "../../client/scenarios/draft";
import { newText, reworded } from "./texts";

export const nameOf = (document: TomlTable): string => local(asText(document.name)) || t("workshop.untitled");

export function exportAs(document: TomlTable, ending: string, text: string): void {
  const stem = nameOf(document)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  download(`${stem || "battle"}.${ending}`, new Blob([text], { type: "application/octet-stream" }));
}

/** Keeps a copy under a name that tells it from the original, and returns its id. */
export function createCopy({ document, tracing }: Contents): Promise<string> {
  const name = reworded(document.name ?? newText(nameOf(document)), (one) => t("workshop.copy-of", { name: one }));
  return createScenario({ document: { ...document, name }, tracing });
}

export function openInEditor(id: string): void {
  location.hash = linkTo.workshop(id);
}
