// Where the view must go for something to be seen whole. All of it is in the board's pixels.
import { type Box, clamp, overlaps, type Point } from "../base/geometry";

export type Size = Pick<Box, "width" | "height">;

/** Left clear between a thing and the board's edge. */
export const SIGHT_MARGIN = 8;

/** The corner that the zoom buttons take, at their largest in board.css. */
export const CONTROLS: Size = { width: 58, height: 144 };

export const controlsOn = ({ width, height }: Size): Box => ({
  x: width - CONTROLS.width,
  y: height - CONTROLS.height,
  ...CONTROLS,
});

/** The least shift that brings `box` onto the board, off the zoom buttons, and with `room` free above or below it. */
export function shiftIntoSight(box: Box, board: Size, room = 0): Point {
  const along = (start: number, length: number, from: number, to: number): number => {
    const [least, most] = [from + SIGHT_MARGIN, to - SIGHT_MARGIN - length];
    return (least > most ? (least + most) / 2 : clamp(start, least, most)) - start;
  };
  const band = clamp(board.height - box.height - 2 * SIGHT_MARGIN, 0, room);
  const [roomAbove, roomBelow] = [
    along(box.y, box.height, band, board.height),
    along(box.y, box.height, 0, board.height - band),
  ];
  const y = Math.abs(roomAbove) <= Math.abs(roomBelow) ? roomAbove : roomBelow;
  const x = along(box.x, box.width, 0, board.width);
  if (!overlaps({ ...box, x: box.x + x, y: box.y + y }, controlsOn(board))) return { x, y };
  return { x: along(box.x, box.width, 0, board.width - CONTROLS.width), y };
}
