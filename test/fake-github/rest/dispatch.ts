import { load } from "js-yaml";
import { found, Refusal } from "../state/refusal.ts";
import { workflowPath } from "./actions.ts";
import { type Call, noContent, ok, type Routes } from "./call.ts";

type Declared = Record<string, { required?: boolean; default?: unknown } | null>;
type Triggers = string | string[] | { workflow_dispatch?: { inputs?: Declared } | null };

/** Undefined if the workflow cannot be dispatched. */
function declaredInputs(text: string | undefined): Declared | undefined {
  const { on = [] } = (text ? load(text) : {}) as { on?: Triggers };
  if (typeof on === "string" || Array.isArray(on)) return on.includes("workflow_dispatch") ? {} : undefined;
  return on.workflow_dispatch === undefined ? undefined : (on.workflow_dispatch?.inputs ?? {});
}

export const dispatch: Routes = {
  "actions/create-workflow-dispatch": (
    call: Call<{ ref: string; inputs?: Record<string, unknown>; return_run_details?: boolean }>,
  ) => {
    const { git, automation } = call.need("write", "actions");
    const { ref, inputs = {}, return_run_details } = call.body;
    const path = workflowPath(call);
    found(git.ask("cat-file", "-e", `main:${path}`));

    const branch = ref.replace("refs/heads/", "");
    const sha = git.resolve(`refs/heads/${branch}`);
    if (!sha) throw new Refusal(422, `No ref found for: ${ref}`);
    const declared = declaredInputs(git.ask("show", `${sha}:${path}`));
    if (!declared) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
    const unexpected = Object.keys(inputs).filter((name) => !(name in declared));
    if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
    for (const [name, input] of Object.entries(declared))
      if (input?.required && input.default === undefined && !(name in inputs))
        throw new Refusal(422, `Required input '${name}' not provided`);

    const run = automation.startRun({ path, event: "workflow_dispatch", actor: call.login, branch, sha });
    automation.dispatches.push({ path, ref, inputs, run });
    return return_run_details ? ok({ workflow_run_id: run.id }) : noContent;
  },
};
