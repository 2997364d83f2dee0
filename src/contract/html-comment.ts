/** GitHub refuses a longer comment. */
export const maxBodyLength = 65_536;

export const htmlComment = (content: string) => `<!-- ${content} -->`;

/** What a line holds, if the whole of it is one HTML comment. */
function contentOf(line = ""): string | undefined {
  const content = /^<!-- (.*) -->$/s.exec(line.trimEnd())?.[1];
  return content?.includes("-->") ? undefined : content;
}

export const firstLineComment = (body: string) => contentOf(body.split("\n", 1)[0]);

export function lastLineComment(body: string): string | undefined {
  const text = body.trimEnd();
  return contentOf(text.slice(text.lastIndexOf("\n") + 1));
}

/** JSON that cannot end a comment, split a marker's fields, mention anyone or command a runner. */
export const inertJson = (data: unknown) =>
  JSON.stringify(data).replace(
    /[<>|@#`\u007f-\u009f\u2028\u2029]|(?<=-)-/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function jsonOrUndefined(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
