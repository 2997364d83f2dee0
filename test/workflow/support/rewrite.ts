/** What the project is called where a tool cannot read `$/`. */
export const PROJECT = "acme/countersign";
export const PROJECT_REF = "v1";

export const withoutCacheMode = (text: string) => text.replace(/^[ \t]*cache-mode:.*$/gm, "");

/** The same file in syntax that act, actionlint and zizmor can read. Every line keeps its number. */
export function inOlderSyntax(text: string): string {
  return withoutCacheMode(text)
    .replace(/^[ \t]*queue:.*$/gm, "")
    .replace(/(uses: *["']?)\$\/(\.github\/workflows\/)/g, "$1./$2")
    .replace(/(uses: *["']?)\$\/([^\s"']+)/g, `$1${PROJECT}/$2@${PROJECT_REF}`)
    .replace(/\bjob\.workflow_repository\b/g, `'${PROJECT}'`)
    .replace(/\bjob\.workflow_sha\b/g, `'${PROJECT_REF}'`);
}
