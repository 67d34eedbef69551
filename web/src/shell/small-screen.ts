// The style sheets ask the same questions.
import { type ReadonlySignal, signal } from "@preact/signals";

function matching(media: string): ReadonlySignal<boolean> {
  const query = matchMedia(media);
  const answer = signal(query.matches);
  query.addEventListener("change", ({ matches }) => {
    answer.value = matches;
  });
  return answer;
}

/** There is no room for a side panel that is always open. */
export const smallScreen = matching("(max-width: 900px), (max-height: 500px)");

export const phoneOnItsSide = matching("(min-width: 560px) and (max-height: 500px)");
