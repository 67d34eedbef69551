import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasStatus } from "../client/connection";
import { noteRolls, noteTable } from "../client/dice/witness";
import { type GameState, Seat } from "../client/routes";
import { anySeat, followRematch, forgetGame, getReady, savedGame, saveGame, seatsOf } from "../client/saved-games";
import { Session } from "../client/session";
import { gameFor } from "../game-api/registry";
import type { BaseScenario, SideId } from "../protocol";
import { Pending, useLoaded } from "../shell/loading";
import type { PageProps } from "./router";

interface Entrance {
  seat: Seat;
  seats: Map<SideId, Seat>;
  game: GameState & { scenario: BaseScenario };
}

/** A rematch that was called off leads back to the game before, which says so. */
function leaveRematch(id: string): void {
  const before = savedGame(id)?.follows;
  if (!before) return;
  forgetGame(id);
  location.replace(`#/game/${before}`);
}

/** Reads a game through the seats that this browser holds, and says that they are ready if the game waits for them. */
async function enter(id: string, watching = false): Promise<Entrance> {
  const seats = watching ? new Map<SideId, Seat>() : seatsOf(id);
  const seat = watching ? new Seat(id) : anySeat(id);
  let game = await seat.whole().catch((error) => {
    if (hasStatus(error, 404)) leaveRematch(id);
    throw error;
  });
  // Whatever page was asked for, an umpire's game has only its own.
  if (game.rules === "umpire") location.replace(`#/umpire/${id}`);
  if (await getReady(id, game, seats)) game = { ...game, ...(await seat.brief()) };
  noteTable(id, game);
  const saved = savedGame(id);
  if (saved) saveGame({ ...saved, follows: game.table.started ? undefined : saved.follows });
  return { seat, seats, game };
}

async function sessionAt({ seat, seats, game }: Entrance): Promise<Session> {
  const events = await seat.events(-1, game.seq);
  const keepsSecrets = gameFor(game.scenario.rules)?.keepsSecrets(game.scenario) ?? false;
  return new Session({ game, events, seat, seats, keepsSecrets });
}

/** The caller closes it. */
export const openSession = async (id: string): Promise<Session> => sessionAt(await enter(id));

/** Keeps what this browser stores of a game in step with it. Returns the way to stop. */
function keepUp(session: Session): () => void {
  const { id, side, events, party } = session;
  const stops = [
    effect(() => noteRolls(id, side.value, events.value, session.restores)),
    party.table.subscribe((table) => followRematch(id, table)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function Battle({ entrance }: { entrance: Entrance }) {
  const opened = useLoaded(() => sessionAt(entrance), [entrance]);
  const session = opened.value;
  const screen = useLoaded(() => gameFor(entrance.game.scenario.rules)?.screen(), [entrance]);
  useEffect(() => () => session?.close(), [session]);
  useEffect(() => session && keepUp(session), [session]);
  const Screen = screen.value;
  return session && Screen ? <Screen session={session} /> : <Pending of={session ? screen : opened} />;
}

/** "watch" shows it as a spectator sees it, whatever seats this browser holds. */
export function GamePage({ args: [way, id = ""] }: PageProps) {
  const [reading, setReading] = useState(0);
  const page = useLoaded(async (): Promise<VNode> => {
    const entrance = await enter(id, way === "watch");
    if (entrance.game.table.started) return <Battle entrance={entrance} />;
    const { WaitingRoom } = await import("../features/online/waiting-room");
    return <WaitingRoom {...entrance} onChange={() => setReading(reading + 1)} />;
  }, [id, reading]);
  return page.value ?? <Pending of={page} />;
}
