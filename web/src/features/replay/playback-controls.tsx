// The buttons and keys that move through a replay.

import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../../base/icon";
import { isChord } from "../../base/keyboard";
import { t } from "../../base/messages";
import { KeyList } from "../../shell/key-list";
import type { Reel } from "./replay-controller";

const KEYS: Record<string, (reel: Reel) => void> = {
  ArrowLeft: (reel) => reel.step(-1),
  ArrowRight: (reel) => reel.step(1),
  PageUp: (reel) => reel.jumpTurn(-1),
  PageDown: (reel) => reel.jumpTurn(1),
  Home: (reel) => reel.seek(0),
  End: (reel) => reel.seek(reel.last),
  " ": (reel) => reel.toggle(),
};

/** Space still presses a button, and with Shift the arrows are left to pan the map. */
export function useKeys(reel: Reel): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = KEYS[event.key];
      const taken = (event.target as Element).closest(event.key === " " ? "dialog, button" : "dialog");
      if (!act || taken || event.shiftKey || isChord(event)) return;
      event.preventDefault();
      act(reel);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [reel]);
}

export function KeyHelp() {
  const keys = { step: "← →", turn: "PgUp PgDn", ends: "Home End", play: t("replay.keys.space") };
  return <KeyList area="replay" keys={keys} />;
}

export function Transport({ reel }: { reel: Reel }) {
  const [atStart, atEnd] = [reel.wanted.value === 0, reel.wanted.value === reel.last];
  const button = (name: string, icon: IconName, spent: boolean, act: () => void, kind = "") => (
    <button
      type="button"
      class={`button compact ${kind}`}
      aria-label={t(`replay.${name}`)}
      title={t(`replay.${name}`)}
      aria-disabled={spent}
      onClick={() => spent || act()}
    >
      <Icon name={icon} />
    </button>
  );
  const play = reel.playing.value ? "pause" : "play";
  return (
    <div class="transport">
      {button("turn-back", "skip", atStart, () => reel.jumpTurn(-1), "mirrored")}
      {button("step-back", "back", atStart, () => reel.step(-1))}
      {button(play, play, reel.last === 0, () => reel.toggle(), "primary")}
      {button("step-on", "back", atEnd, () => reel.step(1), "mirrored")}
      {button("turn-on", "skip", atEnd, () => reel.jumpTurn(1))}
    </div>
  );
}
