// Where the note beside a hex goes. All of it is in the board's pixels.
import { type Box, boxAround, clamp, endsOf, middle, overlaps, type Point } from "../../../base/geometry";
import { controlsOn, type Size } from "../../../map/visibility";

const EDGE = 4;

const sharedArea = (a: Box, b?: Box): number =>
  !b
    ? 0
    : Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) *
      Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);

/** On the board and off the zoom buttons; and, as far as there is room, off the hex, what a lesson points at, and the actor. */
export function placeBubble(size: Size, board: Size, hex: Box, actor?: Box, taught?: Box): Point {
  const controls = controlsOn(board);
  const onBoard = ({ x, y }: Point): Box => {
    const within = (right: number): Box => ({
      ...size,
      x: Math.max(Math.min(x, right - size.width - EDGE), EDGE),
      y: clamp(y, EDGE, Math.max(board.height - size.height - EDGE, EDGE)),
    });
    return within(overlaps(within(board.width), controls) ? controls.x : board.width);
  };
  const centre = middle(hex);
  const [x, y] = [centre.x - size.width / 2, centre.y - size.height / 2];
  const around = (box: Box): Point[] => {
    const sides = [
      { x: box.x + box.width, y },
      { x: box.x - size.width, y },
    ];
    if (actor && middle(actor).x > centre.x + 1) sides.reverse();
    return [...sides, { x, y: box.y - size.height }, { x, y: box.y + box.height }];
  };
  const both = [actor, taught].flatMap((other) => (other ? around(boxAround([...endsOf(hex), ...endsOf(other)])) : []));
  const harm = (box: Box): number =>
    Math.round(10 * sharedArea(box, hex) + 4 * sharedArea(box, taught) + sharedArea(box, actor));
  return [...around(hex), ...both].map(onBoard).reduce((best, box) => (harm(box) < harm(best) ? box : best));
}
