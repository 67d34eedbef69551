// The transport to a host in this browser. Whatever is unanswered when the host changes is put to the new one.
import { ApiError, hasStatus } from "../connection";
import { beginConversation } from "../socket-frames";
import type { Transport } from "../transport";
import type { Letter, Order, Reply } from "./messages";
import { Tabs } from "./tabs";

/** A request, or a game that is followed. */
interface Business {
  /** It is made afresh for each host. */
  order(id: string): Order;
  take(letter: Letter): void;
  isRequest: boolean;
}

/** By the id of its latest order, so that nothing more is heard from an earlier host. */
const open = new Map<string, Business>();
let orders = 0;
let tabs: Tabs | undefined;

function begin(business: Business): void {
  tabs ??= new Tabs({
    onLetter: (letter) => open.get(letter.id)?.take(letter),
    onNewHost() {
      const all = [...open.values()];
      open.clear();
      all.forEach(begin);
    },
    isWaiting: () => [...open.values()].some(({ isRequest }) => isRequest),
  });
  const id = `${tabs.id}.${++orders}`;
  open.set(id, business);
  tabs.send(business.order(id));
}

function end(business: Business): void {
  for (const [id, each] of open) {
    if (each !== business) continue;
    open.delete(id);
    tabs?.send({ kind: "close", id });
  }
}

export const localTransport: Transport = {
  async request({ path: address, token, body, method = body ? "POST" : "GET", asFile }) {
    const [path, query] = `/api/${address}`.split("?") as [string, string?];
    const parameters = Object.fromEntries(new URLSearchParams(query));
    const text = JSON.stringify(body);
    const reply = await new Promise<Reply>((resolve) => {
      begin({
        isRequest: true,
        order: (id) => ({ kind: "request", id, method, path, parameters, token, text }),
        take(letter) {
          open.delete(letter.id);
          resolve(letter as Reply);
        },
      });
    });
    if (reply.status >= 300) throw new ApiError(reply.status, JSON.parse(reply.body));
    return asFile ? new File([reply.body], reply.name ?? "", { type: reply.type }) : JSON.parse(reply.body);
  },

  subscribe(game, token, subscriber) {
    let conversation = beginConversation(token, subscriber);
    const following: Business = {
      isRequest: false,
      order(id) {
        conversation = beginConversation(token, subscriber);
        return { kind: "open", id, path: `/api/games/${game}/live`, text: conversation.hello };
      },
      take(letter) {
        const update = "frame" in letter && conversation.read(letter.frame);
        if (hasStatus(update, 403, 404)) {
          end(following);
          subscriber.onGone(update);
        } else if (update && !(update instanceof ApiError)) {
          subscriber.onUpdate(update, conversation.since);
        }
      },
    };
    begin(following);
    return () => end(following);
  },
};
