import { nameOf } from "../source/paths.ts";

/** The first of `files` that `output` names: from the machine's root, from a folder or, as Go does, by its name alone. */
export function fileNamedIn(output: string, files: readonly string[]): string | undefined {
  const text = output.replaceAll("\\", "/").replace(/\S*(node_modules|site-packages)\/\S*/g, "");
  const paths = (text.match(/[^\s:'"()[\],]+/g) ?? []).map((path) => path.replace(/^(\.\.?\/)+/, ""));
  return files.find(
    (file) =>
      text.includes(nameOf(file)) &&
      ((/[\s()[\]]/.test(file) && text.includes(file)) ||
        paths.some(
          (path) => path === file || path.endsWith(`/${file}`) || (path.includes(".") && file.endsWith(`/${path}`)),
        )),
  );
}
