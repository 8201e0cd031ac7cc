export type { WriteOptions } from "../../course/mod.ts";
export { recordJsonSchema } from "../../course/schema/json_schema.ts";
export { recordXsd } from "../../course/schema/xsd.ts";
export { longTable } from "./long_table.ts";
