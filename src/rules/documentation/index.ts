import { deprecationDeclared } from "./deprecation-declared.ts";
import { descriptionNotName } from "./description-not-name.ts";
import { descriptionPresent } from "./description-present.ts";
import { operationHasExamples } from "./operation-has-examples.ts";
import { putDescription } from "./put-description.ts";
import { quantityHasUnit } from "./quantity-has-unit.ts";

export const documentationRules = [
  deprecationDeclared,
  descriptionNotName,
  descriptionPresent,
  operationHasExamples,
  putDescription,
  quantityHasUnit,
];
