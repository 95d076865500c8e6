import { toTimestamp } from '@vrai/sdk';

export async function timeOperator({ time, stage, operator, register, claimed, strongOwnerOf, small, large }) {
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

  async function ownerWithoutAgents() {
    const agent = await claimed();
    const owner = await strongOwnerOf(agent);
    await owner.deleteAgent(agent.id);
    return (await owner.getOwner()).owner_id;
  }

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
  await time('deleteAnyOwner', (id) => operator.deleteAnyOwner(id), ownerWithoutAgents);
  await time('setBusy', () => operator.setBusy({ busy: false }));
  const now = Math.floor(stage.now() / 1000);
  const declare = () => operator.declareWindow({ starts_at: toTimestamp(now - 60), ends_at: toTimestamp(now) });
  await time('declareWindow', declare);
  await time('removeWindow', ({ window_id: id }) => operator.removeWindow(id), declare);
}
