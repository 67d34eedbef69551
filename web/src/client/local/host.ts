// One life of the host in this tab. It starts from what is stored, and lets nothing out until all that it has written
// before is stored. If that fails, its memory is ahead of the store, so it ends and another begins.
import { reportPage } from "made:engine";
import { Database, isNamed, Overtaken } from "./database";
import { type Letter, messageOf, type Order, type Output, type Write } from "./messages";
import { trouble } from "./trouble";
import { loadProgram, Workers } from "./workers";

const TRIAL_MS = 2000;
/** One large picture that does not fit should not stop the games. */
const LONGEST_TRIAL = 200_000;
const LONGEST_PAUSE_MS = 8000;

/** Of the lives of this tab's hosts, how many in a row have ended badly. */
let failures = 0;
/** What last did not fit. Until as much does, the host is told that it has no room. */
let unstored: string | null = null;

export interface HostListener {
  onLetters(letters: Letter[]): void;
  /** What it had not answered is to be put to the next. */
  onEnd(): void;
}

export class LocalHost {
  private database: Database | undefined;
  private workers: Workers | undefined;
  private readonly started: Promise<void>;
  private storing = Promise.resolve();
  private readonly held: Output[] = [];
  private readonly unanswered = new Set<string>();
  private hasRun = false;
  private stopped = false;
  private timer = 0;

  constructor(private readonly listener: HostListener) {
    this.started = this.start();
  }

  async take(order: Order): Promise<void> {
    if (order.kind === "request") this.unanswered.add(order.id);
    try {
      // Too large to fetch before it is wanted.
      if (order.kind === "request" && order.path.endsWith("/report.html")) {
        this.send(messageOf({ kind: "report-page", text: await reportPage() }));
      }
      this.send(messageOf(order));
    } catch (error) {
      this.refuse([order.id], error);
    }
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.workers?.stop();
    this.database?.close();
  }

  private send(message: string): void {
    this.started.then(() => this.workers?.send(message));
  }

  private async start(): Promise<void> {
    const [program, stored] = await Promise.allSettled([loadProgram(), Database.open()]);
    if (stored.status === "fulfilled") this.database = stored.value.database;
    if (this.stopped) return this.stop();
    if (stored.status === "rejected") {
      trouble.value = isNamed(stored.reason, "VersionError") ? "newer" : "refused";
      return this.endLater();
    }
    if (program.status === "rejected") return this.fail(String(program.reason));
    const opening = [
      ...stored.value.rows.map(([key, text]) => messageOf({ kind: "row", key, text: text ?? "" })),
      messageOf({ kind: "start", cores: navigator.hardwareConcurrency, room: unstored === null }),
    ];
    this.workers = new Workers(program.value, opening, {
      onOutput: (output) => this.hold(output),
      onFailure: (failure) => this.fail(failure),
    });
    if (unstored !== null) this.waitForRoom(unstored);
  }

  private hold(output: Output): void {
    if (!this.hasRun && unstored === null) trouble.value = null;
    this.hasRun = true;
    for (const error of output.errors ?? []) console.error(error);
    if (!output.writes && !output.letters) return;
    this.held.push(output);
    this.storing = this.storing.then(() => this.release());
  }

  private async release(): Promise<void> {
    const outputs = this.held.splice(0);
    if (this.stopped || outputs.length === 0) return;
    const writes = outputs.flatMap((output) => output.writes ?? []);
    try {
      await this.database?.store(writes);
    } catch (error) {
      return this.loseWrites(writes, error);
    }
    if (writes.length > 0) failures = 0;
    const letters = outputs.flatMap((output) => output.letters ?? []);
    for (const { id } of letters) this.unanswered.delete(id);
    this.listener.onLetters(letters);
  }

  private loseWrites(writes: Write[], error: unknown): void {
    if (this.stopped) return;
    const isFull = isNamed(error, "QuotaExceededError");
    // Safari drops the connection of a page that has slept, and a new one then works.
    const isPassing = error instanceof Overtaken || (!isFull && failures++ === 0);
    if (isPassing) this.end();
    else if (unstored !== null) this.endLater();
    else {
      trouble.value = isFull ? "full" : "refused";
      unstored = JSON.stringify(writes).slice(0, LONGEST_TRIAL);
      this.end();
    }
  }

  private waitForRoom(text: string): void {
    this.timer = window.setTimeout(async () => {
      const free = await this.database?.hasRoomFor(text);
      if (this.stopped) return;
      if (!free) return this.waitForRoom(text);
      unstored = null;
      trouble.value = null;
      this.send(messageOf({ kind: "room" }));
    }, TRIAL_MS);
  }

  private async fail(failure: string): Promise<void> {
    this.workers?.stop();
    await this.storing;
    if (this.stopped) return;
    console.warn(`The engine has stopped: ${failure}`);
    // One of these may be the cause, and would stop the next as well.
    if (this.hasRun) this.refuse([...this.unanswered], failure);
    else trouble.value = "engine";
    this.endLater();
  }

  private refuse(ids: string[], cause: unknown): void {
    const body = JSON.stringify({ error: String(cause) });
    this.listener.onLetters(ids.map((id) => ({ id, status: 500, body })));
  }

  private end(): void {
    this.stop();
    this.listener.onEnd();
  }

  private endLater(): void {
    this.stop();
    this.timer = window.setTimeout(() => this.end(), Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures++));
  }
}
