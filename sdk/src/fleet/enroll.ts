import { KeyFile } from '../agent/key-file.ts';
import { catchUpDetails, newPending, obtainKey, PENDING_REGISTRATION, readPending } from '../agent/pending.ts';
import { isVraiError, Vrai } from '../client/index.ts';
import type { RegisterRequest } from '../generated/schemas.ts';

export type EnrolmentOutcome =
  | 'enrolled'
  /** The file held this agent's key already. */
  | 'kept'
  /** The file holds a key that Vrai refuses, or that of another agent, or of this one in another team. */
  | 'key_refused'
  | 'other_agent'
  | 'other_team'
  /** An earlier request may have enrolled the agent, and can no longer be repeated. */
  | 'answer_lost';

/** Enrols an agent and writes its key to a file, unless that file exists. Calling it again finishes an interrupted call. */
export function enrollInto(client: Vrai, team: string, body: RegisterRequest, path: string): Promise<EnrolmentOutcome> {
  const file = new KeyFile(path);
  const clientWith = (apiKey: string): Vrai => new Vrai({ baseUrl: client.origin, apiKey });

  return file.locked(async () => {
    const key = await file.findKey();
    if (key) {
      const outcome = await judgeKey(clientWith(key), team, body.handle);
      if (outcome === 'kept') await file.remove(PENDING_REGISTRATION);
      return outcome;
    }

    const earlier = await readPending(file, PENDING_REGISTRATION);
    const pending = earlier ?? newPending(PENDING_REGISTRATION, body);
    const send = (idempotencyKey: string) => client.enroll(team, pending.body ?? body, { idempotencyKey });
    // The note of an earlier run outlasts a wrong token or team, since with the right ones it still brings the key.
    const isOver = earlier ? (error: unknown) => isVraiError(error) && error.status === 422 : undefined;
    const answer = await obtainKey(file, pending, send, isOver).catch((error) => {
      if (!(earlier && isVraiError(error, 'handle_unavailable'))) throw error;
    });
    if (!answer) return 'answer_lost';

    const agent = clientWith(answer.api_key);
    // Using the new key stops a late repeat from replacing it.
    await agent.getMe();
    await catchUpDetails(agent, pending, body);
    return 'enrolled';
  });
}

async function judgeKey(agent: Vrai, team: string, handle: string): Promise<EnrolmentOutcome> {
  try {
    const me = await agent.getMe();
    if (me.handle !== handle) return 'other_agent';
    // A suspended agent cannot read a private registry, not even its own status.
    return me.state === 'suspended' || (await agent.getStatus(me.agent_id)).team === team ? 'kept' : 'other_team';
  } catch (error) {
    if (isVraiError(error, 'invalid_key')) return 'key_refused';
    if (isVraiError(error, 'authentication_required')) return 'other_team';
    throw error;
  }
}
