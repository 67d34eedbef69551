// The scenarios that this browser may edit. They themselves are on the server.
import { backedUpList } from "../backed-up-list";

export interface MyScenario {
  id: string;
  token: string;
  /** When it was last saved, in milliseconds since 1970. */
  edited: number;
}

const scenarios = backedUpList<MyScenario>("scenarios", "edited", ({ id }) => id);

/** The most recent first. */
export const myScenarios = scenarios.all;

export const forgetScenario = scenarios.forget;

export function rememberScenario({ id, token }: Pick<MyScenario, "id" | "token">): void {
  scenarios.put({ id, token, edited: Date.now() });
}
