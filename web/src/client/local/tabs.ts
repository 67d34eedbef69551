// One tab runs the host, and the others reach it through a channel. A tab takes the host over when it opens, when it
// is fitter than the one that has it, and when that one is gone or silent. Should two have it, database.ts keeps
// them from doing harm.
import { built } from "made:engine";
import { LocalHost } from "./host";
import type { Letter, Order } from "./messages";
import { type Trouble, trouble } from "./trouble";

/** Silence is counted in ticks, so that a tab which has itself slept does not blame the other. */
const TICK_MS = 1000;
const LONGEST_SILENCE = 2;

/** One life of the host. Of two, the later term stands. */
interface Holder {
  tab: string;
  term: number;
  built: number;
  hidden: boolean;
  trouble: Trouble | null;
}

type Post =
  { holder: Holder } | { asks: true } | { leaves: string } | { to: Holder; order: Order } | { letters: Letter[] };

const isLater = (one: Holder, other: Holder) => (one.term === other.term ? one.tab > other.tab : one.term > other.term);
const isSame = (one: Holder, other: Holder) => one.term === other.term && one.tab === other.tab;

export interface TabListener {
  onLetter(letter: Letter): void;
  /** It knows nothing of what was sent to the one before. */
  onNewHost(): void;
  isWaiting(): boolean;
}

export class Tabs {
  readonly id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly channel = new BroadcastChannel("vedette");
  private holder = this.describe(0);
  private host: LocalHost | undefined;
  private silence = 0;

  constructor(private readonly listener: TabListener) {
    this.channel.onmessage = ({ data }) => this.receive(data);
    setInterval(() => this.tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => (this.host ? this.announce() : this.takeOverIfFitter()));
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", ({ persisted }) => persisted && this.takeOver());
    this.startHost();
    trouble.subscribe(() => this.announce());
  }

  send(order: Order): void {
    if (this.host) this.host.take(order);
    else this.post({ to: this.holder, order });
  }

  private post(post: Post): void {
    this.channel.postMessage(post);
  }

  private describe(term: number): Holder {
    return { tab: this.id, term, built, hidden: document.hidden, trouble: trouble.peek() };
  }

  private announce(): void {
    if (this.host) this.post({ holder: this.describe(this.holder.term) });
  }

  private stopHost(): void {
    this.host?.stop();
    this.host = undefined;
  }

  private startHost(): void {
    this.stopHost();
    this.silence = 0;
    this.holder = this.describe(Math.max(Date.now(), this.holder.term + 1));
    this.host = new LocalHost({
      onLetters: (letters) => {
        const others = letters.filter((letter) => !this.isOwn(letter));
        if (others.length > 0) this.post({ letters: others });
        this.deliver(letters);
      },
      onEnd: () => this.takeOver(),
    });
  }

  private takeOver(): void {
    this.startHost();
    this.announce();
    this.listener.onNewHost();
  }

  /** A later build knows all that an earlier one asks. A hidden tab is slowed, and on a phone soon suspended. */
  private takeOverIfFitter(): void {
    const { holder } = this;
    if (built === holder.built ? holder.hidden && !document.hidden : built > holder.built) this.takeOver();
  }

  private leave(): void {
    if (!this.host) return;
    this.stopHost();
    this.post({ leaves: this.id });
  }

  private isOwn({ id }: Letter): boolean {
    return id.startsWith(`${this.id}.`);
  }

  private deliver(letters: Letter[]): void {
    for (const letter of letters) if (this.isOwn(letter)) this.listener.onLetter(letter);
  }

  private receive(post: Post): void {
    if ("letters" in post) this.deliver(post.letters);
    else if ("holder" in post && !isLater(this.holder, post.holder)) this.hearOf(post.holder);
    else if ("leaves" in post) post.leaves === this.holder.tab && this.takeOver();
    else if ("order" in post && isSame(post.to, this.holder)) this.host?.take(post.order);
    else this.announce();
  }

  private hearOf(holder: Holder): void {
    const isNew = !isSame(this.holder, holder);
    this.stopHost();
    this.holder = holder;
    this.silence = 0;
    trouble.value = holder.trouble;
    this.takeOverIfFitter();
    if (isNew && !this.host) this.listener.onNewHost();
  }

  private tick(): void {
    // While it was suspended, it may have missed the news that another tab has taken over.
    this.announce();
    if (this.host || (document.hidden && !this.listener.isWaiting())) return;
    if (++this.silence > LONGEST_SILENCE) this.takeOver();
    else this.post({ asks: true });
  }
}
