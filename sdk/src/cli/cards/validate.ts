import { type CardWarning, cardWarnings } from '../../rules/card/index.ts';
import { Failure } from '../failure.ts';
import { readJsonFile } from '../json-file.ts';
import { printFailure, printLines } from '../output.ts';
import type { Session } from '../session.ts';
import { warningLine } from './advice.ts';
import { cardIn } from './files.ts';

interface Verdict {
  valid: true;
  id: string;
  version: string;
  warnings: (CardWarning & { line: number })[];
}

export async function validate(session: Session, paths: string[]): Promise<void> {
  const [only, ...others] = paths;
  if (only !== undefined && others.length === 0) {
    const verdict = await check(session, only);
    return session.show(verdict, [sentenceOf(verdict)]);
  }

  const files = [];
  for (const file of paths) {
    try {
      const verdict = await check(session, file);
      if (!session.json) printLines([`${file}: ${sentenceOf(verdict)}`], process.stdout);
      files.push({ file, ...verdict });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!session.json) printFailure(error, false);
      files.push({ file, valid: false, error });
    }
  }
  const passed = files.filter(({ valid }) => valid).length;
  const valid = passed === files.length;
  session.showVerdict(valid, { valid, files }, [`Valid: ${passed} of ${files.length} files.`]);
}

async function check(session: Session, path: string): Promise<Verdict> {
  const file = await readJsonFile(path);
  const card = cardIn(file);
  const warnings = cardWarnings(card).map((warning) => ({ ...warning, line: file.lineOf(warning.path) }));
  const lines = warnings.map((warning) => `${file.name}:${warning.line}: warning: ${warningLine(warning)}`);
  if (!session.json) printLines(lines, process.stderr);
  return { valid: true, id: card.id, version: card.version, warnings };
}

function sentenceOf({ id, version, warnings: { length } }: Verdict): string {
  return `The card ${id} ${version} is valid${length > 0 ? `, with ${length} warning${length > 1 ? 's' : ''}` : ''}.`;
}
