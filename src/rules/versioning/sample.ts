import { sampleService } from "../sample.ts";

/** The sample service's spec in another version folder, such as `stable/2026-06-01`. */
export const specIn = (folder: string, name = "widgets.json") => `${sampleService}/Contoso.Widgets/${folder}/${name}`;

export const specOf = (version: string) => ({ swagger: "2.0", info: { title: "Widgets", version }, paths: {} });

/** A readme with one tag for each entry, whose files are given from the provider's folder. The first is the default. */
export const readmeWith = (tags: Record<string, readonly string[]>) =>
  [
    `\`\`\`yaml\ntag: ${Object.keys(tags)[0]}\n\`\`\`\n`,
    ...Object.entries(tags).map(
      ([tag, files]) =>
        `\`\`\`yaml $(tag) == '${tag}'\ninput-file:\n${files.map((file) => `  - Contoso.Widgets/${file}\n`).join("")}\`\`\`\n`,
    ),
  ].join("\n");
