import type { Api } from "../api/api.ts";
import { shapeOf } from "../api/arm-path.ts";
import type { Operation } from "../api/operation.ts";
import { versionFolderOf } from "../api/version.ts";
import { groupBy } from "../contract/maps.ts";

interface Edited {
  api: Api;
  previous: readonly { api: Api }[];
}

const routeOf = ({ method, path }: Operation) => `${method} ${shapeOf(path)}`;

/** Two specs describe one API when they name one server, or else bear one title. */
function addressOf({ api, previous }: Edited): string | undefined {
  const [spec] = [api, ...previous.map((old) => old.api)].flatMap(({ specs }) => specs);
  if (!spec || api.isArm) return undefined;
  const { root, file } = spec;
  const server = root.get("host").text ?? root.at("servers", "0", "url").text;
  const isShared = server === undefined || /^\/|localhost|127\.0\.0\.1/.test(server);
  return [
    versionFolderOf(file)?.name,
    server,
    root.get("basePath").text,
    isShared && root.at("info", "title").text,
  ].join();
}

/** A plain spec can be split into several, or several joined: tells each what the others gained. */
export function shareArrivals(units: readonly Edited[]): void {
  for (const [address, group] of groupBy(units, addressOf)) {
    if (address === undefined || group.length < 2) continue;
    const gained = group.flatMap(({ api, previous }) => {
      const had = new Set(previous.flatMap((old) => old.api.operations.map(routeOf)));
      return api.operations.filter((operation) => !had.has(routeOf(operation)));
    });
    for (const { api } of group) api.arrivals = gained.filter(({ spec }) => !api.specs.includes(spec));
  }
}
