import type { AnyCall } from '../call.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Tx } from '../storage/db.ts';
import { viewerOfSession } from './sessions.ts';
import { tokenState } from './teams.ts';
import { actorIdOf } from './viewer.ts';

/**
 * The context for a call by a team's token, a member or an operator who has signed in. Each of its transactions first
 * checks that they still may, and its events name them, so that no feature has to remember either.
 */
export function actingAs(context: Context, call: AnyCall): Context {
  const { viewer, operation } = call;
  const isStaff = viewer.kind === 'operatorSession' || (viewer.kind === 'ownerSession' && viewer.member);
  // Signing in or out needs no session, and ends the one that there is.
  if ((viewer.kind !== 'teamToken' && !isStaff) || operation.isOpen || operation.method === 'GET') return context;

  const guarded =
    <Result>(work: (tx: Tx) => Result | Promise<Result>) =>
    async (tx: Tx): Promise<Result> => {
      await readmit(context, tx, call);
      return work({ ...tx, actorId: actorIdOf(viewer) });
    };
  const { store } = context;
  const { read, version, isStuck } = store;
  return {
    ...context,
    store: {
      ...{ read, version, isStuck },
      write: (work) => store.write(guarded(work)),
      writeKeepingCache: (work) => store.writeKeepingCache(guarded(work)),
    },
  };
}

async function readmit(context: Context, tx: Tx, { viewer, operation }: AnyCall): Promise<void> {
  const { now } = tx;
  if (viewer.kind === 'teamToken') {
    const token = await tx.prisma.teamToken.findUnique({ where: { id: viewer.token.id } });
    if (!token || tokenState(token, now) !== 'active') throw new Refusal('invalid_key');
  } else if (viewer.kind === 'ownerSession') {
    const { tokenHash } = viewer.session;
    await viewerOfSession(context, tx, { tokenHash, operation, hints: { team: viewer.member?.team }, now });
  } else if (viewer.kind === 'operatorSession') {
    const asOperator = { ...operation, viewers: ['operatorSession'] };
    await viewerOfSession(context, tx, { tokenHash: viewer.tokenHash, operation: asOperator, hints: {}, now });
  }
}
