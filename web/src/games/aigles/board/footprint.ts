// A1.3, for the editor and for paper, which draw units that no game holds. A test holds it to the engine's own measure.
import type { Arm, Formation } from "../protocol";

/** `sizes` is the [units] table of the rules file. */
export function footprint(
  sizes: Record<string, number>,
  arm: Arm,
  formation: Formation,
  figures: number,
): { width: number; depth: number } {
  const size = (key: string) => sizes[key] ?? 1;
  const model = arm === "infantry" ? arm : arm.endsWith("cavalry") ? "rider" : "gun";
  const pieces = model === "gun" ? Math.ceil(figures / size("crew")) : figures;
  const frontages: Partial<Record<Formation, number>> = {
    column: size(model === "rider" ? "cavalry_column" : "infantry_column"),
    "march-column": size("march_column"),
    square: Math.ceil(figures / 4),
    limbered: 1,
  };
  const files = Math.min(frontages[formation] ?? pieces, pieces);
  const width = files * size(`${model}_width`) * (formation === "open-order" ? size("open_order_spread") : 1);
  return { width, depth: formation === "square" ? width : Math.ceil(pieces / files) * size(`${model}_depth`) };
}
