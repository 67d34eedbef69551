// Autosave. Work goes to the server after a pause, and waits in the browser's storage until it is there.

import { effect, signal, untracked } from "@preact/signals";
import { ApiError } from "../../client/connection";
import { fetchContents, fetchScenario, type ScenarioKey, saveScenario } from "../../client/scenarios/api";
import { type Contents, type Draft, sameContents as same } from "../../client/scenarios/draft";
import { rememberScenario } from "../../client/scenarios/my-scenarios";
import { UnsavedStore } from "../../client/scenarios/unsaved";

export type Version = Contents & { revision: number };

/** What each answer would leave. If they are `merged`, they differ only where the two edits clash. */
interface Conflict {
  is: "conflict";
  saved: Version;
  mine: Contents;
  theirs: Contents;
  merged: boolean;
}

/** `waiting` will be tried again by itself; `refused` and `conflict` need the designer. */
export type SaveState =
  { is: "saved" | "saving" } | { is: "waiting"; secured: boolean } | { is: "refused"; error: ApiError } | Conflict;

const PAUSE_MS = 600;
const RETRY_MS = 3000;

export class Saver {
  readonly state = signal<SaveState>({ is: "saved" });
  private readonly unsavedStore: UnsavedStore;
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<unknown> = Promise.resolve();
  /** What was sent with no answer, and so may be on the server after all. */
  private unanswered: Contents[] = [];
  /** Stops following the draft. */
  readonly close: () => void;

  /** `saved` is what the server has, and the draft too. */
  constructor(
    readonly key: ScenarioKey,
    private readonly draft: Draft,
    private saved: Version,
  ) {
    this.unsavedStore = new UnsavedStore(key.id);
    this.recover();
    const stop = effect(() => {
      draft.document.value;
      draft.tracing.value;
      untracked(() => this.changed());
    });
    this.close = () => {
      stop();
      clearTimeout(this.timer);
      this.unsavedStore.empty();
      this.unanswered = [];
      this.saved = { ...this.saved, ...this.contents };
    };
  }

  get contents(): Contents {
    return { document: this.draft.document.peek(), tracing: this.draft.tracing.peek() };
  }

  /** Puts any unsaved work in the browser's storage, and says whether the tab can now be closed with no loss. */
  secure(): boolean {
    if (!this.isSaved()) return this.unsavedStore.put({ ...this.news(), revision: this.saved.revision });
    this.unsavedStore.empty();
    return true;
  }

  /** Saves now, and says whether the server has it all. */
  flush(): Promise<boolean> {
    return this.inTurn(async () => {
      clearTimeout(this.timer);
      while (this.state.peek().is !== "conflict") {
        this.secure();
        if (this.isSaved()) return this.become({ is: "saved" });
        const error = await this.send().then(
          () => null,
          (failure: ApiError) => failure,
        );
        if (!error) continue;
        if (error.status >= 400 && error.status < 500 && error.status !== 429)
          return this.become({ is: "refused", error });
        this.timer = setTimeout(() => this.flush(), RETRY_MS);
        return this.become({ is: "waiting", secured: this.secure() });
      }
      this.secure();
      return false;
    });
  }

  /** Catches up with what has been saved elsewhere, unless there is work here too: saving that will. */
  async refresh(): Promise<void> {
    await this.queue;
    const known = this.saved;
    const isNewer = async (): Promise<boolean> => (await fetchScenario(this.key.id)).revision !== known.revision;
    // The next save would catch up just as well.
    const theirs = await isNewer()
      .then((newer) => (newer ? fetchContents(this.key) : null))
      .catch(() => null);
    if (!theirs) return;
    await this.draft.whenFree(() => {
      if (this.saved === known && this.state.peek().is === "saved" && this.isSaved()) this.adopt(theirs, theirs);
    });
  }

  /** Ends a conflict. The version that is not chosen is one undo away. */
  settle(keep: "mine" | "theirs"): void {
    const state = this.state.peek();
    if (state.is !== "conflict") return;
    this.state.value = { is: "saving" };
    this.adopt(state.saved, keep === "mine" ? state.theirs : state.mine);
    this.draft.selection.value = null;
    this.draft.replace({ document: state[keep].document, tracing: state[keep].tracing });
    this.flush();
  }

  private isSaved(): boolean {
    return this.unanswered.length === 0 && same(this.contents, this.saved);
  }

  private adopt(saved: Version, contents: Contents): void {
    this.unanswered = [];
    this.saved = saved;
    this.draft.receive(contents);
  }

  /** Keeps both the work here and what was saved elsewhere, or else asks. */
  private reconcile(saved: Version): void {
    const { contents, draft } = this;
    const [mine, theirs] = [draft.merged(this.saved, contents, saved), draft.merged(this.saved, saved, contents)];
    if (mine && !mine.clashed) this.adopt(saved, mine.value);
    else if (mine && theirs)
      this.state.value = { is: "conflict", saved, mine: mine.value, theirs: theirs.value, merged: true };
    else this.askWhich(saved);
  }

  private askWhich(saved: Version): void {
    this.state.value = { is: "conflict", saved, mine: this.contents, theirs: saved, merged: false };
  }

  private recover(): void {
    const unsaved = this.unsavedStore.recover();
    if (!unsaved) return;
    const { revision, ...contents } = unsaved;
    const theirs = this.saved;
    if (same({ ...theirs, ...contents }, theirs)) return;
    this.draft.replace(contents);
    if (revision !== theirs.revision) {
      this.saved = { ...theirs, revision };
      this.askWhich(theirs);
    }
    this.secure();
  }

  private changed(): void {
    const { is } = this.state.peek();
    if (is === "saved" && this.isSaved()) return;
    if (is === "saved") this.state.value = { is: "saving" };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** The picture is large, so it goes only when it has changed. */
  private news(): Pick<Contents, "document"> & Partial<Contents> {
    const { document, tracing } = this.contents;
    return tracing === this.saved.tracing ? { document } : { document, tracing };
  }

  private async send(): Promise<void> {
    const sent = this.contents;
    try {
      this.saved = { ...sent, revision: await saveScenario(this.key, this.saved.revision, this.news()) };
      this.unanswered = [];
      rememberScenario(this.key);
    } catch (error) {
      if (!this.unanswered.some((earlier) => same(earlier, sent))) this.unanswered.push(sent);
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      const theirs = await fetchContents(this.key);
      if ([this.saved, ...this.unanswered].some((ours) => same(ours, theirs))) this.saved = theirs;
      else await this.draft.whenFree(() => this.reconcile(theirs));
      this.unanswered = [];
    }
  }

  private become(state: SaveState): boolean {
    this.state.value = state;
    return state.is === "saved";
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }
}
