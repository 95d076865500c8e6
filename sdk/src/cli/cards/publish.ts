import isLower from 'semver/functions/lt.js';
import type { Warn } from '../../a2a/reader.ts';
import { ignoring } from '../../client/errors.ts';
import type { AgentCard, OwnRecord } from '../../generated/schemas.ts';
import { formatOf } from '../../rules/card/formats.ts';
import { cardWarnings, liveCard } from '../../rules/card/index.ts';
import { hidesAgent } from '../../rules/card/live.ts';
import { printLines } from '../output.ts';
import type { Session } from '../session.ts';
import { listingSentence, warningLine } from './advice.ts';
import { cardIn } from './files.ts';
import { convertSource, openSource, type SourceOptions } from './source.ts';

export async function publish(
  session: Session,
  from: string,
  options: SourceOptions & { dryRun?: boolean },
): Promise<void> {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const { card: read, isImported } = await readCard(from, options, warn);

  const { api } = await session.agent();
  const [me, current] = await Promise.all([api.getMe(), api.getMyCard().catch(ignoring('not_found'))]);
  const published = current?.untrusted_card as AgentCard | undefined;
  const next = isImported && published ? succeeding(published, read, options.id, warn) : read;
  const card = options.live ? liveCard(next) : next;
  if (card.privacy.level !== next.privacy.level) warn(`privacy.level: --live makes it "${card.privacy.level}".`);
  for (const warning of cardWarnings(card)) if (warning.code !== 'not_listed') warn(warningLine(warning));

  const effect = effectOf(card, published, me);
  if (!session.json) printLines([...warnings, !options.dryRun && effect], process.stderr);
  if (options.dryRun) return session.show({ card, effect, warnings }, [effect, 'Nothing was published.']);

  const record = await api.publishCard(card);
  session.show({ ...record, effect, warnings }, [
    `Published as revision ${record.revision}, with the digest ${record.digest}`,
    listingSentence(record),
  ]);
}

async function readCard(
  from: string,
  options: SourceOptions,
  warn: Warn,
): Promise<{ card: AgentCard; isImported: boolean }> {
  const source = await openSource(from, options);
  const kind = 'file' in source && formatOf(source.file.value)?.kind;
  if ('server' in source || kind === 'a2a' || kind === 'mcp-server') {
    return { card: await convertSource(source, options, warn), isImported: true };
  }
  if (options.id || options.servedAt) {
    throw new TypeError('--id and --served-at are for imports. Edit an Agent Card itself.');
  }
  return { card: cardIn(source.file), isImported: false };
}

/** Nobody typed an import's id and version, so they give way to the rules for a next revision. */
function succeeding(published: AgentCard, card: AgentCard, chosenId: string | undefined, warn: Warn): AgentCard {
  const id = chosenId ?? published.id;
  if (id !== card.id) warn(`id: stays ${id}, that of the published card.`);
  if (!isLower(card.version, published.version)) return { ...card, id };
  warn(`version: stays ${published.version}, as it cannot go down to ${card.version}.`);
  return { ...card, id, version: published.version };
}

/** What publishing will do to the listing of the card and of its agent. */
function effectOf(card: AgentCard, published: AgentCard | undefined, { handle, claimed }: OwnRecord): string {
  const action = published ? `This replaces the card of ${handle}` : `This is the first card of ${handle}`;
  if (hidesAgent(card)) {
    const isInDirectory = claimed && !(published && hidesAgent(published));
    const effect = isInDirectory ? 'takes the agent out of' : 'keeps the agent out of';
    return `${action}. It will not be listed, and it ${effect} the directory. Add --live to list both.`;
  }
  if (card.status !== 'active') return `${action}. Anyone can read it, but searches leave out a ${card.status} card.`;
  return `${action}. It will be listed for anyone to find${claimed ? '' : ', once the agent is claimed'}.`;
}
