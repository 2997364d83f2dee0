/** One line that cannot move a terminal's cursor, reverse its text or start a workflow command in a log. */
export const printable = (text: string) =>
  text
    .replace(/[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu, " ")
    .replace(/^(\s*:):/, "$1 :")
    .replaceAll("##[", "## [");
