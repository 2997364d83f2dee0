import type { Graph, GraphEdge, GraphNode } from "../contract/graph.ts";
import { atMost, type Flowchart, groupsOf, styleOf } from "./flowchart.ts";

/** More nodes than this in a top-down tree make it too wide to read. */
const mostTopDown = 6;
/** Past this, a resource's operations share a box. */
const mostOperationBoxes = 40;

const markOf = ({ mark }: GraphNode) => mark && { added: "new", "examples-only": "examples only" }[mark as string];
const notesOf = (node: GraphNode) => [node.detail, markOf(node) ?? node.mark].filter(Boolean).join(", ");

function operationLine(node: GraphNode): string {
  const method = `${node.method?.toUpperCase()} `;
  return [node.label.startsWith(method) ? node.label : method + node.label, notesOf(node)].filter(Boolean).join(", ");
}

function resourceBox(chart: Flowchart, node: GraphNode, label = node.label): string {
  const isExternal = node.kind === "external";
  const lines = [label, notesOf(node)].filter(Boolean);
  return chart.node(lines, isExternal ? "round" : "box", isExternal ? "external" : styleOf(node.mark));
}

/** A small tree top-down; else a panel for each namespace, which repeats what it needs of the others. */
export function drawResources(chart: Flowchart, { nodes, edges }: Graph): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(edges.flatMap(({ kind, from, to }) => (kind === "child" ? [[to, byId.get(from)]] : [])));
  const draw = (members: readonly GraphNode[], isShort: boolean) => {
    const ids = new Map<string, string>();
    const idOf = (node: GraphNode) => {
      const prefix = `${parents.get(node.id)?.label}/`;
      const label = isShort && node.label.startsWith(prefix) ? `…/${node.label.slice(prefix.length)}` : node.label;
      if (!ids.has(node.id)) ids.set(node.id, resourceBox(chart, node, label));
      return ids.get(node.id) ?? "";
    };
    const own = new Set(members.map(({ id }) => id));
    for (const node of members) idOf(node);
    for (const edge of edges.filter(({ from }) => own.has(from))) {
      const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
      const label = edge.label === to?.label ? undefined : (edge.label ?? edge.kind);
      if (from && to && edge.kind === "child") chart.link(idOf(from), "-->", idOf(to));
      else if (from && to) chart.link(idOf(from), "-.->", idOf(to), label ? [label] : []);
    }
  };
  const resources = nodes.filter(({ kind }) => kind === "resource");
  const groups = groupsOf(resources, ({ group = "" }) => group);
  if (groups.size === 1 && nodes.length <= mostTopDown) draw(resources, false);
  else chart.stack(Array.from(groups, ([title, members]) => chart.subgraph(title, () => draw(members, true))));
}

/** A panel for each resource with its operations; or for each namespace, with a box for each resource too. */
export function drawOperations(chart: Flowchart, { nodes, edges }: Graph, panel: "resource" | "group"): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map(edges.map(({ from, to }) => [to, byId.get(from)]));
  const operations = nodes.filter(({ kind }) => kind === "operation");
  const groups = groupsOf(operations, ({ group = "" }) => group);
  const boxesOf = (members: readonly GraphNode[]) => {
    const isShared = panel === "group" || operations.length > mostOperationBoxes;
    return Array.from(groupsOf(members, ({ id, mark = "" }) => (isShared ? mark : id)).values(), (box) =>
      chart.node(box.map(operationLine), "round", styleOf(box[0].mark)),
    );
  };
  const draw = (members: readonly GraphNode[]) => {
    for (const served of groupsOf(members, ({ id }) => owners.get(id)?.id ?? "").values()) {
      const owner = owners.get(served[0].id);
      const fill = () => {
        const from = owner && resourceBox(chart, owner);
        for (const box of boxesOf(served)) if (from) chart.link(from, "---", box);
      };
      if (panel === "group") fill();
      else chart.subgraph([owner ? "" : "Other operations", groups.size > 1 ? served[0].group : ""].join(" "), fill);
    }
  };
  if (panel === "resource") for (const members of groups.values()) draw(members);
  else chart.stack(Array.from(groups, ([title, members]) => chart.subgraph(title, () => draw(members))));
}

/** Requests, secrets and responses in three columns. Secrets that take the same ways share a box. */
export function drawSecrets(chart: Flowchart, { nodes, edges }: Graph): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const bySecret = groupsOf(edges, ({ kind, from, to }) => (kind === "accepts" ? to : from));
  const operationOf = ({ kind, from, to }: GraphEdge) => (kind === "accepts" ? from : to);
  const waysOf = ({ id }: GraphNode) => bySecret.get(id) ?? [];
  const signatureOf = (secret: GraphNode) =>
    `${secret.mark} ${waysOf(secret).map((edge) => edge.kind + operationOf(edge))}`;
  const secrets = nodes.filter(({ kind }) => kind === "secret");
  const isOneApi = new Set(secrets.map(({ group }) => group)).size === 1;

  for (const box of groupsOf(secrets, signatureOf).values()) {
    const [first] = box;
    const names = box.map(({ detail, label }) => (detail ? `${detail}.${label}` : label));
    const notes = [markOf(first), !isOneApi && first.group].filter((note) => typeof note === "string");
    const id = chart.node([...atMost(names, 8), ...notes], "hexagon", styleOf(first.mark));
    for (const ways of groupsOf(waysOf(first), ({ kind, leaks }) => `${kind} ${leaks}`).values()) {
      const [{ kind, leaks }] = ways;
      const ends = ways.flatMap((edge) => byId.get(operationOf(edge)) ?? []);
      const lines = ends.map((end) => operationLine({ ...end, detail: "" }));
      const operations = chart.node(atMost(lines, 5), "round", leaks && "leak");
      if (kind === "accepts") chart.link(operations, "-->", id, ["takes in"]);
      else chart.link(id, leaks ? "==>" : "-->", operations, [leaks ? "leaks" : "gives out"]);
    }
  }
}
