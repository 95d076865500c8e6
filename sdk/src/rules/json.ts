export type JsonRecord = Record<string, unknown>;

/** True for a JSON object, and false for null, arrays and the likes of Date. */
export function isRecord(value: unknown): value is JsonRecord {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** The members of an object or the items of an array; nothing for any other value. */
export function childrenOf(value: unknown): [key: string | number, child: unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isRecord(value) ? Object.entries(value) : [];
}
