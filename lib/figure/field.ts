import type { Field } from "./context.ts";

/** A function that reads a column. */
export function accessor<Row, Value>(field: Field<Row, Value>): (row: Row) => Value {
  return typeof field === "function" ? field : (row) => row[field] as Value;
}
