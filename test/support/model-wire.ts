/** The two wire formats that the providers speak: OpenAI's chat completions and Anthropic's messages. */

export interface Turn {
  text?: string;
  call?: { name: string; input: unknown };
  truncated?: boolean;
}

interface Block {
  type: string;
  text?: string;
  content?: string | Block[];
}

export interface Body {
  model: string;
  system?: string | Block[];
  messages: { role: string; content: string | Block[] | null }[];
  tools?: { name?: string; function?: { name: string }; input_schema?: object }[];
  response_format?: { json_schema?: { schema: object } };
  output_config?: { format?: { schema: object } };
}

const textOf = (content: string | Block[] | null | undefined): string =>
  typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join("");

/** Where a Claude model has no structured output, the SDK asks for the answer as a call of this tool. */
const answerTool = (body: Body) => body.tools?.find(({ name }) => name === "json");

export function read(body: Body) {
  const from = (role: string) => body.messages.filter((message) => message.role === role).map(({ content }) => content);
  const blocks = from("user").flatMap((content) => (Array.isArray(content) ? content : []));
  const schema =
    body.response_format?.json_schema?.schema ?? body.output_config?.format?.schema ?? answerTool(body)?.input_schema;
  return {
    model: body.model,
    instructions: [body.system, ...from("system"), ...from("developer")].map(textOf).join(""),
    material: from("user").map(textOf).join(""),
    /** The top-level keys of the answer that is asked for. */
    wants: Object.keys((schema as { properties?: object } | undefined)?.properties ?? {}),
    tools: (body.tools ?? []).map((tool) => tool.function?.name ?? tool.name).filter((name) => name !== "json"),
    toolResults: [
      ...from("tool"),
      ...blocks.filter(({ type }) => type === "tool_result").map(({ content }) => content),
    ].map(textOf),
  };
}

export function chatCompletion(body: Body, { text, call, truncated }: Turn, input: number, output: number) {
  const id = `call_${body.messages.length}`;
  const calls = call && [
    { id, type: "function", function: { name: call.name, arguments: JSON.stringify(call.input) } },
  ];
  const message = { role: "assistant", content: text ?? null, tool_calls: calls };
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1,
    model: body.model,
    choices: [{ index: 0, message, finish_reason: truncated ? "length" : call ? "tool_calls" : "stop" }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

export function message(body: Body, turn: Turn, input: number, output: number) {
  const { text = "", truncated } = turn;
  const isAnswer = answerTool(body) && !truncated && text.startsWith("{");
  const call = turn.call ?? (isAnswer ? { name: "json", input: JSON.parse(text) } : undefined);
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: body.model,
    content: [call ? { type: "tool_use", id: `toolu_${body.messages.length}`, ...call } : { type: "text", text }],
    stop_reason: truncated ? "max_tokens" : call ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: { input_tokens: input, output_tokens: output },
  };
}
