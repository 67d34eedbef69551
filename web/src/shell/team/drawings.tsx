// Arrows and pings that a team draws on the map. They last for the turn in which they are drawn.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../base/announcer";
import { bearing, distance, type Point, translate } from "../../base/geometry";
import { Icon, type IconName } from "../../base/icon";
import { t } from "../../base/messages";
import { hasStatus, persist } from "../../client/connection";
import { randomHex } from "../../client/routes";
import type { Session } from "../../client/session";
import type { TaskField } from "../../game-api/task-field";
import { TAP_SLOP } from "../../map/camera";
import type { Drawing, DrawingKind, Message } from "../../protocol";
import { holdersOf, placeInSide } from "../player-names";

const MOST_ARROWS_EACH = 8;
const ICONS: Record<DrawingKind, IconName> = { ping: "fire", arrow: "advance", clear: "close" };

/** The tool in hand, and where an arrow begins. */
const tool = signal<{ kind: DrawingKind; from?: Point } | null>(null);

function putDown(): void {
  tool.value = null;
}

type Drawn = Message & { drawing: Drawing };

/** Of each seat, its last ping and its last few arrows, since it last rubbed out. */
export function standingDrawings(chat: Message[], turn: number): Drawn[] {
  let standing: Drawn[] = [];
  for (const drawn of chat.filter((message): message is Drawn => message.drawing?.turn === turn)) {
    const { kind } = drawn.drawing;
    const alike = standing.filter(
      ({ seat, drawing }) => seat === drawn.seat && (kind === "clear" || drawing.kind === kind),
    );
    const gone = kind === "arrow" ? alike.slice(0, 1 - MOST_ARROWS_EACH) : alike;
    standing = [...standing.filter((one) => !gone.includes(one)), ...(kind === "clear" ? [] : [drawn])];
  }
  return standing;
}

const drawingsIn = ({ participants, view }: Session) =>
  view.value.result ? [] : standingDrawings(participants.chat.value, view.value.turn);

function send(session: Session, kind: DrawingKind, points: Point[]): void {
  putDown();
  const drawing = { kind, points: points.map(({ x, y }) => [Math.round(x), Math.round(y)]), request_id: randomHex(16) };
  persist(() => session.seat.request("/drawings", drawing), { again: (error) => hasStatus(error, 0) }).catch(
    (error) => {
      session.failure.value = error;
    },
  );
}

export function DrawingTools({ session }: { session: Session }) {
  const held = tool.value;
  const hasDrawn = drawingsIn(session).some((drawn) => session.participants.isOwn(drawn));
  const press = (kind: DrawingKind) => () => {
    if (kind === "clear") send(session, kind, []);
    else tool.value = held?.kind === kind ? null : { kind };
  };
  useEffect(() => putDown, []);
  const kinds: DrawingKind[] = hasDrawn ? ["clear", "ping", "arrow"] : ["ping", "arrow"];
  const both = session.participants.isUmpire;
  return (
    <>
      {held && (
        <p class="drawing-help" role="status">
          {t(`team.draw.${held.from ? "to" : held.kind}.help`, { both })}
        </p>
      )}
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          class="drawing-tool"
          title={t(`team.draw.${kind}`)}
          aria-pressed={kind === "clear" ? undefined : held?.kind === kind}
          onClick={press(kind)}
        >
          <Icon name={ICONS[kind]} size={17} /> <span>{t(`team.draw.${kind}`)}</span>
        </button>
      ))}
    </>
  );
}

interface MarksProps {
  session: Session;
  field: TaskField;
}

const pointsOf = ({ points }: Drawing): Point[] => points.map(([x, y]) => ({ x, y }));

/** It keeps its thickness whatever the zoom. */
function Mark({ session: { participants, scenario }, field, drawn }: MarksProps & { drawn: Drawn }) {
  const table = participants.table.value;
  const scale = field.camera.scale.value;
  const [from, to] = pointsOf(drawn.drawing) as [Point, Point?];
  const length = to ? distance(from, to) * scale : 0;
  const shape = to
    ? `M0 0H${length}M${length - 15} -9L${length} 0l-15 9`
    : "M-13 0a13 13 0 1026 0 13 13 0 10-26 0M0 0h.1";
  const seat = { seat: drawn.seat ?? -1, side: drawn.side };
  return (
    <g
      class={`drawing ${drawn.drawing.kind} ${drawn.side ? `seat-${placeInSide(table, seat)}` : ""}`}
      transform={`${translate(from)} scale(${1 / scale})`}
    >
      <g transform={to && `rotate(${(bearing(from, to) * 180) / Math.PI})`}>
        <path class="casing" d={shape} />
        <path d={shape} />
      </g>
      {!to && <circle r={13} />}
      <text y={!to ? -20 : to.y < from.y ? 19 : -10}>{holdersOf(scenario.about, table, [seat.seat])}</text>
    </g>
  );
}

/** A ping means "look here", so a new one of somebody else's is brought into sight. */
function useNewPingInSight({ session, field }: MarksProps, drawings: Drawn[]): void {
  const { participants, scenario } = session;
  const ping = drawings.filter((drawn) => drawn.drawing.kind === "ping" && !participants.isOwn(drawn)).at(-1);
  const opened = useRef(performance.now());
  useEffect(() => {
    // Those that were there before come with the page.
    if (!ping || performance.now() - opened.current < 1000) return;
    field.camera.reveal(pointsOf(ping.drawing)[0] as Point, 40);
    announce(
      t("team.draw.pinged", { name: holdersOf(scenario.about, participants.table.peek(), [ping.seat ?? -1])[0] }),
    );
  }, [ping?.number]);
}

/** With a tool in hand, the board takes no other tap. */
export function Drawings({ session, field }: MarksProps) {
  const drawings = drawingsIn(session);
  useNewPingInSight({ session, field }, drawings);
  const held = tool.value;
  const pressed = useRef<Point>({ x: 0, y: 0 });
  const press = (event: PointerEvent) => {
    event.stopPropagation();
    pressed.current = { x: event.clientX, y: event.clientY };
  };
  const tap = (event: MouseEvent) => {
    event.stopPropagation();
    if (!held || distance(pressed.current, { x: event.clientX, y: event.clientY }) > 2 * TAP_SLOP) return;
    const point = field.camera.pointOf(event);
    if (held.kind === "arrow" && !held.from) tool.value = { ...held, from: point };
    else send(session, held.kind, held.from ? [held.from, point] : [point]);
  };
  return (
    <g class="drawings">
      {drawings.map((drawn) => (
        <Mark key={drawn.number} {...{ session, field, drawn }} />
      ))}
      {held?.from && <circle class="drawing-start" r={6 / field.camera.scale.value} transform={translate(held.from)} />}
      {held && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the chat says the same from a keyboard.
        <rect
          x={-1e5}
          y={-1e5}
          width={2e5}
          height={2e5}
          onPointerDown={press}
          onPointerMove={(event) => event.stopPropagation()}
          onClick={tap}
        />
      )}
    </g>
  );
}

/** Its radius is at least this many pixels, and this many of the board's units. */
const [HALO_PIXELS, HALO_UNITS] = [16, 44];

/** A halo beneath each of the player's own units, where he shares his side. */
export function OwnPieces({ session, field }: MarksProps) {
  const { table, side } = session.participants;
  if (!side || session.view.value.result || table.value.team_seats?.filter((seat) => seat.side === side).length === 1)
    return null;
  const own = Object.keys(session.view.value.team?.owners ?? {}).filter((id) => session.commands(id));
  const radius = Math.max(HALO_PIXELS / field.camera.scale.value, HALO_UNITS);
  return (
    <g class="own-pieces">
      {own.map((id) => {
        const at = field.unitAt(id);
        return at && <circle key={id} cx={at.x} cy={at.y} r={radius} />;
      })}
    </g>
  );
}
