import { expect, test } from "vitest";
import { breaksOf, diffSpecs, openApi, posting } from "../../../test/support/compatibility.ts";

const at = (path: string) => `https://id.example.com/${path}`;
const urls = { authorizationUrl: at("authorize"), tokenUrl: at("token") };
const oauth = (changes: object = {}) => ({ type: "oauth2", flows: { authorizationCode: { ...urls, ...changes } } });
const twoOperations = { "/a": { get: { responses: {} } }, "/b": { get: { responses: {} } } };
const secured = (securitySchemes: object, rest: object = {}) =>
  openApi(twoOperations, {
    security: Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
    components: { securitySchemes },
    ...rest,
  });
const login = (changes?: object, rest?: object) => secured({ login: oauth(changes) }, rest);
const connect = (path: string) => secured({ login: { type: "openIdConnect", openIdConnectUrl: at(path) } });
const swagger = (rest: object) => ({ ...openApi(twoOperations), openapi: undefined, swagger: "2.0", ...rest });
const swaggerLogin = (changes: object = {}) =>
  swagger({
    security: [{ login: [] }],
    securityDefinitions: { login: { type: "oauth2", flow: "accessCode", ...urls, ...changes } },
  });
const servedAt = (url: string) => ({ servers: [{ url }] });
const moved = (key: string, from: string) => [
  `The security scheme \`login\` changed its ${key} from \`${at(from)}\` to \`${at("new")}\`.`,
];

test.each<[string, object, object, string[]]>([
  ["a token URL moved", login(), login({ tokenUrl: at("new") }), moved("tokenUrl", "token")],
  [
    "an authorization URL moved",
    login(),
    login({ authorizationUrl: at("new") }),
    moved("authorizationUrl", "authorize"),
  ],
  ["a refresh URL moved", login({ refreshUrl: at("r") }), login({ refreshUrl: at("new") }), moved("refreshUrl", "r")],
  ["a discovery URL moved", connect("old"), connect("new"), moved("openIdConnectUrl", "old")],
  ["a URL moved in Swagger", swaggerLogin(), swaggerLogin({ tokenUrl: at("new") }), moved("tokenUrl", "token")],
  ["a URL moved in a conversion", swaggerLogin(), login({ tokenUrl: at("new") }), moved("tokenUrl", "token")],
  [
    "a URL moved in a renamed scheme",
    login(),
    secured({ id: oauth({ tokenUrl: at("new") }) }),
    moved("tokenUrl", "token"),
  ],
  [
    "a refresh URL dropped",
    login({ refreshUrl: at("r") }),
    login(),
    [`The security scheme \`login\` no longer has its refreshUrl \`${at("r")}\`.`],
  ],
  ["a conversion", swaggerLogin(), login(), []],
  ["a refresh URL stated", login(), login({ refreshUrl: at("r") }), []],
  ["a refresh URL that repeated the token URL", login({ refreshUrl: at("token") }), login(), []],
  ["a URL respelled", login(), login({ tokenUrl: "https://ID.example.com:443/token" }), []],
  ["a URL made relative", login({}, servedAt(at("v1"))), login({ tokenUrl: "/token" }, servedAt(at("v1"))), []],
  [
    "a URL that moves with the server",
    login({ tokenUrl: "https://a.example.com/token" }, servedAt("https://a.example.com")),
    login({ tokenUrl: "https://b.example.com/token" }, servedAt("https://b.example.com")),
    [],
  ],
  ["the old URL kept as an alternative", login(), secured({ login: oauth({ tokenUrl: at("new") }), old: oauth() }), []],
  ["a scheme that nothing uses", login({}, { security: [] }), login({ tokenUrl: at("new") }, { security: [] }), []],

  [
    "a protocol dropped",
    swagger({ schemes: ["http", "https"] }),
    swagger({ schemes: ["https"] }),
    ["The API is no longer served over `http`."],
  ],
  ["a protocol added", swagger({ schemes: ["http"] }), swagger({ schemes: ["https", "http"] }), []],
  ["protocols stated", swagger({}), swagger({ schemes: ["https"] }), []],
  ["protocols left unsaid", swagger({ schemes: ["https"] }), swagger({}), []],
])("%s", async (_, before, after, expected) => {
  expect(await breaksOf(before, after)).toEqual(expected);
});

test("an operation's own protocols count, in place of the spec's", async () => {
  const api = (schemes: string[], own?: string[]) => swagger({ schemes, paths: posting({ schemes: own }).paths });
  expect(await breaksOf(api(["http", "https"]), api(["https"], ["https", "http"]))).toEqual([]);
  for (const before of [api(["wss", "https"]), api(["https"], ["wss", "https"])])
    expect(await breaksOf(before, api(["https"], ["https"]))).toEqual([
      "The operation is no longer served over `wss`.",
    ]);
  expect(await breaksOf(api(["https"], ["wss"]), api(["https"]))).toHaveLength(1);
});

test("a moved URL is reported on its line, and in ARM only in the changelog", async () => {
  const [before, after] = [swaggerLogin(), swaggerLogin({ tokenUrl: at("new") })];
  expect((await diffSpecs(before, after)).findings).toMatchObject([
    { rule: "BREAKING-SECURITY-CHANGED", excerpt: expect.stringContaining("/new") },
  ]);
  expect(await diffSpecs(before, after, { profile: "arm" })).toMatchObject({
    findings: [],
    changelog: [{ kind: "security-changed" }],
  });
});
