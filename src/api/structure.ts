/** OpenAPI wants these written in place, but bundlers take a `$ref` there too, and specs in many files use that. */
export const inPlaceKeywords = new Set(
  `components definitions schemas securityDefinitions securitySchemes security parameters responses headers content
   properties required enum allOf oneOf anyOf x-ms-enum x-ms-pageable`.split(/\s+/),
);

/** Their keys are names chosen by the author, so a property called `example` is not a keyword. */
export const nameMaps = new Set(
  `properties patternProperties dependentSchemas definitions $defs schemas parameters responses headers requestBodies
   securitySchemes securityDefinitions callbacks links pathItems paths webhooks content x-ms-paths x-ms-examples`.split(
    /\s+/,
  ),
);
