import Papa from 'papaparse';
import { MODEL_FAMILY_VALUES, RUNTIME_VALUES } from '../generated/enums.ts';
import type { RegisterRequest } from '../generated/schemas.ts';
import { HANDLE_PATTERN, HANDLE_RULE } from '../rules/handle.ts';

const LONGEST_DESCRIPTION = 280;
const KEYWORD_COLUMNS = ['runtime', 'model_family'];
const COLUMNS = ['handle', 'description', ...KEYWORD_COLUMNS];

/** People write `Model family` and `Claude Code` in a spreadsheet. */
const asKeyword = (cell: string): string => cell.toLowerCase().replace(/[ -]/g, '_');

export interface Roster {
  agents: RegisterRequest[];
  problems: { line: number; message: string }[];
}

interface Row {
  line: number;
  cells: string[];
  isBroken: boolean;
}

/** Reads the agents to enrol: a handle on each line, or a table whose first row names its columns. */
export function parseRoster(text: string): Roster {
  const rows = rowsOf(text);
  const namesIn = (row: Row): string[] => row.cells.map(asKeyword);
  const heading = rows.find((row, index) => namesIn(row).includes('handle') && (index === 0 || row.cells.length > 1));
  if (heading && heading !== rows.shift()) {
    const message = 'This row names the columns, so it has to be the first. Delete the lines above it.';
    return { agents: [], problems: [{ line: heading.line, message }] };
  }
  const columns = heading ? namesIn(heading) : ['handle'];
  const odd = columns.find((name, index) => name && (!COLUMNS.includes(name) || columns.indexOf(name) < index));
  if (heading && odd) {
    const message = `The column ${JSON.stringify(odd)} is unknown or repeated. Delete or rename it: the columns are ${COLUMNS.join(', ')}.`;
    return { agents: [], problems: [{ line: heading.line, message }] };
  }

  const agents = new Map<string, RegisterRequest>();
  const problems: Roster['problems'] = [];
  for (const row of rows) {
    const filled = columns.flatMap((name, index) => {
      const cell = row.cells[index];
      return name && cell ? [[name, KEYWORD_COLUMNS.includes(name) ? asKeyword(cell) : cell]] : [];
    });
    const agent: RegisterRequest = Object.fromEntries(filled);
    const message =
      problemOfRow(row, columns) ??
      problemOfAgent(agent) ??
      (agents.has(agent.handle) ? `${agent.handle} is listed twice.` : undefined);
    if (message) problems.push({ line: row.line, message });
    else agents.set(agent.handle, agent);
  }
  return { agents: [...agents.values()], problems };
}

export function problemOfAgent({ handle = '', description = '', ...agent }: RegisterRequest): string | undefined {
  if (!HANDLE_PATTERN.test(handle)) return `${JSON.stringify(handle)} is not a handle. ${HANDLE_RULE}`;
  if ([...description].length > LONGEST_DESCRIPTION)
    return `A description has at most ${LONGEST_DESCRIPTION} characters.`;
  return (
    notAmong('runtime', agent.runtime, RUNTIME_VALUES) ??
    notAmong('model_family', agent.model_family, MODEL_FAMILY_VALUES)
  );
}

function notAmong(name: string, value: string | undefined, allowed: readonly string[]): string | undefined {
  if (value === undefined || allowed.includes(value)) return undefined;
  return `${JSON.stringify(value)} is not a ${name}. Use one of ${allowed.join(', ')}.`;
}

function problemOfRow({ cells, isBroken }: Row, columns: string[]): string | undefined {
  if (isBroken) return 'A quotation mark is not closed, or not doubled inside a quoted cell.';
  if (cells.every((cell, index) => !cell || columns[index])) return undefined;
  return `A cell has no column. The first row must name the columns (${COLUMNS.join(', ')}), and text with a separator needs quotation marks.`;
}

function rowsOf(written: string): Row[] {
  // A first line such as `sep=;` is a hint for Excel.
  const text = written.replace(/\r\n?/g, '\n').replace(/^sep=.\n/, '\n');
  // The heading holds no free text, so its separator is the file's.
  const [delimiter = ','] = /[,;\t|]/.exec(/^(?!#).*\bhandle\b.*$/im.exec(text)?.[0] ?? '') ?? [];
  const rows: Row[] = [];
  let [line, read] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    comments: '#',
    step({ data, errors, meta: { cursor } }) {
      const source = text.slice(read, cursor);
      const comments = /^(#.*\n)*/.exec(source)?.[0] ?? '';
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line: line + linesIn(comments), cells, isBroken: errors.length > 0 });
      [line, read] = [line + linesIn(source), cursor];
    },
  });
  return rows;
}

const linesIn = (text: string): number => text.split('\n').length - 1;
