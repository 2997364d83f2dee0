import type { Config } from "../../src/contract/config.ts";
import { diffOf } from "../corpus/labelled.ts";
import { folderWith } from "./files.ts";

/** The review that `countersign diff` gives, once the critic has passed every finding at first sight. */
export async function diffSpecs(before: object | string, after: object | string, config?: Config) {
  return (await diffOf(folderWith({ "old/api.yaml": before, "new/api.yaml": after }), "old", "new", config)).review;
}

export const breaksOf = async (...args: Parameters<typeof diffSpecs>) =>
  (await diffSpecs(...args)).findings.map(({ message }) => message);

export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

export const json = (schema: unknown) => ({ content: { "application/json": { schema } } });

export const object = (properties: object, ...required: string[]) => ({
  type: "object",
  properties,
  ...(required.length > 0 && { required }),
});

export const openApi = (paths: object, rest: object = {}) => ({
  openapi: "3.1.0",
  info: { title: "Pets", version: "1" },
  paths,
  ...rest,
});

/** An API of one operation, `POST /pets`. */
export const posting = (operation: object, rest: object = {}) =>
  openApi(
    { "/pets": { post: { operationId: "addPet", responses: { 200: { description: "OK" } }, ...operation } } },
    rest,
  );
