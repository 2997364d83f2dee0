/** An error answer, worded as GitHub words it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: (string | object)[],
  ) {
    super(message);
  }
}

export const unprocessable = (reason: string) => new Refusal(422, "Unprocessable Entity", [reason]);

export const invalid = (resource: string, field: string, code: string, message?: string) =>
  new Refusal(422, "Validation Failed", [{ resource, code, field, message }]);

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

const BODY_LIMIT = 65_536;

export function checkBody(resource: string, body: string): string {
  if (body.trim() === "") throw invalid(resource, "body", "unprocessable", "Body cannot be blank");
  if ([...body].length <= BODY_LIMIT) return body;
  throw invalid(resource, "body", "unprocessable", `Body is too long (maximum is ${BODY_LIMIT} characters)`);
}
