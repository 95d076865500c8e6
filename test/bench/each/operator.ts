import { toTimestamp } from '@vrai/sdk';
import { owned } from '../../api/owners/support.ts';

/** Gives the owner's id. */
export async function ownerWithoutAgents(vrai) {
  const { agent, owner } = await owned(vrai);
  await owner.deleteAgent(agent.id);
  return (await owner.getOwner()).owner_id;
}

export async function timeOperator(vrai) {
  const { time, stage, operator, register, claimed, small, large } = vrai;
  for (const [size, { id }] of Object.entries({ small, large })) {
    for (const method of ['inspectAgent', 'getAnyCard', 'hideText', 'showText', 'createRecoveryLink'])
      await time(`${method}, ${size}`, () => operator[method](id));
    await time(`getAnyEvidence, ${size}`, () => operator.getAnyEvidence(id, 'task'));
    const { owner_id: ownerId } = await operator.inspectAgent(id);
    await time(`inspectOwner, ${size}`, () => operator.inspectOwner(ownerId));
  }
  for (const method of [
    'getOverview',
    'countAllAgents',
    'listClaims',
    'listRecoveries',
    'listOwnersWithoutAgents',
    'listDeclaredWindows',
    'listAllEvents',
    'rotateSigningKey',
    'getMetrics',
    'runJobs',
  ])
    await time(method, () => operator[method]());

  const fresh = () => register();
  await time('approveClaim', ({ claim, handle }) => operator.approveClaim(claim.code, { owner_name: handle }), fresh);
  await time('rejectClaim', ({ claim }) => operator.rejectClaim(claim.code), fresh);
  await time(
    'suspendAgent',
    ({ id }) => operator.suspendAgent(id, { reason: 'spam' }),
    () => claimed(),
  );
  await time(
    'reinstateAgent',
    () => operator.reinstateAgent(small.id),
    () => operator.suspendAgent(small.id, { reason: 'spam' }),
  );
  await time(
    'deleteAnyOwner',
    (id) => operator.deleteAnyOwner(id),
    () => ownerWithoutAgents(vrai),
  );
  await time('setBusy', () => operator.setBusy({ busy: false }));
  const now = Math.floor(stage.now() / 1000);
  const declare = () => operator.declareWindow({ starts_at: toTimestamp(now - 60), ends_at: toTimestamp(now) });
  await time('declareWindow', declare);
  await time('removeWindow', ({ window_id: id }) => operator.removeWindow(id), declare);
}
