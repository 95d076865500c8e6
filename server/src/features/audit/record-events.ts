import { type AgentEvent, redactCredentials } from '@vrai/sdk';
import { firstLossInParsing } from '@vrai/sdk/internal';
import { requireOwnerId } from '../../access/agents.ts';
import { writeAsAgent } from '../../access/credentials.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { invalidField } from '../../core/refusal.ts';
import type { Event, Tx } from '../../storage/db.ts';
import { REPORTED } from './events.ts';
import { writeLeftOut } from './left-out.ts';
import { storeWithinCap } from './size-cap.ts';

const FREE_FORM: unknown[] = ['correlation', 'subject', 'data'] satisfies (keyof AgentEvent)[];

export const recordEvents: Handler<'recordEvents'> = async (context, call) => {
  const lost = firstLossInParsing(call.rawBody.toString());
  if (lost) throw invalidField(documentedField(lost));
  const events = call.body.events.map((event, index) => storable(event, index, context.settings.VRAI_AUDIT_FAMILIES));

  return writeAsAgent(context, call, async (tx, agent) => {
    const ownerId = requireOwnerId(agent);
    const retryHash = retryHashOf(context, call, ownerId);
    const earlier = await storedBy(tx, retryHash);
    if (earlier.length >= events.length) return { event_ids: earlier.slice(-events.length) };

    const shared = {
      subjectId: agent.id,
      actor: REPORTED,
      type: null,
      ownerId,
      teamId: null,
      series: null,
      at: tx.now,
      retryHash,
    };
    const rows = events.map((event): Event => ({ id: tx.newId('evt'), ...shared, ...event }));
    await storeWithinCap(tx, agent, rows);
    return { event_ids: rows.map(({ id }) => id) };
  });
};

/** Any other key may be the agent's own text. */
function documentedField([, index, key]: (string | number)[]): string {
  if (typeof index !== 'number') return 'events';
  return FREE_FORM.includes(key) ? `events[${index}].${key}` : `events[${index}]`;
}

function storable(event: AgentEvent, index: number, families: string[]): Pick<Event, 'taskId' | 'body' | 'leftOut'> {
  const { value: kept, places } = redactCredentials(event);
  const [family = ''] = event.type.split(/[.:/]/);
  if (kept.type !== event.type || !isRecorded(family, families)) throw invalidField(`events[${index}].type`);
  // The marker would tie unrelated tasks together.
  const taskId = kept.correlation?.taskId === event.correlation?.taskId ? kept.correlation?.taskId : null;
  return { taskId: taskId ?? null, body: JSON.stringify(kept), leftOut: writeLeftOut(places) };
}

function isRecorded(family: string, families: string[]): boolean {
  return !families.includes('none') && (families.includes('all') || families.includes(family));
}

function retryHashOf(
  { keyring }: Context,
  { headers, viewer, rawBody }: Call<'recordEvents'>,
  ownerId: string,
): string | null {
  const key = headers['Idempotency-Key']?.toLowerCase();
  return key ? keyring.hash('retry', `${key} ${viewer.agent.id} ${ownerId} ${rawBody}`) : null;
}

async function storedBy({ prisma }: Tx, retryHash: string | null): Promise<string[]> {
  if (!retryHash) return [];
  const rows = await prisma.event.findMany({ where: { retryHash }, select: { id: true } });
  return rows.map(({ id }) => id).sort();
}
