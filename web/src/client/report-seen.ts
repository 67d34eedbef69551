import { effect, type ReadonlySignal, type Signal, untracked } from "@preact/signals";
import { visible } from "../base/visible";
import type { Participants } from "./participants";

interface Followed {
  participants: Participants;
  missed: Signal<number | null>;
  seq: ReadonlySignal<number>;
  distant: ReadonlySignal<boolean>;
  handedOver: ReadonlySignal<boolean>;
}

/**
 * Keeps the server told what a visible page has shown, since it reminds a player of whatever he has not seen. Where a
 * game can go on without him, it sets `missed` when he comes back to more. Returns the way to stop.
 */
export function keepSeenReported({ participants, missed, seq, distant, handedOver }: Followed): () => void {
  let away = true;
  const stop = effect(() => {
    const [here, shown, reading] = [visible.value, seq.value, missed.value !== null];
    const { revision } = participants.table.value;
    const followed = distant.value || handedOver.value;
    untracked(() => {
      const [returning, seen] = [away, participants.seen.value.seq];
      away = !here;
      if (!here) participants.reportSeen();
      else if (reading) return;
      else if (followed && returning && seen < shown) missed.value = seen;
      else participants.seePosition(shown, revision);
    });
  });
  return () => {
    stop();
    participants.reportSeen();
  };
}
