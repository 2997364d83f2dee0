export { code, listOf } from "../api/phrases.ts";
