import { mapInSlices } from '../core/slices.ts';

/** The same text as JSON.stringify gives. An answer is large only through its lists, which are written in slices. */
export async function stringifyInSlices(answer: object): Promise<string> {
  const fields: string[] = [];
  for (const [name, value] of Object.entries(answer)) {
    const text = Array.isArray(value)
      ? `[${(await mapInSlices(value, (item) => JSON.stringify(item ?? null))).join(',')}]`
      : JSON.stringify(value);
    if (text !== undefined) fields.push(`${JSON.stringify(name)}:${text}`);
  }
  return `{${fields.join(',')}}`;
}
