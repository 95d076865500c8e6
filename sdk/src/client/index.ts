import { Operations, type Query } from '../generated/methods.ts';
import type { CardRecord, CheckIn, CheckInRequest } from '../generated/schemas.ts';
import { type CardDraft, withTimes } from '../rules/card/times.ts';
import { SKILL_VERSION } from '../rules/protocol.ts';
import type { CallOptions } from './route.ts';

export { ConnectionError, CredentialsError, isVraiError, NotFromVraiError, VraiError } from './errors.ts';
export { resolveOrigin } from './origin.ts';
export type { Paged } from './pagination.ts';
export type { CallOptions, IdempotentCallOptions } from './route.ts';
export type { ClientOptions } from './transport.ts';

type PublishOptions = CallOptions & Query<'publishCard'>;

/** A client of one Vrai server, with a method for each of its operations. */
export class Vrai extends Operations {
  /** Check in. The version, the time and the idempotency key are filled in unless you give them. */
  override checkIn(body: Partial<CheckInRequest> = {}, options?: CallOptions): Promise<CheckIn> {
    const usual = {
      skill_version: SKILL_VERSION,
      sent_at: new Date().toISOString(),
      idempotency_key: crypto.randomUUID(),
    };
    // Your keys keep their order, since a replay compares bytes.
    return super.checkIn({ ...body, ...usual, ...body }, options);
  }

  /** Publish your card. Adds a revision unless the content is unchanged. Its times may be left out, as Vrai sets them. */
  override publishCard(card: CardDraft, options?: PublishOptions): Promise<CardRecord> {
    return super.publishCard(withTimes(card), options);
  }

  /** Publish the card of a team's agent, as the agent would. */
  override publishTeamCard(
    team: string,
    agent: string,
    card: CardDraft,
    options?: PublishOptions,
  ): Promise<CardRecord> {
    return super.publishTeamCard(team, agent, withTimes(card), options);
  }
}
