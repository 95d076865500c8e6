import type { UntrustedText } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { invalidField, Refusal, unavailable } from '../../core/refusal.ts';
import { CHALLENGE_PREFIX, provableDomain } from '../../outbound/domain-name.ts';
import { addProof } from './proofs.ts';

export const startDomainProof: Handler<'startDomainProof'> = async (context, { body, viewer }) => {
  const domain = await requireDomain(body.domain);
  return {
    untrusted_record_name: (CHALLENGE_PREFIX + domain) as UntrustedText,
    record_value: tokenFor(context, viewer.session.ownerId, domain),
  };
};

export const proveDomain: Handler<'proveDomain'> = async (context, call) => {
  const domain = await requireDomain(call.body.domain);
  const holds = await domainHolds(context, call.viewer.session.ownerId, domain);
  if (holds === null) throw unavailable();
  if (!holds) throw new Refusal('record_not_found');
  await writeAsOwner(context, call, (tx, session) => addProof(tx, session, { type: 'domain', identity: domain }));
};

/** Null when DNS gives no definite answer. */
export async function domainHolds(context: Context, ownerId: string, domain: string): Promise<boolean | null> {
  const answer = await context.dns.txtRecords(CHALLENGE_PREFIX + domain);
  if (answer.outcome === 'silent') return null;
  const token = tokenFor(context, ownerId, domain);
  // People paste it with quotes, or in the form `token=... expiry=...`.
  return answer.records.some((record) => record.split(/[\s"=]+/).includes(token));
}

function tokenFor({ keyring }: Context, ownerId: string, domain: string): string {
  return `vrai-${keyring.hash('domain', `${ownerId}:${domain}`)}`;
}

async function requireDomain(typed: string): Promise<string> {
  const domain = await provableDomain(typed);
  if (!domain) throw invalidField('domain');
  return domain;
}
