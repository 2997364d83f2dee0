import type { Api } from "../../api/api.ts";
import { examplesOf, successesIn } from "../../api/examples/examples.ts";
import { once } from "../../contract/maps.ts";

/** The resources that examples show being returned, each with the example and whether it is the one that was asked for. */
export const returnedResources = once((api: Api) => {
  const own = new Set(api.resources.flatMap(({ get, put, patch }) => [get, put, patch]));
  const lists = new Set(api.resources.flatMap((resource) => resource.lists.map(({ operation }) => operation)));
  return examplesOf(api).flatMap((example) => {
    const isAskedFor = own.has(example.operation);
    const bodies = successesIn(example).map((response) => response.get("body"));
    const shown = isAskedFor
      ? bodies
      : lists.has(example.operation)
        ? bodies.flatMap((body) => body.get("value").children())
        : [];
    return shown
      .filter((resource) => resource.get("id").text !== undefined)
      .map((resource) => ({ ...example, resource, isAskedFor }));
  });
});
