import { nativeEngine } from "./native.ts";
import { spectralEngine } from "./spectral.ts";

/** Import this only with `import()`: it brings 1.6 MB of code. */
export const engines = [spectralEngine, nativeEngine];
