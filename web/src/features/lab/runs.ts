// The lab's routes.
import { useEffect, useState } from "preact/hooks";
import { download } from "../../base/download";
import { hasStatus, persist } from "../../client/connection";
import { keepTest, type Plan, tests } from "../../client/lab-tests";
import { request, requestFile } from "../../client/routes";
import { saveGame } from "../../client/saved-games";
import type { BaseScenario, Run, RunRequest } from "../../protocol";
import type { Playable } from "../../shell/designer-page";

/** In milliseconds. A quick test is over almost at once. */
const POLL = { first: 200, longest: 1000 };

const runPath = (run: string): `lab/runs/${string}` => `lab/runs/${run}`;

export const cancelRun = (run: string): Promise<Run> => request(`${runPath(run)}/cancel`, undefined, {});

export async function saveReport(run: string, format: string): Promise<void> {
  const file = await requestFile(`${runPath(run)}/report.${format}`);
  download(file.name, file);
}

/** The server may not have it any more. */
const deleteRun = (run: string): Promise<unknown> =>
  persist(() => request(runPath(run), undefined, undefined, { method: "DELETE" })).catch(() => {});

/** It takes the place of the scenario's last test, but only once the server has accepted it. */
export async function startTest({ id: scenario, revision }: Playable, plan: Plan): Promise<void> {
  const { players, games, seed } = plan;
  const body: RunRequest = {
    scenario,
    players,
    games,
    seed,
    paired: plan.paired && players[0] !== players[1],
    vary: plan.vary.map(({ key, values }) => `${key.trim()}=${values.trim().replace(/\s*,\s*/g, ",")}`),
  };
  const last = tests.peek().find((test) => test.scenario === scenario);
  const start = (): Promise<Run> => request("lab/runs", undefined, body);
  const run = await start().catch(async (error) => {
    if (!last || !hasStatus(error, 413, 429)) throw error;
    // The last test may be what takes up this client's room, or its turn.
    await (error.status === 413 ? deleteRun(last.run) : cancelRun(last.run).catch(() => {}));
    return start();
  });
  for (const old of keepTest({ scenario, revision, run: run.id, plan, started: Date.now() })) deleteRun(old.run);
}

export interface Watched {
  run?: Run;
  /** As it was when the test began. */
  scenario?: BaseScenario;
  trouble?: "forgotten" | "offline";
}

/** Follows a run to its end, through any loss of the server. */
export function useRun(id: string | undefined): Watched {
  const [watched, setWatched] = useState<Watched & { id?: string }>({});
  useEffect(() => {
    if (!id) return;
    let wanted = true;
    let known: Watched = {};
    const follow = async () => {
      for (let pause = POLL.first; wanted; pause = Math.min(2 * pause, POLL.longest)) {
        try {
          const { scenario } = known.scenario ? known : await request(`${runPath(id)}/scenario`);
          known = { scenario, run: await request(runPath(id)) };
        } catch (error) {
          known = { ...known, trouble: hasStatus(error, 404) ? "forgotten" : "offline" };
        }
        if (wanted) setWatched({ ...known, id });
        if (known.trouble === "forgotten" || (known.run && known.run.state !== "running")) return;
        await new Promise((resume) => setTimeout(resume, pause));
      }
    };
    follow();
    return () => {
      wanted = false;
    };
  }, [id]);
  return watched.id === id ? watched : {};
}

/** The server plays the game again, and takes its record as a finished game. Resolves to that game's id. */
export async function replayOf(run: string, game: number, variant: number): Promise<string> {
  const record = await request(`${runPath(run)}/games/${game}?variant=${variant}`);
  const created = await request("games", undefined, { record });
  saveGame(created);
  return created.id;
}
