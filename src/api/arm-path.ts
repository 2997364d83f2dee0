export type Scope = "resourceGroup" | "subscription" | "tenant" | "extension";

/** An ARM path, taken apart at its last `/providers/Namespace`. */
export interface ArmPath {
  scope: Scope;
  /** What precedes it. */
  prefix: string;
  namespace: string;
  /** What follows the namespace: types and names in turn, then perhaps a collection or an action. */
  segments: string[];
  /** As in `Microsoft.Web/sites/slots`. */
  type: string;
  /** Ends in a name, not in a collection or an action. */
  isInstance: boolean;
}

export const isTemplate = (segment: string) => segment.startsWith("{");

/** The names in braces. */
export const templateNames = (path: string) => Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name = ""]) => name);

/** Equal for paths that differ only in their parameters' names. */
export const shapeOf = (path: string) => path.replace(/\{[^}]*\}/g, "{}");

/** ARM routes by neither letter case nor a last slash. */
export const armShapeOf = (path: string) =>
  shapeOf(path)
    .toLowerCase()
    .replace(/\/(?=\?|$)/, "");

export function parseArmPath(path: string): ArmPath | undefined {
  const [, prefix, namespace, rest] = /^(.*)\/providers\/([^/]+)\/(.+?)\/?$/i.exec(path.split("?", 1)[0] ?? "") ?? [];
  if (prefix === undefined || !namespace || !rest) return undefined;
  const segments = rest.split("/");
  const type = [namespace, ...segments.filter((_, index) => index % 2 === 0)].join("/");
  const isInstance = segments.length % 2 === 0;
  return { scope: scopeOf(armShapeOf(prefix)), prefix, namespace, segments, type, isInstance };
}

/** Whether ARM, or Radius under `/planes`, would route it: not `/api/subscriptions/…` or `/providers/google.com`. */
export function isArmRoute(path: string): boolean {
  const { prefix, namespace } = parseArmPath(path) ?? {};
  if (prefix === undefined || !namespace?.includes(".")) return false;
  if (/^\/(subscriptions|planes)\//i.test(prefix)) return true;
  return /^(\/?\{|\/providers\/|$)/i.test(prefix) && /^([A-Z]|microsoft\.(?!com$))/.test(namespace);
}

/** Whether a type is named like those that report on a request, which clients poll. */
export const isStatusType = (type: string) => /\/\w*(operations?|operations?(Results?|Status(es)?))$/i.test(type);

function scopeOf(prefix: string): Scope {
  if (prefix === "") return "tenant";
  if (prefix === "/subscriptions/{}") return "subscription";
  return prefix === "/subscriptions/{}/resourcegroups/{}" ? "resourceGroup" : "extension";
}
