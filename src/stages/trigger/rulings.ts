import { parseCommand } from "../../contract/command.ts";
import type { Ruling } from "../../contract/state.ts";
import type { GitHub } from "../../github/client.ts";
import type { Pull } from "../../github/read-pull.ts";
import { canWrite } from "../../github/read-repository.ts";
import { wasAnswered } from "../answer.ts";

export interface Rulings {
  waivers: Ruling[];
  overrides: Ruling[];
}

/**
 * Every workflow of a repository can write the state, so it authorises nothing. A ruling holds while its command
 * stands on the pull request and its author may write; deleting the command takes it back.
 */
export async function standingRulings(github: GitHub, pull: Pull, state: Partial<Rulings>): Promise<Rulings> {
  const commands = pull.comments.map(({ author, body }) => ({ author, command: parseCommand(body) }));
  const ordered = (kind: "dismiss" | "override", stored: readonly Ruling[] = []) =>
    stored.flatMap(({ id, by }) => {
      const { command } =
        commands.findLast(({ author, command }) => author === by && command?.kind === kind && command.id === id) ?? {};
      return command?.kind === kind ? { id, by, reason: command.reason } : [];
    });
  const [waivers, overrides] = [ordered("dismiss", state.waivers), ordered("override", state.overrides)];
  const writers = new Set<string>();
  for (const login of new Set([...waivers, ...overrides].map(({ by }) => by))) {
    if (await canWrite(github, login)) writers.add(login);
  }
  const standing = (rulings: Ruling[]) => rulings.filter(({ by }) => writers.has(by)).reduce(withRuling, []);
  return { waivers: standing(waivers), overrides: standing(overrides) };
}

/** For when the state is gone, or not ours to read: the commands behind it are there for anyone. Not yet checked. */
export function commandedRulings(pull: Pull): Rulings {
  const commanded = (kind: "dismiss" | "override") =>
    pull.comments.flatMap(({ id, author, body }) => {
      const command = parseCommand(body);
      const stands = command?.kind === kind && !wasAnswered(pull, id);
      return stands ? { id: command.id, by: author, reason: command.reason } : [];
    });
  return { waivers: commanded("dismiss"), overrides: commanded("override") };
}

export const withRuling = (rulings: readonly Ruling[], added: Ruling) => [
  ...rulings.filter(({ id }) => id !== added.id),
  added,
];
