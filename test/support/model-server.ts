import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Body, chatCompletion, message, read, type Turn } from "./model-wire.ts";

export type ModelRequest = ReturnType<typeof read> & { path: string; headers: IncomingHttpHeaders; raw: string };

/** An answer as JSON, a turn (prose, a tool call, a cut-off text), an HTTP error, or no reply at all. */
export type Reply = { json: unknown } | Turn | { status: number; headers?: Record<string, string> } | "hang";

export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export const modelKey = "model-key-0f3a9c71b2d84e65";

export interface ModelServer {
  url: string;
  /** What the command line needs to reach it. */
  env: { COUNTERSIGN_MODEL_URL: string; COUNTERSIGN_MODEL_KEY: string };
  requests: ModelRequest[];
  /** May be replaced between runs. */
  script: Script;
  close(): Promise<void>;
}

/** A model on loopback that says what `script` tells it to, in the wire format of whichever provider asks. */
export async function modelServer(script: Script): Promise<ModelServer> {
  const http = createServer(async (incoming, response) => {
    const send = (status: number, body: unknown, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const refuse = (status: number, why: string, headers = {}) =>
      send(status, { type: "error", error: { type: "error", message: why } }, { "retry-after": "0", ...headers });
    const { url: path = "", headers } = incoming;
    const write = { "/v1/chat/completions": chatCompletion, "/v1/messages": message }[path];
    if (!write) return refuse(404, "There is no such path.");

    const raw = await text(incoming);
    const body: Body = JSON.parse(raw);
    const request = { ...read(body), path, headers, raw };
    server.requests.push(request);
    const key = headers["x-api-key"] ?? headers["api-key"] ?? headers.authorization?.replace("Bearer ", "");
    if (key !== modelKey) return refuse(401, `Incorrect API key provided: ${key}`);
    const reply = await server.script(request);
    if (reply === "hang") return undefined;
    if ("status" in reply) return refuse(reply.status, `Refused for ${key}`, reply.headers);
    const turn = "json" in reply ? { text: JSON.stringify(reply.json) } : reply;
    return send(200, write(body, turn, Math.ceil(raw.length / 4), Math.ceil(JSON.stringify(turn).length / 4)));
  });
  await new Promise<void>((resolve) => http.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`;
  const server: ModelServer = {
    url,
    env: { COUNTERSIGN_MODEL_URL: url, COUNTERSIGN_MODEL_KEY: modelKey },
    requests: [],
    script,
    close: () =>
      new Promise((resolve) => {
        http.close(() => resolve());
        http.closeAllConnections();
      }),
  };
  return server;
}
