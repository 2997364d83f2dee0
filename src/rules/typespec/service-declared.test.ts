import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { emitterConfig, sampleConfig, versioned } from "./sample.ts";
import { serviceDeclared } from "./service-declared.ts";

const project = (body: string) => ({ ...projectWith(body), [sampleConfig]: emitterConfig });

testCases(serviceDeclared, [
  ["a provider without its mark", project(versioned('v1: "2026-01-01"')), "namespace Contoso.Widgets;"],
  ["a library", project("@armLibraryNamespace namespace Shared;")],
  ["a project with a file that is absent", project('import "./service.tsp";\nnamespace A;')],
]);
