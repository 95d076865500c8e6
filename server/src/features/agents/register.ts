import { DAY_S, type Registration, SKILL_VERSION } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { Refusal, unavailable } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import { countOn, countsNamed, writeCount } from '../../storage/counters.ts';
import type { Agent, Claim, Tx } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { eventRow } from '../audit/events.ts';
import { newClaim } from '../claims/claim.ts';
import { ensureClaim } from '../claims/claim-book.ts';
import { isReserved } from '../claims/handles.ts';
import { claimLink } from '../claims/links.ts';
import { profileUrl } from '../views/agent.ts';
import { answerWasLost, issueKey, reissueKey, retryHashOf } from './keys.ts';
import { newAgent } from './new-agent.ts';

const REGISTRATIONS_A_DAY = 5000;
const ADDRESS_LIMITS = ['registered_hourly', 'registered_daily'] as const;

interface Registered {
  agent: Agent;
  apiKey: string;
  claim: Claim;
}

export const register: Handler<'register'> = async (context, call): Promise<Registration> => {
  if (context.settings.VRAI_ACCESS === 'private') throw new Refusal('forbidden');
  if (isReserved(call.body.handle)) throw new Refusal('handle_unavailable');
  const { agent, apiKey, claim } = (await registerTogether(context, call)) ?? (await registerAgain(context, call));
  return {
    agent_id: agent.id,
    handle: agent.handle,
    api_key: apiKey,
    claim: claimLink(context, claim),
    profile_url: profileUrl(context, agent),
    skill_version: SKILL_VERSION,
  };
};

/** Gives null for a handle that an agent has already. Only a new agent counts against the limits. */
const registerTogether = batched(async (context: Context, calls: Call<'register'>[]) => {
  const { limits, store } = context;
  const charged: string[] = [];
  try {
    return await store.writeKeepingCache(async (tx) => {
      const handles = calls.map(({ body }) => body.handle);
      const [existing, holds, counts] = await tx.bulk.selectAll(
        rowsOf('Agent', 'handle', handles, ['handle']),
        rowsOf('HeldHandle', 'handle', handles),
        countsNamed('registrations'),
      );
      const taken = new Set(existing.map(({ handle }) => handle));
      const held = indexBy(holds, 'handle');
      const today = dayOf(tx.now);
      const earlier = countOn(counts, today);
      const room = limits.scaled(REGISTRATIONS_A_DAY) - earlier;

      const created: Registered[] = [];
      const results = calls.map((call) =>
        resultOrRefusal(() => {
          const { handle } = call.body;
          if (taken.has(handle)) return null;
          if (tx.now < (held.get(handle)?.endsAt ?? 0)) throw new Refusal('handle_unavailable');
          if (created.length >= room) throw unavailable((today + 1) * DAY_S - tx.now);
          limits.spend(ADDRESS_LIMITS, call.address);
          charged.push(call.address);
          taken.add(handle);
          created.push(newRegistration(context, tx, call));
          return created.at(-1);
        }),
      );
      insertAll(tx, created);
      if (created.length > 0) writeCount(tx, 'registrations', today, earlier + created.length);
      return results;
    });
  } catch (error) {
    for (const address of charged) limits.refund(ADDRESS_LIMITS, address);
    throw error;
  }
});

async function registerAgain(context: Context, call: Call<'register'>): Promise<Registered> {
  const retryHash = retryHashFor(context, call);
  if (!retryHash) throw new Refusal('handle_unavailable');
  return context.store.writeKeepingCache(async (tx) => {
    const agent = await tx.prisma.agent.findUnique({ where: { handle: call.body.handle } });
    const claim = agent && answerWasLost(agent, retryHash, tx.now) && (await ensureClaim(tx, agent));
    if (!claim) throw new Refusal('handle_unavailable');
    return { agent, claim, apiKey: await reissueKey(context, tx, agent) };
  });
}

function retryHashFor(context: Context, { headers, body }: Call<'register'>): string | null {
  return retryHashOf(context, headers['Idempotency-Key'], Object.entries(body).sort());
}

function newRegistration(context: Context, tx: Tx, call: Call<'register'>): Registered {
  const { apiKey, keyHash } = issueKey(context);
  const agent = newAgent(tx, call.body, { keyHash, retryHash: retryHashFor(context, call) });
  return { agent, apiKey, claim: newClaim(agent.id, tx.now) };
}

function insertAll(tx: Tx, created: Registered[]): void {
  tx.bulk.insert(
    'Agent',
    created.map(({ agent }) => agent),
  );
  tx.bulk.insert(
    'Claim',
    created.map(({ claim }) => claim),
  );
  tx.bulk.insert(
    'Event',
    created.map(({ agent, claim: { code } }) =>
      eventRow(tx, { type: 'agent.registered', actor: 'agent', agent, data: { code } }),
    ),
  );
}
