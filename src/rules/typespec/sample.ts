import type { ExampleEdit } from "../rule.ts";
import { sampleService } from "../sample.ts";

/** A TypeSpec project beside the sample service, for rules' examples and tests. */
export const sampleProject = `${sampleService}/Contoso.Widgets`;
export const sampleMain = `${sampleProject}/main.tsp`;
export const sampleConfig = `${sampleProject}/tspconfig.yaml`;

export const armSource = (body: string) => `import "@azure-tools/typespec-azure-resource-manager";\n\n${body}\n`;

export const sourceExample = (bad: string, good: string): ExampleEdit[] => [
  { file: sampleMain, bad: armSource(bad), good: armSource(good) },
];

export const propertyExample = (bad: string, good: string) =>
  sourceExample(`model GearProperties {\n  ${bad}\n}`, `model GearProperties {\n  ${good}\n}`);

export const operationExample = (bad: string, good: string) =>
  sourceExample(
    `@armResourceOperations\ninterface Gears {\n  ${bad}\n}`,
    `@armResourceOperations\ninterface Gears {\n  ${good}\n}`,
  );

export const configExample = (bad: string, good: string): ExampleEdit[] => [
  { file: sampleConfig, bad, good },
  ...sourceExample("namespace Contoso.Widgets;", "namespace Contoso.Widgets;"),
];

export const versioned = (versions: string, body = "") =>
  `@service\n@versioned(Versions)\nnamespace Contoso.Widgets;\n\nenum Versions {\n  ${versions}\n}${body && `\n\n${body}`}`;

export const emitterConfig = `options:
  "@azure-tools/typespec-autorest":
    emitter-output-dir: "{project-root}"
    output-file: "{version-status}/{version}/widgets.json"
`;
