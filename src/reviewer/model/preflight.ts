import { Type } from "@sinclair/typebox";
import { asData } from "../../model/data.ts";
import type { Model } from "../../model/model.ts";
import type { Subject } from "./subjects.ts";

const maxFiles = 100;
const maxReading = 1200;

const instructions =
  "Read a pull request's description and linked issues before its code is reviewed. In at most four plain sentences, " +
  "say what is wrong or wanted, what the change claims to do about it, and which cases it must get right. " +
  "Give no verdict on it.";

/** What the pull request is for. The expert pass sees this reading, never the description itself. */
export async function readingOf(model: Model, description: string, subjects: readonly Subject[]): Promise<string> {
  const files = subjects.slice(0, maxFiles).map(({ status, file }) => `${status} ${file}`);
  const { reading } = await model.ask({
    name: "reading",
    instructions,
    material: [asData("the pull request", description), asData("its files", files.join("\n"))].join("\n"),
    schema: Type.Object({ reading: Type.String() }),
    requested: Type.Object({ reading: Type.String() }, { additionalProperties: false }),
  });
  return reading.trim().slice(0, maxReading);
}
