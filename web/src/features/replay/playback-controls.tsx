// The buttons and keys that move through a replay.

import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../../base/icon";
import { isChord } from "../../base/keyboard";
import { t } from "../../base/messages";
import { KeyList } from "../../shell/key-list";
import type { ReplayController } from "./replay-controller";

const KEYS: Record<string, (replay: ReplayController) => void> = {
  ArrowLeft: (replay) => replay.step(-1),
  ArrowRight: (replay) => replay.step(1),
  PageUp: (replay) => replay.jumpTurn(-1),
  PageDown: (replay) => replay.jumpTurn(1),
  Home: (replay) => replay.seek(0),
  End: (replay) => replay.seek(replay.last),
  " ": (replay) => replay.toggle(),
};

/** Space still presses a button, and with Shift the arrows are left to pan the map. */
export function useKeys(replay: ReplayController): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = KEYS[event.key];
      const taken = (event.target as Element).closest(event.key === " " ? "dialog, button" : "dialog");
      if (!act || taken || event.shiftKey || isChord(event)) return;
      event.preventDefault();
      act(replay);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [replay]);
}

export function KeyHelp() {
  const keys = { step: "← →", turn: "PgUp PgDn", ends: "Home End", play: t("replay.keys.space") };
  return <KeyList area="replay" keys={keys} />;
}

export function PlaybackControls({ replay }: { replay: ReplayController }) {
  const [atStart, atEnd] = [replay.wanted.value === 0, replay.wanted.value === replay.last];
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
  const play = replay.playing.value ? "pause" : "play";
  return (
    <div class="playback-controls">
      {button("turn-back", "skip", atStart, () => replay.jumpTurn(-1), "mirrored")}
      {button("step-back", "back", atStart, () => replay.step(-1))}
      {button(play, play, replay.last === 0, () => replay.toggle(), "primary")}
      {button("step-on", "back", atEnd, () => replay.step(1), "mirrored")}
      {button("turn-on", "skip", atEnd, () => replay.jumpTurn(1))}
    </div>
  );
}
