// Stands between a tab's board and the real server, to read their frames, delay them or add one.

import { eventually } from "./board.js";

/** Far above the ids that the page gives its own requests. */
const FIRST_ID = 1_000_000;

/**
 * Call it before the tab opens the board.
 * @param rewrite changes the text of each of the server's frames
 */
export async function tapWire(page, rewrite = (text) => text) {
  const [sent, received] = [[], []];
  let [client, server, held, nextId] = [null, null, null, FIRST_ID];
  await page.routeWebSocket(/\/socket\b/, (route) => {
    const own = route.connectToServer();
    [client, server] = [route, own];
    route.onMessage((text) => {
      sent.push(JSON.parse(text));
      own.send(text);
    });
    server.onMessage((text) => {
      received.push(JSON.parse(text));
      if (held) held.push(rewrite(text));
      else route.send(rewrite(text));
    });
  });
  return {
    latest: (type) => received.findLast((frame) => frame.type === type),

    /** The page's own requests of a type, oldest first. */
    requests: (type) => sent.filter((request) => request.type === type),

    /** Cuts the connection, as a network that fails does. */
    drop: () => Promise.all([client.close(), server.close()]),

    /** That part of the latest answer to have one, such as its `review`. */
    latestWith: (part) => received.findLast((frame) => frame.type === "done" && frame[part])?.[part],

    /** Keeps the server's frames from the page, as a slow network does, until `release`. */
    hold() {
      held = [];
    },

    release() {
      for (const text of held) client.send(text);
      held = null;
    },

    /** Sends a request that the page itself would not, and returns the server's answer. */
    ask(request) {
      const id = nextId++;
      server.send(JSON.stringify({ ...request, id }));
      return eventually(() => received.find((frame) => frame.id === id) ?? Promise.reject(new Error("No answer")));
    },
  };
}
