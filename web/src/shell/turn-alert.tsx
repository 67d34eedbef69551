// The sound and the browser's notification that say it is the player's turn.
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { t } from "../base/messages";
import { stored } from "../base/stored";

const sounding = stored<boolean>("sound", true);
const wanted = stored<boolean>("notify", false);

/** Browsers keep notifications from pages on plain HTTP, other than this computer's own. */
const possible = (): boolean => isSecureContext && "Notification" in window;
const notifying = (): boolean => wanted.value && possible() && Notification.permission === "granted";

function notify(body: string, tag: string): Notification | undefined {
  try {
    const notification = new Notification(t("online.your-turn"), { body, tag });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // A phone may have the class and still refuse a page its use. The tab's title remains.
  }
}

/** Two rising notes. A browser keeps silent a page that has not been touched. */
function chime(): void {
  if (!sounding.peek() || navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.setValueAtTime(587, 0).setValueAtTime(784, 0.14);
  volume.gain.setValueAtTime(0.15, 0.14).exponentialRampToValueAtTime(0.001, 0.6);
  volume.gain.value = 0.15;
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.6);
}

/** Sounds when the turn comes round, and not for one that was there when the page opened. */
export function useTurnSound(due: boolean): void {
  const before = useRef(due);
  useEffect(() => {
    if (due && !before.current) chime();
    before.current = due;
  }, [due]);
}

export function SoundButton() {
  const toggle = () => {
    sounding.value = !sounding.value;
    chime();
  };
  return (
    <button type="button" aria-pressed={sounding.value} onClick={toggle}>
      <Icon name={sounding.value ? "check" : "close"} /> {t("online.sound", { on: sounding.value })}
    </button>
  );
}

/** Notifies when `due` comes true while the player looks elsewhere. Tabs that share a `tag` notify once. */
export function useTurnAlert(due: boolean, body: string, tag: string): void {
  useEffect(() => {
    const shown = due && notifying() && !document.hasFocus() ? notify(body, tag) : undefined;
    return () => shown?.close();
  }, [due, tag]);
}

export function NotifyButton({ kind }: { kind?: string }) {
  const [problem, setProblem] = useState("");
  const on = notifying();
  const toggle = async () => {
    const granted = !on && possible() && (await Notification.requestPermission()) === "granted";
    // Permission may have been withdrawn while the wish stood, and then the signal would not change.
    wanted.value = false;
    wanted.value = granted;
    setProblem(on || granted ? "" : possible() ? "online.notify.denied" : "online.notify.impossible");
  };
  return (
    <>
      <button type="button" class={kind} aria-pressed={on} onClick={toggle}>
        <Icon name={on ? "check" : "bell"} /> {t(on ? "online.notify.on" : "online.notify")}
      </button>
      {problem && (
        <p class="note" role="alert">
          {t(problem)}
        </p>
      )}
    </>
  );
}
