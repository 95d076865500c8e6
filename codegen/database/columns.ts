/** The source of a table of every model's columns and their types. Prisma's client offers the names alone. */
export function columnsSource(models: string): string {
  const tables = [...models.matchAll(/^model (\w+) {$(.+?)^}/gms)].map(([, name, fields = '']) => {
    const scalars = [...fields.matchAll(/^ +(\w+) +(String|Int|Float|Boolean)\b/gm)];
    return [name, Object.fromEntries(scalars.map(([, column, type]) => [column, type]))];
  });
  return `export const COLUMNS = ${JSON.stringify(Object.fromEntries(tables))} as const;\n`;
}
