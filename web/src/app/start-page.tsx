// The start page, with the files feature in it.
import { useState } from "preact/hooks";
import { Files } from "../features/files/files";
import { StartPage } from "../features/lobby/start-page";

export function Start({ linked }: { linked?: string }) {
  // The page reads the workshop's battles once, so it starts afresh when a restore has brought more.
  const [restores, setRestores] = useState(0);
  return <StartPage key={restores} linked={linked} files={<Files onRestored={() => setRestores(restores + 1)} />} />;
}
