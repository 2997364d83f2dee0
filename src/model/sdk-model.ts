import type { Static, TSchema } from "@sinclair/typebox";
import { extractJsonMiddleware, generateText, jsonSchema, stepCountIs, tool, wrapLanguageModel } from "ai";
import { messageOf } from "../contract/errors.ts";
import { jsonOrUndefined } from "../contract/html-comment.ts";
import { validate } from "../contract/validate.ts";
import { type Budget, tokensIn } from "./budget.ts";
import { dataWarning } from "./data.ts";
import { failureOf } from "./failures.ts";
import { holdsSecret } from "./leaks.ts";
import { type Model, ModelError, type Question, type Tool } from "./model.ts";
import type { ProviderModel } from "./providers.ts";

const maxRetries = 2;
const maxToolRounds = 5;
/** Room for a reasoning model, whose thinking counts. */
const defaultAnswerTokens = 8000;

// The SDK would write its warnings among our results.
globalThis.AI_SDK_LOG_WARNINGS = false;

export class SdkModel implements Model {
  /** Once the endpoint is known to be down, later questions do not wait for it again. */
  private outage: ModelError | undefined;

  constructor(
    readonly name: string,
    private readonly provider: ProviderModel,
    readonly budget: Budget,
    private readonly limits: { seconds: number; endsAt: number; secrets: readonly string[] },
  ) {}

  async ask<T extends TSchema>(question: Question<T>): Promise<Static<T>> {
    let complaint = "";
    for (;;) {
      const { text, finishReason } = await this.converse(question, complaint);
      const answer = jsonOrUndefined(text);
      if (holdsSecret(answer ?? text, this.limits.secrets))
        throw new ModelError("leak", "The answer held a secret of this job, and was thrown away.");
      const fault = finishReason === "length" ? "was cut off" : answer === undefined ? "was not JSON" : undefined;
      try {
        if (fault) throw new Error(`Your last answer ${fault}.`);
        return validate(question.schema, answer, "Your last answer did not fit the schema");
      } catch (error) {
        if (complaint)
          throw new ModelError("malformed", `Asked twice, the answer ${fault ?? "did not fit its schema"}.`);
        complaint = `\n\n${messageOf(error)}\nAnswer again, briefly, with JSON that fits the schema.`;
      }
    }
  }

  private async converse(question: Question<TSchema>, complaint: string) {
    const { instructions, material, tools = [] } = question;
    // The most that an answer can cost is held back for it, which must not be all of a small budget.
    const { maxAnswerTokens = Math.min(defaultAnswerTokens, Math.ceil(this.budget.limit / 10)) } = question;
    try {
      return await generateText({
        model: wrapLanguageModel({ model: this.metered(question), middleware: extractJsonMiddleware() }),
        system: `${instructions}\n\n${dataWarning}`,
        prompt: material + complaint,
        tools: Object.fromEntries(tools.map((each) => [each.name, sdkTool(each)])),
        stopWhen: stepCountIs(maxToolRounds + 1),
        prepareStep: ({ stepNumber }) => (stepNumber === maxToolRounds ? { toolChoice: "none" } : {}),
        maxOutputTokens: maxAnswerTokens,
        maxRetries,
      });
    } catch (error) {
      const failure = failureOf(error, this.limits.secrets);
      if (failure.kind === "unavailable") this.outage = failure;
      throw failure;
    }
  }

  /** Every request, a retry or a tool round too, passes the budget and has its own time-out. */
  private metered({ name, schema, requested = schema, leave = 0 }: Question<TSchema>): ProviderModel {
    const { budget, limits, provider } = this;
    const call: ProviderModel["doGenerate"] = (params) => {
      const estimate = tokensIn(JSON.stringify([params.prompt, params.tools, requested]));
      return budget.within(estimate + (params.maxOutputTokens ?? 0), leave, async () => {
        if (this.outage) throw this.outage;
        const left = Math.ceil(limits.endsAt - Date.now());
        if (left <= 0) throw outOfTime();
        const abortSignal = AbortSignal.timeout(Math.min(left, limits.seconds * 1000));
        try {
          const responseFormat = { type: "json", name, schema: requested } as const;
          const result = await provider.doGenerate({ ...params, abortSignal, responseFormat });
          const inputTokens = countOf(result.usage.inputTokens.total) ?? estimate;
          const outputTokens = countOf(result.usage.outputTokens.total) ?? tokensIn(JSON.stringify(result.content));
          budget.record({ model: this.name, calls: 1, inputTokens, outputTokens });
          return result;
        } catch (error) {
          if (!abortSignal.aborted) throw error;
          if (left < limits.seconds * 1000) throw outOfTime();
          this.outage = new ModelError("unavailable", `No answer came within ${limits.seconds} s.`);
          throw this.outage;
        }
      });
    };
    return wrapLanguageModel({
      model: provider,
      middleware: { specificationVersion: "v3", wrapGenerate: async ({ params }) => call(params) },
    });
  }
}

const outOfTime = () => new ModelError("unavailable", "The job's time for models is used up.");

/** Some servers report no usage, or zero. */
const countOf = (tokens: number | undefined) => (tokens && tokens > 0 ? Math.ceil(tokens) : undefined);

const sdkTool = ({ name, description, input, run }: Tool) =>
  tool({
    description,
    inputSchema: jsonSchema<unknown>(input),
    execute: (given) => run(validate(input, given, name) as never),
  });
