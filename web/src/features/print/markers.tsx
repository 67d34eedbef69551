// Square markers, for any game.

import type { ComponentChildren } from "preact";
import { Icon } from "../../base/icon";
import { t } from "../../base/messages";
import { textWidth } from "../../base/text-width";
import type { PrintPiece } from "../../game-api/print";
import type { About, SideId } from "../../protocol";
import { Flag, sideClass } from "../../shell/flag";
import { lettered } from "./fit-text";
import { count, type Size } from "./layout";

/** "first" and "second" are the sides' colours, and the rest are in drawings.css. */
export type Colour = "first" | "second" | "plain" | "caution" | "alarm";

/** A face is drawn in a square of this side, round its centre. */
const FACE = 54;

interface WordsProps {
  text: string;
  y: number;
  size?: number;
  /** A longer text is squeezed to this. */
  widest?: number;
}

export function Words({ text, y, size = 10, widest = 48 }: WordsProps) {
  const textLength = textWidth(text, size) > widest ? widest : undefined;
  return (
    <text class="print-words" y={y} font-size={size} textLength={textLength} lengthAdjust="spacingAndGlyphs">
      {text}
    </text>
  );
}

/** A name in as many lines as suit it, in a box whose middle is at `y`. */
export function Name({ text, y, size: usual, ...box }: Size & { text: string; y: number; size: number }) {
  const { lines, size } = lettered(text, box, usual);
  return (
    <g data-shrunk={size < usual ? text : undefined} data-size={size}>
      {lines.map((line, index) => (
        <Words key={index} text={line} size={size} y={y + size * (index - lines.length / 2 + 0.8)} widest={box.width} />
      ))}
    </g>
  );
}

/** A sign above a word or two. */
export function Face({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <>
      <g transform="translate(0 -9)">{children}</g>
      <Name text={text} y={15} width={49} height={20} size={9} />
    </>
  );
}

export const sign = (name: Parameters<typeof Icon>[0]["name"]) => <Icon name={name} size={24} x={-12} y={-12} />;

export class Markers {
  /** `width` is in millimetres. */
  constructor(
    private readonly about: About,
    private readonly width: number,
  ) {}

  one(id: string, colour: Colour, front: ComponentChildren, back: ComponentChildren): PrintPiece {
    const scaled = (face: ComponentChildren) => <g transform={`scale(${this.width / FACE})`}>{face}</g>;
    return { id, colour, width: this.width, height: this.width, front: scaled(front), back: scaled(back) };
  }

  many(amount: number, id: string, colour: Colour, front: ComponentChildren, back: ComponentChildren): PrintPiece[] {
    return count(Math.ceil(amount)).map((index) => this.one(`${id} ${index + 1}`, colour, front, back));
  }

  colourOf(side: SideId): Colour {
    return sideClass(this.about, side);
  }

  /** A marker for each objective, with a side's flag on each face, and one for the turn track. */
  scoring(rules: string, objectives: number): PrintPiece[] {
    const [first, second] = this.about.sides.map(({ id }) => (
      <Face key={id} text={t("print.objective")}>
        <Flag about={this.about} side={id} width={33} x={-16.5} y={-11} />
      </Face>
    ));
    const turn = <Face text={t(`${rules}-print.turn`)}>{sign("play")}</Face>;
    return [...this.many(objectives, "objective", "plain", first, second), this.one("the turn", "plain", turn, turn)];
  }
}
