export const isExample = (file: string) => /(^|\/)examples\/.*\.json$/i.test(file);

/** Azure's shared models, which no service's author edits. */
export const isInCommonTypes = (file: string) => /(^|\/)common-types\//.test(file);
