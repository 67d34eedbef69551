import { t } from "../base/messages";
import type { About, BaseView, SideId } from "../protocol";
import { sideName } from "./flag";

export function resultText(
  about: About,
  { result, resigned, battle, verdict }: Pick<BaseView, "result" | "battle" | "verdict"> & { resigned?: SideId | null },
): string {
  if (resigned) return t("shell.end.resigned", { side: sideName(about, resigned) });
  if (verdict) return t("shell.end.verdict", { drawn: result === "draw", side: sideName(about, result) });
  if (result === "draw") return t("shell.end.level");
  return t(battle?.grade ? `battle.wins.${battle.grade}` : "shell.end.wins", { side: sideName(about, result) });
}
