// The host's rows in IndexedDB. A count of the changes is kept beside them, so that a host which has missed one of
// another tab's can neither write nor answer.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Write } from "./messages";

/** One for the origin, as localStorage is, which has the lists of games. */
const NAME = "vedette";
const FORMAT = 1;

interface Stores extends DBSchema {
  rows: { key: string; value: string };
  notes: { key: "changes" | "trial"; value: number | string };
}

type Reading = IDBPTransaction<Stores, ("rows" | "notes")[]>;

export class Overtaken extends Error {}

export const isNamed = (error: unknown, name: string): boolean => error instanceof DOMException && error.name === name;

/** WebKit freezes a page that is left, for its Back button. A transaction frozen with it would hold up every other. */
function endingWithPage<Transaction extends { abort(): void; done: Promise<void> }>(transaction: Transaction) {
  const abort = () => {
    try {
      transaction.abort();
    } catch {
      // It has already begun to commit.
    }
  };
  const forget = () => removeEventListener("pagehide", abort);
  addEventListener("pagehide", abort);
  transaction.done.then(forget, forget);
  return transaction;
}

/** A read that is committed at once ends without the page's help, so a suspended tab does not hold up the others. */
async function reading<Result>(stores: IDBPDatabase<Stores>, ask: (from: Reading) => Promise<Result>): Promise<Result> {
  const transaction = stores.transaction(["rows", "notes"]);
  const answer = ask(transaction);
  transaction.commit();
  return (await Promise.all([answer, transaction.done]))[0];
}

const changesIn = (from: Reading) => from.objectStore("notes").get("changes");

export class Database {
  private constructor(
    private readonly stores: IDBPDatabase<Stores>,
    private changes: number,
  ) {}

  /** The rows are in the order of their keys. */
  static async open(): Promise<{ database: Database; rows: Write[] }> {
    const stores = await openDB<Stores>(NAME, FORMAT, {
      upgrade(made) {
        made.createObjectStore("rows");
        made.createObjectStore("notes");
      },
      blocking: () => stores.close(),
    });
    const [keys, texts, changes] = await reading(stores, (from) =>
      Promise.all([from.objectStore("rows").getAllKeys(), from.objectStore("rows").getAll(), changesIn(from)]),
    );
    const rows = keys.map((key, place): Write => [key, texts[place] as string]);
    return { database: new Database(stores, Number(changes ?? 0)), rows };
  }

  /** Resolves once all are on the disk, and otherwise stores none. */
  async store(writes: Write[]): Promise<void> {
    if (writes.length === 0) return this.requireCurrent(await reading(this.stores, changesIn));
    await this.write(writes, this.changes + 1).catch((error) => {
      // A store that is full will not even count a deletion.
      if (!isNamed(error, "QuotaExceededError") || writes.some(([, text]) => text !== null)) throw error;
      return this.write(writes, this.changes);
    });
  }

  async hasRoomFor(text: string): Promise<boolean> {
    const writing = () => endingWithPage(this.stores.transaction("notes", "readwrite"));
    try {
      const adding = writing();
      await Promise.all([adding.store.put(text, "trial"), adding.done]);
      await writing().store.delete("trial");
      return true;
    } catch {
      return false;
    }
  }

  close(): void {
    this.stores.close();
  }

  private requireCurrent(changes: unknown): void {
    if ((changes ?? 0) !== this.changes) throw new Overtaken();
  }

  private async write(writes: Write[], changes: number): Promise<void> {
    // Strict, so that a flat battery loses nothing that has been shown.
    const writing = endingWithPage(this.stores.transaction(["rows", "notes"], "readwrite", { durability: "strict" }));
    const [rows, notes] = [writing.objectStore("rows"), writing.objectStore("notes")];
    const change = async () => {
      this.requireCurrent(await notes.get("changes"));
      await Promise.all([
        ...writes.map(([key, text]) =>
          text === null ? rows.delete(IDBKeyRange.bound(key, `${key}/\uffff`)) : rows.put(text, key),
        ),
        changes !== this.changes && notes.put(changes, "changes"),
      ]);
    };
    await Promise.all([change(), writing.done]).catch((error) => {
      throw writing.error ?? error;
    });
    this.changes = changes;
  }
}
