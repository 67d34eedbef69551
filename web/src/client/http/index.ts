import type { Transport } from "../transport";
import { LiveFeed } from "./live-feed";
import { outlastOutage, sendRequest } from "./requests";

export const httpTransport: Transport = {
  request: sendRequest,
  outlastOutage,
  subscribe(game, token, subscriber) {
    const feed = new LiveFeed(game, token, subscriber);
    return () => feed.stop();
  },
};
