import picomatch from "picomatch";

/** Matches what any of `globs` matches, less what those that start with `!` do. */
export function matcher(globs: readonly string[] = []): (file: string) => boolean {
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const matches = picomatch(wanted, { dot: true, ignore });
  return (file) => matches(file);
}

/** As `matcher`, but a folder's name stands for all that is in it, and `!` globs alone leave everything else. */
export function pathMatcher(globs: readonly string[] = []): (file: string) => boolean {
  const rest = globs.length > 0 && globs.every((glob) => glob.startsWith("!")) ? ["**"] : [];
  return matcher([...rest, ...globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`])]);
}
