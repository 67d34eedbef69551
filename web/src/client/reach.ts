// Where other people reach this server, which is how every link that is given to them begins.
import { signal } from "@preact/signals";
import { isHomeNetwork, isLoopback } from "../base/links";
import type { Reach } from "../protocol";
import { request } from "./routes";
import { PROMPT } from "./transport";

/** The computer may change its Wi-Fi, or the server be started afresh, while a link is on the screen. */
const ASK_AGAIN_MS = 3000;

/** Undefined until the server has answered, or failed to. */
export const reach = signal<Reach | undefined>(undefined);

let followers = 0;
let timer: ReturnType<typeof setInterval> | undefined;
let asking = false;

async function ask(): Promise<void> {
  if (asking) return;
  asking = true;
  const last = reach.peek();
  const told = await request("reach", undefined, undefined, PROMPT).catch((): Reach => last ?? { type: "untold" });
  asking = false;
  if (JSON.stringify(told) !== JSON.stringify(last)) reach.value = told;
}

/** Keeps `reach` up to date. Returns the way to stop. */
export function followReach(): () => void {
  if (followers++ === 0) {
    ask();
    timer = setInterval(() => document.hidden || ask(), ASK_AGAIN_MS);
  }
  return () => {
    if (--followers === 0) clearInterval(timer);
  };
}

export interface SharedAddress {
  /** A link is resolved against it. */
  base: URL;
  opens: "here" | "on-network" | "anywhere";
}

/** `page` is this page's own address, which serves when the server knows no better. */
export function sharedAddress(told: Reach, page: { origin: string; pathname: string }): SharedAddress {
  const base = new URL("url" in told ? told.url : page.origin + page.pathname);
  if (isLoopback(base.hostname)) return { base, opens: "here" };
  return { base, opens: told.type === "network" || isHomeNetwork(base.hostname) ? "on-network" : "anywhere" };
}
