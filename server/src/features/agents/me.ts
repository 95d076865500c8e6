import { type OwnRecord, toTimestamp } from '@vrai/sdk';
import { isClaimed } from '../../access/agents.ts';
import { writeAsAgent } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import { batched } from '../../storage/batch.ts';
import type { Agent, Claim, Db } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { ClaimBook, ensureClaim } from '../claims/claim-book.ts';
import { claimLink } from '../claims/links.ts';
import { descriptionOf, identityOf, profileUrl, proofsOf, scoreOf } from '../views/agent.ts';
import { removeAgent } from './deletion.ts';

const readClaims = batched(async (db: Db, agents: Agent[]) =>
  Array<ClaimBook>(agents.length).fill(await ClaimBook.read(db, agents)),
);

export const getMe: Handler<'getMe'> = async (context, call) => {
  const { now } = call;
  const { agent } = call.viewer;
  if (isClaimed(agent)) return ownRecord(context, agent, undefined);
  const book = await readClaims(context.store.read, agent);
  if (!book.owesSuccessor(agent, now)) return ownRecord(context, agent, book.ensure(agent, now));
  return writeAsAgent(context, call, async (tx, latest) => ownRecord(context, latest, await ensureClaim(tx, latest)));
};

export const updateMe: Handler<'updateMe'> = (context, call) =>
  writeAsAgent(context, call, async (tx, before) => {
    const { description, runtime, model_family: modelFamily } = call.body;
    const data = { description, runtime, modelFamily };
    const agent = await tx.prisma.agent.update({ where: { id: before.id }, data });
    // An agent that sends its description at every start must not fill its log.
    const changed = (['description', 'runtime', 'modelFamily'] as const).some((key) => agent[key] !== before[key]);
    if (changed) await recordEvent(tx, { type: 'agent.updated', actor: 'agent', agent });
    return ownRecord(context, agent, await ensureClaim(tx, agent));
  });

export const deleteMe: Handler<'deleteMe'> = (context, call) =>
  writeAsAgent(context, call, async (tx, agent) => {
    if (isClaimed(agent)) throw new Refusal('forbidden');
    await removeAgent(tx, agent, 'agent');
  });

function ownRecord(context: Context, agent: Agent, claim: Claim | undefined): OwnRecord {
  return Object.assign(identityOf(agent), {
    created_at: toTimestamp(agent.createdAt),
    claimed_at: toTimestamp(agent.claimedAt),
    claim: claim ? claimLink(context, claim) : null,
    score: scoreOf(agent),
    proofs: proofsOf(agent).map(({ type, verified_at }) => ({ type, verified_at })),
    profile_url: profileUrl(context, agent),
    untrusted_description: descriptionOf(agent),
  });
}
