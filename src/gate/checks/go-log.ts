import { maxDetails, type Symptom, saysNothing } from "./log.ts";

const framing = /^(?:=== (?:RUN|CONT|NAME|PAUSE) +|--- (?<result>PASS|FAIL|SKIP): )(?<test>\S+)/;
const endOfPackage =
  /^(?<result>ok|FAIL|\?)\s+(?<place>\S+)\s+(?<rest>[\d.]+s|\(cached\)|\[(build failed|setup failed|no test files)\])/;
const endOfTests = /^(PASS|FAIL|exit status \d+|coverage: .*|DONE \d+ tests.*)$/;
export const compilerError = /^\S+\.go:\d+:\d+: /;
const crash = /^(panic|fatal error): /;

/** The failures of `go test`. With `-v` a test's words come before its result, and without it after. */
export function goSymptoms(lines: readonly string[]): Symptom[] {
  const symptoms: Symptom[] = [];
  const hasCompilerError = lines.some((line) => compilerError.test(line));
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const { result, place, rest = "" } = endOfPackage.exec(line)?.groups ?? {};
    if (result === undefined && index < lines.length - 1) continue;
    const own = lines.slice(start, result ? index : undefined);
    start = index + 1;
    // Where the compiler has spoken, its lines say why a package did not build.
    if (result === "ok" || result === "?" || (rest.startsWith("[") && hasCompilerError)) continue;
    const tests = failedTests(own);
    const crashAt = own.findIndex((it) => crash.test(it));
    const isOwned = tests.some(({ message }) => message.includes(own[crashAt] ?? ""));
    const context = own.slice(Math.max(0, crashAt)).slice(0, maxDetails).join("\n");
    const whole = result && !isOwned ? [{ test: place, message: own[crashAt] ?? "", context }] : [];
    for (const symptom of [...tests, ...whole]) symptoms.push({ ...symptom, place });
  }
  return symptoms;
}

function failedTests(lines: readonly string[]): Symptom[] {
  const words = new Map<string, string[]>();
  const failed = new Set<string>();
  let current: string[] = [];
  for (const line of lines) {
    const { result, test } = framing.exec(line)?.groups ?? {};
    if (test !== undefined) {
      current = words.get(test) ?? [];
      words.set(test, current);
      if (result === "FAIL") failed.add(test);
    } else if (endOfTests.test(line) || saysNothing.test(line)) current = [];
    else if (line && current.length < maxDetails) current.push(line);
  }
  const groups = new Set([...failed].map((test) => test.slice(0, Math.max(0, test.lastIndexOf("/")))));
  return [...failed].flatMap((test) => {
    const context = words.get(test)?.join("\n") ?? "";
    const [message = ""] = context.split(/\ngoroutine \d+ \[/, 1);
    return message === "" && groups.has(test) ? [] : [{ test, message, context }];
  });
}
