// The parts for teams, clocks and the club. They are fetched when first shown, to keep the first load small.
import { type ComponentProps, type ComponentType, h } from "preact";
import { withClubMessages } from "../base/messages";
import { ErrorNote } from "./attempt";
import { useLoaded } from "./loading";

type Parts = typeof import("./team");

let parts: Parts | undefined;

export async function loadTeamParts(): Promise<Parts> {
  parts = await withClubMessages(import("./team"));
  return parts;
}

export function TeamPart<Name extends keyof Parts>({ part, ...props }: { part: Name } & ComponentProps<Parts[Name]>) {
  const { error } = useLoaded(() => (parts ? undefined : loadTeamParts()), []);
  if (parts) return h(parts[part] as ComponentType<object>, props);
  return error ? <ErrorNote error={error} /> : null;
}
