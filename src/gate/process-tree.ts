import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

interface Running {
  pid: number;
  parent: number;
  group: number;
  /** It inherited the command's mark, so it is ours even if it has left the group and lost its parent. */
  marked: boolean;
}

/** Kills the process group that `root` leads, all that descends from it, and all that carries `mark`. */
export function killTree(root: number, mark: string): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(root), "/t", "/f"]);
    return;
  }
  // A stopped process starts no more children while we look for the rest.
  signal(-root, "SIGSTOP");
  const doomed = new Set<number>();
  for (let known = -1; known < doomed.size; ) {
    known = doomed.size;
    for (const { pid, parent, group, marked } of process.platform === "linux" ? fromProc(mark) : fromPs()) {
      if (group !== root && !marked && !doomed.has(parent)) continue;
      doomed.add(pid);
      signal(pid, "SIGSTOP");
    }
  }
  for (const pid of [-root, ...doomed]) signal(pid, "SIGKILL");
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has already ended.
  }
}

function fromProc(mark: string): Running[] {
  const read = (pid: string, file: string) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, "latin1");
    } catch {
      return "";
    }
  };
  const statOf = (pid: string) => {
    const stat = read(pid, "stat");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]) };
  };
  const ourStart = statOf("self").started;
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid, ...statOf(pid) }))
    .filter(({ started }) => started >= ourStart)
    .map(({ pid, parent, group }) => ({
      pid: Number(pid),
      parent,
      group,
      marked: read(pid, "environ").includes(mark),
    }));
}

function fromPs(): Running[] {
  const rows = spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "";
  return [...rows.matchAll(/(\d+) +(\d+) +(\d+)/g)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    marked: false,
  }));
}
