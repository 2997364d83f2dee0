import type { Api } from "../../api/api.ts";
import { type CarriedField, type Field, patchFields, postFields, putFields, readFields } from "../../api/fields.ts";
import { isPlainlySecretName, wordsOf } from "../../api/secret-names.ts";
import { isLeak, secretsOf } from "../../api/secrets.ts";
import { once } from "../../contract/maps.ts";

const secretEnding =
  /(^| )(secrets?|token|credentials?|sas|sas ur[il]|pwd|(access|shared|master|api|ingestion|instrumentation|encryption|symmetric|primary|secondary|license|subscription|storage|workspace|auth|authorization|authentication) key)( value| \d)?$/;
/** These are secrets only when the description says so. */
const doubtfulEnding = /(^| )(key|signature|cert|certificate)( data| value| \d)?$/;
/** Such a key only names an entry of the secret. */
const insideSecret = /\b(in|from|within) (the|a) secret\b/i;
const confidential = /\b(private key|pfx|secret|authenticat\w+|shared access signature)\b/i;
const harmless =
  /(^| )(public|verification|skip|continuation|next|page|paging|sync|change|delta|idempotency|partition|routing|row|sort|tag|cache|lock|is|has|use)( |$)/;

const opening = String.raw`^(?:\(\w+\) )?(?:(?:gets or sets|gets|specifies|the|an?) )*(?:[\w-]+ ){0,2}`;
const describedAsSecret = new RegExp(
  `${opening}(password|connection string|sas token|bearer token|access key|api key)(\\.?$| (for|of|to|used|that) )`,
  "i",
);
const describedAsPointer = new RegExp(
  `${opening}(name|id|identifier|ur[il]|path|reference|type|thumbprint|version|public)\\b|key ?vault (secret|ur[il])`,
  "i",
);

/** Why a property may be a secret, if its name or description suggests it. */
export function secretSignal({ name, schema, type, says }: Field): "name" | "description" | undefined {
  if (type !== "string") return undefined;
  const phrase = wordsOf(name).join(" ");
  const isNamed =
    secretEnding.test(phrase) || (doubtfulEnding.test(phrase) && confidential.test(says) && !insideSecret.test(says));
  const isPlain = isPlainlySecretName(name);
  if (!isPlain && !isNamed && !describedAsSecret.test(says)) return undefined;
  if (schema.get("enum").exists || /^(arm-id|date-time|uuid)$/.test(schema.get("format").text ?? "")) return undefined;
  if (isPlain) return "name";
  if (harmless.test(phrase) || describedAsPointer.test(says)) return undefined;
  if (isNamed) return "name";
  return / (name|id|ur[il]|path|ref|type|version)$/.test(` ${phrase}`) ? undefined : "description";
}

/** What requests and reads carry, less the secrets that RPC-Put-V1-13 reports. A POST's result may hold secrets. */
export const exposedFields = once((api: Api): CarriedField[] => {
  const leaks = secretsOf(api).filter(({ response }) => response.some(isLeak));
  const seen = new Set<unknown>(leaks.map(({ property }) => property.node.value));
  return [readFields, putFields, patchFields, postFields]
    .flatMap((fields) => fields(api))
    .filter(({ node }) => !seen.has(node.value) && seen.add(node.value));
});
