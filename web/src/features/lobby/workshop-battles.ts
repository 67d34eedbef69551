// The workshop's battles that the start page offers.
import { useEffect, useState } from "preact/hooks";
import { hasStatus, isTemporary, persist } from "../../client/connection";
import { request } from "../../client/routes";
import { gameFor } from "../../game-api/registry";
import type { Listing } from "../../protocol";

/** The server limits what one client may ask at once, and HTTP/2 does not. */
const AT_ONCE = 4;

/** A listing; null for a scenario that is gone or still has errors; or why it cannot be read just now. */
type Answer = Listing | null | { error: unknown };

async function listingOf(id: string): Promise<Listing | null> {
  try {
    const { players, scenario } = await request(`scenarios/${id}?brief=1`);
    return scenario && gameFor(scenario.rules) ? { id, players, scenario } : null;
  } catch (error) {
    if (hasStatus(error, 404)) return null;
    throw error;
  }
}

export interface WorkshopBattles {
  listings: Listing[];
  /** Why each of the others is missing, by id. They are asked for again. */
  failures: Map<string, unknown>;
}

/** Undefined until each has been asked for once. */
export function useWorkshopBattles(ids: string[] | undefined): WorkshopBattles | undefined {
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  useEffect(() => {
    let wanted = true;
    const waiting = [...(ids ?? [])];
    const record = (id: string, answer: Answer) => setAnswers((old) => ({ ...old, [id]: answer }));
    const ask = (id: string) =>
      new Promise<void>((answered) => {
        const again = (error: unknown) => {
          record(id, { error });
          answered();
          return isTemporary(error);
        };
        persist(() => listingOf(id), { again, wanted: () => wanted })
          .then((listing) => record(id, listing))
          .then(answered, answered);
      });
    const work = async () => {
      for (let id = waiting.shift(); id && wanted; id = waiting.shift()) await ask(id);
    };
    for (let worker = 0; worker < AT_ONCE; worker++) work();
    return () => {
      wanted = false;
    };
  }, [ids]);
  if (!ids?.every((id) => id in answers)) return undefined;
  const made: WorkshopBattles = { listings: [], failures: new Map() };
  for (const id of ids) {
    const answer = answers[id];
    if (answer && "error" in answer) made.failures.set(id, answer.error);
    else if (answer) made.listings.push(answer);
  }
  return made;
}
