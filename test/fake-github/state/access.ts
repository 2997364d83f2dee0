import { Refusal } from "./refusal.ts";
import type { FakeRepository } from "./repository.ts";

/** The author of whatever any workflow of a repository writes. */
export const BOT = "github-actions[bot]";

export const SCOPES = ["actions", "checks", "contents", "issues", "pull-requests", "statuses"] as const;
export type Scope = (typeof SCOPES)[number];
export type Scopes = Partial<Record<Scope, "read" | "write" | "none">>;
export type Role = "admin" | "maintain" | "write" | "triage" | "read";

/** "discuss" is a write that any person who can read may make: a comment, a reaction, a review. */
export type Level = "read" | "discuss" | "write";

export interface Token {
  login: string;
  job?: { repository: FakeRepository; scopes: Scopes };
}

export function permissionOf(repository: FakeRepository, login: string): "admin" | "write" | "read" | "none" {
  const role = repository.roles.get(login) ?? (repository.isPrivate ? "none" : "read");
  return role === "maintain" ? "write" : role === "triage" ? "read" : role;
}

export function canSee(token: Token | undefined, repository: FakeRepository): boolean {
  if (!repository.isPrivate) return true;
  if (token?.job) return token.job.repository === repository;
  return token !== undefined && permissionOf(repository, token.login) !== "none";
}

export function allows(token: Token | undefined, repository: FakeRepository, scope: Scope, level: Level): boolean {
  if (level === "read" && !repository.isPrivate) return true;
  if (!token || !canSee(token, repository)) return false;
  if (!token.job) return level !== "write" || permissionOf(repository, token.login) !== "read";
  const granted = token.job.repository === repository ? token.job.scopes[scope] : undefined;
  return granted === "write" || (granted === "read" && level === "read");
}

/** Refuses unless the token has one of the scopes at that level. */
export function demand(token: Token | undefined, repository: FakeRepository, level: Level, ...scopes: Scope[]): void {
  if (scopes.some((scope) => allows(token, repository, scope, level))) return;
  if (!token) throw new Refusal(401, "Requires authentication");
  throw new Refusal(403, `Resource not accessible by ${token.job ? "integration" : "personal access token"}`);
}
