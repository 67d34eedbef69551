import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { noteRolls } from "../client/dice/witness";
import { followRematch, UMPIRE } from "../client/saved-games";
import type { Session } from "../client/session";
import { gameFor } from "../game-api/registry";
import { Pending, useLoaded } from "../shell/loading";
import { type OpenedGame, openGame, sessionAt } from "../shell/open-game";

/** Keeps what this browser stores of a game in step with it. Returns the way to stop. */
function keepUp(session: Session): () => void {
  const { id, side, events, participants } = session;
  const stops = [
    effect(() => noteRolls(id, participants.isUmpire ? UMPIRE : side.value, events.value, session.restores)),
    participants.table.subscribe((table) => followRematch(id, table)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function Battle({ opened }: { opened: OpenedGame }) {
  const loaded = useLoaded(() => sessionAt(opened), [opened]);
  const session = loaded.value;
  const screen = useLoaded(() => gameFor(opened.game.scenario.rules)?.screen(), [opened]);
  useEffect(() => () => session?.close(), [session]);
  useEffect(() => session && keepUp(session), [session]);
  const Screen = screen.value;
  if (!session || !Screen) return <Pending of={session ? screen : loaded} />;
  // A screen keeps what it has worked out from the scenario, so a new scenario needs a new one.
  return <Screen key={session.known.value} session={session} />;
}

/** "watch" shows it as a spectator sees it, whatever seats this browser holds. */
export function GamePage({ way, id }: { way: string; id: string }) {
  const [reading, setReading] = useState(0);
  const page = useLoaded(async (): Promise<VNode> => {
    const opened = await openGame(id, way === "watch");
    if (opened.game.table.started) return <Battle opened={opened} />;
    const { WaitingRoom } = await (opened.game.table.team_seats
      ? import("../features/online/team-room")
      : import("../features/online/waiting-room"));
    return <WaitingRoom {...opened} onChange={() => setReading(reading + 1)} />;
  }, [id, reading]);
  return page.value ?? <Pending of={page} />;
}
