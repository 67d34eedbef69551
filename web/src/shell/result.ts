import { t } from "../base/messages";
import type { About, BaseView, SideId } from "../protocol";
import { sideName } from "./flag";

export function resultText(
  about: About,
  { result, resigned }: { result: BaseView["result"]; resigned?: SideId | null },
): string {
  if (resigned) return t("shell.end.resigned", { side: sideName(about, resigned) });
  return result === "draw" ? t("shell.end.level") : t("shell.end.wins", { side: sideName(about, result) });
}
