import { once } from "../../contract/maps.ts";
import { nameOf } from "../../source/paths.ts";
import type { Api } from "../api.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import type { Spec } from "../spec.ts";
import type { Difference } from "./change.ts";
import { compareClientMethod } from "./client-operations.ts";
import { schemesOf } from "./credentials.ts";
import type { Exchange } from "./exchange.ts";
import { compareInbound } from "./inbound.ts";
import { Ledger } from "./ledger.ts";
import { compareShared, noteModels } from "./models.ts";
import { noteMovedOperations } from "./moves.ts";
import { compareOAuthUrls } from "./oauth-urls.ts";
import { noteAddedOperations, noteRemovedOperations } from "./operation-changes.ts";
import { pairOperations, pathShapeFor } from "./operation-pairs.ts";
import { pairUp } from "./pair-up.ts";
import { compareParameters } from "./parameters.ts";
import { compareProtocols } from "./protocols.ts";
import { compareResponses } from "./responses.ts";
import { SchemaPairs } from "./schema-pairs.ts";
import { compareSecurity } from "./security.ts";
import type { Sides } from "./site.ts";
import { compareSettings } from "./spec-settings.ts";

const aspects = [
  compareParameters,
  compareResponses,
  compareSecurity,
  compareOAuthUrls,
  compareProtocols,
  compareClientMethod,
];

const known = once((before: Api) => once((after: Api) => compare({ before, after })));

/** Every difference between two versions of an API, breaking or not. Worked out once, whoever asks. */
export const differencesOf = ({ before, after }: Sides<Api>): readonly Difference[] => known(before)(after);

function compare(apis: Sides<Api>): Difference[] {
  const { isArm } = apis.after;
  const [ledger, schemas, shape] = [new Ledger(isArm), new SchemaPairs(apis), pathShapeFor(apis.after)];
  const exchangeOf = (before: Operation, after: Operation): Exchange => ({
    before,
    after,
    isArm,
    scope: `${before.method} ${shape(before.path)}`,
    note: (change) => ledger.note(change, [after]),
    compare: (was, now, direction, asText) => ledger.enter(schemas.of(was, now, asText), direction, after),
  });
  const note = ledger.note.bind(ledger);

  const { pairs, removed, added } = pairOperations(apis);
  noteRemovedOperations(ledger, apis, removed);
  noteMovedOperations(ledger, apis.after, pairs);
  noteAddedOperations(ledger, apis, added);
  for (const [before, after] of pairs) {
    const [olds, news] = [surroundingsOf(before), surroundingsOf(after)];
    if (before.path === after.path && olds.every((node, index) => schemas.sameness.holds(node, news[index] ?? node)))
      continue;
    const exchange = exchangeOf(before, after);
    for (const aspect of aspects) aspect(exchange);
    const tables = { before: before.node.get("callbacks"), after: after.node.get("callbacks") };
    compareInbound("callback", { before: before.spec, after: after.spec }, tables, note, exchangeOf);
  }
  for (const [before, after] of pairUp(
    apis.before.specs,
    apis.after.specs,
    ({ file }) => nameOf(file),
    () => 0,
  ).pairs) {
    compareSettings(ledger, { before, after });
    const tables = { before: webhooksOf(before), after: webhooksOf(after) };
    compareInbound("webhook", { before, after }, tables, note, exchangeOf);
  }
  const models = compareShared(ledger, schemas, apis);
  noteModels(ledger, apis, models, models.removed.length > 0 ? ledger.differences : []);
  return ledger.differences;
}

const webhooksOf = ({ root }: Spec) => root.get(root.has("x-webhooks") ? "x-webhooks" : "webhooks");

/** An operation, and all that it inherits. */
const surroundingsOf = ({ node, spec }: Operation): Node[] => [
  node,
  (node.parent ?? node).get("parameters"),
  schemesOf(spec),
  ...["security", "consumes", "produces", "schemes"].map((key) => spec.root.get(key)),
];
