// Serves git over HTTP from a thread of its own: the product waits for git synchronously, which stops the test's thread.
// Plain JavaScript, because a worker does not pass through Vitest's compiler.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parentPort, workerData as root } from "node:worker_threads";

/** As on GitHub, git takes a token only as the password of Basic authentication. */
function refusal(name, authorization) {
  const { tokens, readers } = JSON.parse(readFileSync(join(root, "access.json"), "utf8"));
  if (!authorization) return readers[name] === "anyone" ? undefined : 401;
  const [scheme, credentials = ""] = authorization.split(" ");
  const token = Buffer.from(credentials, "base64").toString().split(":")[1];
  if (scheme.toLowerCase() !== "basic" || !tokens.includes(token)) return 401;
  return readers[name] === "anyone" || readers[name]?.includes(token) ? undefined : 404;
}

const server = createServer(async (request, response) => {
  const { pathname, search } = new URL(request.url, "http://127.0.0.1");
  const [, name, rest] = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/.*)$/.exec(pathname) ?? [];
  const status = existsSync(join(root, `${name}.git`)) ? refusal(name, request.headers.authorization) : 404;
  if (status) return response.writeHead(status, { "www-authenticate": 'Basic realm="GitHub"' }).end();

  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: `/${name}.git${rest}`,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  request.pipe(backend.stdin).on("error", () => request.resume());
  const output = await buffer(backend.stdout);
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
});

server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
