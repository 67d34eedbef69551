import { signal } from "@preact/signals";

/** Whether this tab is in front. */
export const visible = signal(!globalThis.document?.hidden);

globalThis.document?.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});
