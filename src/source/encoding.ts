/** What a byte that is not UTF-8 is read as. */
export const undecodable = "\uFFFD";

export const utf16Fault = "holds NUL bytes, as UTF-16 does; save it as UTF-8";

/** Enough of a UTF-16 text to tell what kind of file it is. */
export const asciiOf = (text: string) => (text.includes("\0") ? text.replace(/[\0\uFFFD]/g, "") : text);

export const notUtf8 = (file: string, { text }: { text: string }) =>
  `${file}:${text.slice(0, text.indexOf(undecodable)).split("\n").length}: a character is not UTF-8, and was read as ${undecodable}. Save the file as UTF-8.`;

/** Lines are counted as git counts them, or no comment could be placed. */
const hasLoneCr = ({ text }: { text: string }) => /\r[^\r\n\0]/.test(text);

const loneCrFault = "lines end in CR alone, which git does not count; save the file with LF or CRLF";

export const loneCrNotes = (file: string, content: { text: string }) =>
  hasLoneCr(content) ? [`${file}: line numbers are too low, because ${loneCrFault}.`] : [];

/** The place of an error, with a warning where its line misleads. */
export const lineIn = (file: string, content: { text: string }, line: number) =>
  `${file}:${line}${hasLoneCr(content) ? ` (${loneCrFault})` : ""}`;
