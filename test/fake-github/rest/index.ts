import { checkedResponse, requestProblems } from "../contract/check.ts";
import { findOperation } from "../contract/description.ts";
import type { ApiRequest, Exchange } from "../exchange.ts";
import { Refusal } from "../state/refusal.ts";
import type { Site } from "../state/site.ts";
import { actions } from "./actions.ts";
import { Call, NotModelled, type Routes } from "./call.ts";
import { checks } from "./checks.ts";
import { comments } from "./comments.ts";
import { commits } from "./commits.ts";
import { dispatch } from "./dispatch.ts";
import { issues } from "./issues.ts";
import { labels } from "./labels.ts";
import { pulls } from "./pulls.ts";
import { repositories } from "./repositories.ts";
import { reviews } from "./reviews.ts";

export const routes: Routes = {
  ...actions,
  ...checks,
  ...comments,
  ...commits,
  ...dispatch,
  ...issues,
  ...labels,
  ...pulls,
  ...repositories,
  ...reviews,
};

export function restExchange(site: Site, { method, url, token, accept, body }: ApiRequest): Exchange {
  const route = findOperation(method, url.pathname);
  return {
    operation: route?.operation.operationId ?? "unknown",
    isWrite: method !== "GET",
    answer(mismatch) {
      if (!route) {
        mismatch("GitHub has no such route");
        throw new Refusal(404, "Not Found");
      }
      const { operation, params } = route;
      const problems = requestProblems(operation, url.searchParams, body);
      problems.forEach(mismatch);
      if (problems.length > 0) throw new Refusal(422, "Invalid request.", problems);

      const handle = routes[operation.operationId];
      if (!handle) throw new NotModelled(operation.operationId);
      const call = new Call(site, token, url, params, (body ?? {}) as never, accept);
      const reply = handle(call);
      if (call.ignored.length > 0) throw new NotModelled(`the query parameter ${call.ignored}`);
      const checked = checkedResponse(operation, reply.status, reply.body);
      checked.problems.forEach(mismatch);
      return { ...reply, body: checked.body };
    },
  };
}
