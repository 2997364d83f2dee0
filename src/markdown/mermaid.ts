const maxLabelLength = 72;

/**
 * Text for the inside of a quoted Mermaid label. Mermaid reads markup, icons, mathematics, directives and `direction LR`
 * even there, so all but letters, digits and harmless punctuation become its `#code;` entities.
 */
export function mermaidText(text: string): string {
  const characters = [...text.replace(/[\s\p{C}]+/gu, " ").trim()];
  const half = maxLabelLength / 2;
  const shown =
    characters.length > maxLabelLength
      ? [...characters.slice(0, half), "…", ...characters.slice(1 - half)]
      : characters;
  const unsafe = /[^\p{L}\p{N} ./{},_…-]|(?<![\p{L}\p{N}])[_-]|_(?![\p{L}\p{N}])|\.(?= |$)|(?<=direction) /gu;
  return (shown.join("") || "\u00a0").replace(unsafe, (character) => `#${character.codePointAt(0)};`);
}
