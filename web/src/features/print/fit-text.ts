// Fitting a name into a small box.
import { textWidth } from "../../base/text-width";
import type { Size } from "./layout";

/** Letters may be squeezed to this share of their width before they are made smaller. */
const NARROWEST = 0.8;
const MOST_LINES = 4;

function wrapped(words: string[], ems: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, 1) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The whole text, in the lines that let it be largest, up to `usual`. */
export function lettered(text: string, box: Size, usual: number): { lines: string[]; size: number } {
  const words = text.trim().split(/\s+/);
  const whole = textWidth(text, 1);
  let best = { lines: [text], size: 0 };
  for (let share = 1; share > 1 / (MOST_LINES + 1); share -= 0.04) {
    const lines = wrapped(words, whole * share);
    const widest = Math.max(...lines.map((line) => textWidth(line, 1)));
    const size = Math.min(usual, box.height / lines.length, box.width / (NARROWEST * widest));
    if (size > best.size) best = { lines, size };
  }
  return best;
}
