import { writeFile } from 'node:fs/promises';
import { codeOf } from '../../agent/files.ts';
import type { AgentCard } from '../../generated/schemas.ts';
import { formatOf } from '../../rules/card/formats.ts';
import { checkWrittenCard } from '../../rules/card/index.ts';
import { EXIT, Failure } from '../failure.ts';
import type { JsonFile } from '../json-file.ts';

export const linesOf = (card: object): string[] => JSON.stringify(card, null, 2).split('\n');

/** The Agent Card in a file, or a failure with the line of each problem. */
export function cardIn({ name, ...json }: JsonFile): AgentCard {
  const { card, problems } = checkWrittenCard(json);
  if (problems.length === 0) return card as AgentCard;
  const format = formatOf(card);
  const lines =
    format && format.kind !== 'agent-card'
      ? [`${name} is ${format.name}, not an Agent Card. ${format.advice}`]
      : [
          'The card is not valid.',
          ...problems.map(({ line, path, message }) => `${name}:${line}: ${path}: ${message}`),
        ];
  throw new Failure('invalid_card', lines.join('\n'), EXIT.refused, { problems });
}

export async function writeCard(card: object, out: string, force = false): Promise<void> {
  await writeFile(out, `${linesOf(card).join('\n')}\n`, { flag: force ? 'w' : 'wx' }).catch((error) => {
    const reason = codeOf(error) === 'EEXIST' ? 'it exists. Add --force to replace it' : codeOf(error);
    throw new Failure('not_written', `Cannot write ${out}: ${reason}.`);
  });
}
