// What the page and the engine say to each other. src/wasm/exchange.hpp describes it.

/** From a page to the host. An id begins with that of its tab. */
export type Order =
  | { kind: "request"; id: string; method: string; path: string; parameters: object; token?: string; text?: string }
  | { kind: "open"; id: string; path: string; text: string }
  | { kind: "close"; id: string };

export interface Reply {
  id: string;
  status: number;
  body: string;
  type?: string;
  name?: string;
}

export type Letter = Reply | { id: string; frame: string };

/** With null, the row is deleted, and so are all under it. */
export type Write = [key: string, text: string | null];

export interface Output {
  writes?: Write[];
  letters?: Letter[];
  errands?: { helper: number; message?: string }[];
  errors?: string[];
  more?: true;
}

/** A worker is given this first, and after that only messages. */
export interface Briefing {
  compiled: WebAssembly.Module;
  /** Only for the host: the messages up to its `start`. */
  opening?: string[];
}

export type FromWorker = { output: Output } | { answer: string } | { failure: string };

export const messageOf = <Head extends { kind: string; text?: string }>({ text = "", ...head }: Head): string =>
  `${JSON.stringify(head)}\n${text}`;
