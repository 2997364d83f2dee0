/** The config's `platforms`. */
export type Platforms = Readonly<Record<string, { aliases?: readonly string[] }>>;

export interface ReviewCommand {
  kind: "review";
  platform?: string;
  /** Lower case; 7 digits or more, so it may be a prefix. */
  sha?: string;
  branch?: string;
  /** `-b` named no usable branch. The default branch is used, and the answer should say so. */
  malformedBranch?: true;
  only?: string[];
  all?: true;
}

type Problem = { unknown: string; known: string[] } | { needsValue: string };

const flags = ["-p", "--platform", "-b", "--branch", "--only"];
const isSha = (word: string) => /^[0-9a-f]{7,64}$/i.test(word);

/** Reads what follows `/review` on its line. The last platform, commit and branch win. */
export function parseReviewArguments(line: string, platforms: Platforms): ReviewCommand | Problem {
  const names = new Map(
    Object.entries(platforms).flatMap(([name, { aliases = [] }]) =>
      [name, ...aliases].map((alias) => [alias.toLowerCase(), name] as const),
    ),
  );
  const known = [...names.keys(), ...flags, "--all"];
  const words = line.match(/(?:"[^"]*"|'[^']*'|`[^`]*`|\S)+/g) ?? [];
  const command: ReviewCommand = { kind: "review" };
  let branch: string | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [name = "", ...joined] = word.split("=");
    const flag = flags.find((candidate) => candidate === name.toLowerCase());
    const takesNext = flag && joined.length === 0 && !words[index + 1]?.startsWith("-");
    const value = unquote(takesNext ? (words[++index] ?? "") : flag ? joined.join("=") : word);
    const platform = names.get(value.toLowerCase());
    if (flag === "-b" || flag === "--branch") branch = value;
    else if (flag && !value) return { needsValue: flag };
    else if (flag === "--only") command.only = [...(command.only ?? []), value];
    else if (platform) command.platform = platform;
    else if (!flag && value.toLowerCase() === "--all") command.all = true;
    else if (!flag && isSha(value)) command.sha = value.toLowerCase();
    else return { unknown: value || word, known };
  }
  if (branch === undefined) return command;
  const name = branchName(branch);
  return name ? { ...command, branch: name } : { ...command, malformedBranch: true };
}

const unquote = (word: string) => /^(["'`])(.*)\1$/s.exec(word)?.[2] ?? word;

/** Refuses rather than repairs: a name with a character taken out could be someone else's branch. */
function branchName(text: string): string | undefined {
  const name = text.replace(/^refs\/heads\//, "");
  const isPlain = name.length <= 200 && name.split("/").every((part) => /^\w[\w.-]*$/.test(part));
  const breaksGit = /\.\.|\.$|\.lock(\/|$)/.test(name);
  const namesNoBranch = /^(refs\/|pull\/\d+\/(head|merge)$|HEAD$|[0-9a-f]{40,}$)/i.test(name);
  return isPlain && !breaksGit && !namesNoBranch ? name : undefined;
}
