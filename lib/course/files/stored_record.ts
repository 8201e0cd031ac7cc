import { ShirabeError } from "../../base/mod.ts";
import type { Course } from "../course.ts";
import type { ValueType } from "../item.ts";
import { ITEMS } from "../items/mod.ts";

/** Stored with every record as `recordVersion`. A record without it is read as this version. */
export const RECORD_VERSION = 1;

export function toStored(course: Course): Course {
  return { ...course, recordVersion: RECORD_VERSION };
}

function fits(value: unknown, type: ValueType): boolean {
  if (type.list) return Array.isArray(value) && value.every((entry) => fits(entry, { ...type, list: false }));
  if (type.of === "text") return typeof value === "string" && (type.among?.includes(value) ?? true);
  if (type.of === "integer") return Number.isInteger(value);
  if (typeof type.of === "string") return type.of === "number" ? Number.isFinite(value) : typeof value === "boolean";
  return typeof value === "object" && value !== null && Object.entries(type.of).every(([key, field]) => {
    const own = (value as Record<string, unknown>)[key];
    return own === undefined ? !field.required : fits(own, field);
  });
}

function describe(type: ValueType): string {
  const one = type.among?.join(" or ") ??
    (typeof type.of === "string" ? type.of : `{ ${Object.keys(type.of).join(", ")} }`);
  return type.list ? `a list of ${one}` : one;
}

/** Checks a record from a file. `where` names its place, such as `line 3`. */
export function fromStored(stored: unknown, where: string): Course {
  if (typeof stored !== "object" || stored === null || Array.isArray(stored)) {
    throw new ShirabeError(`${where} is not a record`);
  }
  const { recordVersion = RECORD_VERSION, ...course } = stored as Course;
  if (Number(recordVersion) > RECORD_VERSION) {
    throw new ShirabeError(`${where} has record version ${recordVersion}, which needs a newer Shirabe`);
  }
  if (typeof course.id === "number") course.id = String(course.id);
  if (typeof course.id !== "string" || !course.id) throw new ShirabeError(`${where} has no id`);
  for (const { key, type } of ITEMS) {
    if (course[key] === null) delete course[key];
    else if (course[key] !== undefined && !fits(course[key], type)) {
      const found = JSON.stringify(course[key]).slice(0, 60);
      throw new ShirabeError(`in ${where}, ${key} must be ${describe(type)}, not ${found}`);
    }
  }
  return course;
}
