import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { missingGet } from "./missing-get.ts";
import { pathItem } from "./sample-paths.ts";
import { unreadableTypes } from "./unreadable-types.ts";

/** Figures and catalogues, which often borrow the shape of a resource. */
const reports =
  /(usages?|metrics?|definitions|skus|quotas|operations|history|events|logs?|status(es)?|results|regions|locations|privateLinkResources|\/deleted\w+)$/i;

const lastWordOf = (type: string) => type.toLowerCase().split("/").at(-1);

export const listHasGet: Rule = {
  id: "GRAPH-LIST-NO-GET",
  title: "What is listed can be read",
  statement: "A resource that is listed can also be read alone, since the `id` of each item is the path of its GET.",
  fix: "Add a GET for one item. If the items are not resources, do not derive their model from one.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  // A read-only catalogue can look like a resource.
  heuristic: true,
  example: [{ at: gear(), good: pathItem("get", "Gears_Get", model("Gear")) }],
  check(api, report) {
    const lists = unreadableTypes(api, "list").filter(({ type }) => !reports.test(type));
    const readers = lists.length > 0 ? api.allOperations : [];
    // A list may show resources that live at another path, and files repeat one another's models.
    const readable = new Set(readers.map(({ method, result }) => method === "get" && result?.name));
    const readTypes = new Set(api.resources.flatMap(({ get, type }) => (get ? [lastWordOf(type)] : [])));
    for (const use of lists) {
      if (readTypes.has(lastWordOf(use.type))) continue;
      const item = pageItems(use.operation.result)?.items;
      if (!item?.is("x-ms-azure-resource") || !item.property("id") || (item.name && readable.has(item.name))) continue;
      // At the level of the provider, only what is tracked is surely no catalogue.
      if (["tenant", "subscription"].includes(use.path.scope) && !item.required.has("location")) continue;
      const message = `${code(use.operation.label)} lists resources of ${code(use.type)}, but no GET reads one of them.`;
      report({ ...missingGet(api, use, item.get("x-ms-azure-resource")), message });
    }
  },
};
