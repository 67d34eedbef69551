// Lists of secrets that must outlive localStorage, which Safari erases and some browsers block. The server keeps a copy
// under a long-lived cookie.
import type { ReadonlySignal } from "@preact/signals";
import { readStored, stored, writeStored } from "../base/stored";
import { hasStatus, persist } from "./connection";
import { request } from "./routes";

/** By "LIST/ID", each item as JSON. Null deletes one. */
type Entries = Record<string, string | null>;

/** These fit the server's limit on a request. */
const ENTRIES_AT_ONCE = 60;
const UNSENT = "kept.unsent";

const unsent = (): Entries => readStored(UNSENT, {});
const mergers: ((copy: Entries) => void)[] = [];
let copy: Entries | null = null;
let sending = false;

async function sendSome(): Promise<void> {
  const set = Object.fromEntries(Object.entries(unsent()).slice(0, ENTRIES_AT_ONCE));
  await request("browser", undefined, { set }, { keepalive: true });
  const left = Object.entries(unsent()).filter(([key, value]) => set[key] !== value);
  writeStored(UNSENT, left.length > 0 ? Object.fromEntries(left) : undefined);
}

async function send(changes: Entries): Promise<void> {
  if (Object.keys(changes).length > 0) writeStored(UNSENT, { ...unsent(), ...changes });
  if (sending || !copy) return;
  sending = true;
  try {
    while (Object.keys(unsent()).length > 0) await persist(sendSome);
  } catch {
    // The server has no room for them. They stay in this browser, and are offered again with the next change.
  }
  sending = false;
}

async function fetchCopy(): Promise<void> {
  const kept = (await request("browser")).kept as Entries;
  if (copy) return;
  copy = kept;
  for (const merge of mergers) merge(kept);
}

/** Resolves once every list has what the server's copy holds. It fails only if the server is out of reach. */
export async function recoverLists(): Promise<void> {
  if (copy) return;
  await fetchCopy().catch((error) => {
    if (hasStatus(error, 0)) throw error;
    persist(fetchCopy).catch(() => {});
  });
}

export interface BackedUpList<Item> {
  /** The most recent first. */
  all: ReadonlySignal<Item[]>;
  put(item: Item): void;
  forget(id: string): void;
}

/** `time` is the field that orders the list. A change to it alone is not worth a request. */
export function backedUpList<Item>(name: string, time: keyof Item, idOf: (item: Item) => string): BackedUpList<Item> {
  const all = stored<Item[]>(name, []);
  const keyOf = (id: string) => `${name}/${id}`;
  const inOrder = (items: Item[]) => items.sort((a, b) => Number(b[time] ?? 0) - Number(a[time] ?? 0));
  // A tab that slept may have missed another's change.
  const current = () => readStored(name, all.peek());
  const gist = (item?: Item) => item && JSON.stringify({ ...item, [time]: undefined });
  const changesIn = (items: Item[], known: Item[]): Entries => {
    const gists = new Set(known.map(gist));
    const changed = items.filter((item) => !gists.has(gist(item)));
    return Object.fromEntries(changed.map((item) => [keyOf(idOf(item)), JSON.stringify(item)]));
  };
  const merge = (entries: Entries) => {
    const [here, pending] = [current(), unsent()];
    const there: Item[] = Object.entries(entries).flatMap(([key, text]) =>
      text && key.startsWith(keyOf("")) && pending[key] !== null ? JSON.parse(text) : [],
    );
    const lost = there.filter((one) => !here.some((item) => idOf(item) === idOf(one)));
    if (lost.length > 0) all.value = inOrder([...here, ...lost]);
    send(changesIn(here, there));
  };
  mergers.push(merge);
  if (copy) merge(copy);
  return {
    all,
    put(item) {
      const before = current();
      all.value = inOrder([item, ...before.filter((other) => idOf(other) !== idOf(item))]);
      send(changesIn([item], before));
    },
    forget(id) {
      all.value = current().filter((item) => idOf(item) !== id);
      send({ [keyOf(id)]: null });
    },
  };
}
