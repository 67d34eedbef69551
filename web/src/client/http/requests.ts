// Requests to a server that may be out of reach, and noticing that soon.
import type { ErrorReply } from "../../protocol";
import { ApiError, pause, reachable, until } from "../connection";
import type { HostRequest } from "../transport";

/** A request that has waited this long makes us ask whether the server is there at all. */
const DOUBT_MS = 3000;
const PROBE_MS = 4000;
const PROBE_PAUSE_MS = 1000;
/** An upload holds up the probe, so it is allowed this many bytes for each further millisecond. */
const SLOWEST_UPLOAD = 50;
const LONGEST_REPLY_MS = 300_000;

let replies = 0;

/** Not from `location.href`: a browser refuses to fetch an address that holds a proxy's name and password. */
export function addressOf(path: string): string {
  const page = globalThis.location;
  return page ? new URL(`api/${path}`, page.origin + page.pathname).href : `api/${path}`;
}

/** A proxy gives these for reasons of its own. Any other page of its means that it could not reach the server. */
const PROXY_REFUSALS = [401, 413, 429];

async function fileIn(response: Response): Promise<File> {
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "vedette";
  const contents = await response.blob();
  return new File([contents], name, { type: contents.type });
}

async function fetchReply(
  path: string,
  init: RequestInit,
  asFile = false,
): Promise<{ status: number; reply: unknown }> {
  const response = await fetch(addressOf(path), init);
  const reply = await (asFile && response.ok ? fileIn(response) : response.json()).catch((error) => {
    if (PROXY_REFUSALS.includes(response.status)) return { error: response.statusText };
    throw error;
  });
  replies++;
  reachable.value = true;
  return { status: response.status, reply };
}

/** Resolves to whether the server answered this, or anything else, in time. */
async function probe(limit = PROBE_MS): Promise<boolean> {
  const before = replies;
  const init = { method: "POST", body: '{"games":[]}', signal: AbortSignal.timeout(limit) };
  await fetchReply("summaries", init).catch(() => {});
  return replies > before;
}

let seeking = false;

async function seekServer(): Promise<void> {
  if (!globalThis.document) return;
  reachable.value = false;
  if (seeking) return;
  seeking = true;
  while (!reachable.peek()) {
    await pause(PROBE_PAUSE_MS);
    // A reply that was already on its way when the server fell silent proves nothing.
    reachable.value = await probe();
  }
  seeking = false;
}

/** Resolves, once the server answers, to whether it had been out of reach. */
export async function outlastOutage(): Promise<boolean> {
  if (await probe()) return false;
  seekServer();
  await until(() => reachable.value);
  return true;
}

/** The server may think for long, so a request is given up when the server itself falls silent, or after `limit`. */
export async function sendRequest<Reply>(request: HostRequest): Promise<Reply> {
  const { path, token, body, method = body ? "POST" : "GET", keepalive, limit = LONGEST_REPLY_MS } = request;
  const headers: Record<string, string> = body ? { "Content-Type": "application/json" } : {};
  // Not Authorization, which a proxy may need for a password of its own.
  if (token) headers["Vedette-Token"] = token;
  const init = { method, headers, body: JSON.stringify(body), keepalive };
  const waiting = new AbortController();
  const expiry = setTimeout(() => waiting.abort(), limit);
  const doubt = async () => {
    if (!(await probe(PROBE_MS + Math.ceil((init.body?.length ?? 0) / SLOWEST_UPLOAD)))) waiting.abort();
  };
  const doubts = setInterval(doubt, DOUBT_MS);
  const { status, reply } = await fetchReply(path, { ...init, signal: waiting.signal }, request.asFile)
    .catch((error) => {
      seekServer();
      throw new ApiError(0, { error: String(error) });
    })
    .finally(() => {
      clearTimeout(expiry);
      clearInterval(doubts);
    });
  if (status >= 300) throw new ApiError(status, reply as ErrorReply);
  return reply as Reply;
}
