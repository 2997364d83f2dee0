import { isAbsolute } from "node:path";

const secretName = /(^|_)(\w*TOKEN|SECRETS?|\w*PASSWORD|PASSWD|CREDENTIALS?|(API)?KEY|PAT|AUTH|AUTHORIZATION)(_|$)/i;
// An action's inputs, state and runtime service, and the files through which a step gives the runner commands.
const runnerName = /^(ACTIONS_|INPUT_|STATE_|COUNTERSIGN_MODEL|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/i;
// These would point a test's git at the user's repository, or make node:test believe that it is a subtest.
const contextName = /^(GIT_(?!SSL_|EXEC_PATH$)|NODE_TEST_CONTEXT$|INIT_CWD$|npm_config_local_prefix$)/i;
// Anything shorter is a flag such as `true`, which innocent variables hold too.
const shortestSecret = 16;

/** `env` without what the code under test must not see, copies of a secret under another name included. */
export function withoutSecrets(env: NodeJS.ProcessEnv): Record<string, string> {
  const entries = Object.entries(env).map(([name, value = ""]) => [name, value] as const);
  const isSecret = (name: string) => secretName.test(name.replaceAll("-", "_"));
  const secrets = entries
    .filter(([name, value]) => isSecret(name) && value.length >= shortestSecret && !isAbsolute(value))
    .map(([, value]) => value);
  const isWithheld = (name: string) => isSecret(name) || runnerName.test(name) || contextName.test(name);
  return Object.fromEntries(
    entries.filter(([name, value]) => !isWithheld(name) && !secrets.some((secret) => value.includes(secret))),
  );
}
