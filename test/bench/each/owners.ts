import { randomUUID } from 'node:crypto';
import { HOUR_S, toTimestamp } from '@vrai/sdk';
import { owned, postBy, recover } from '../../api/owners/support.ts';
import { secretOf } from '../../support/actors.ts';

export async function timeOwners(vrai) {
  const { time, stage, anyone, operator, client, register, claimed, ownerOf, stepUp, small, large } = vrai;
  const withOwner = () => owned(vrai);
  const posted = async () => {
    const { secret } = await register();
    return {
      secret,
      ...postBy(vrai, `o${randomUUID().slice(0, 8)}`, (await anyone.lookupClaim({ secret })).post_text),
    };
  };
  await time(
    'lookupClaim',
    ({ secret }) => anyone.lookupClaim({ secret }),
    () => register(),
  );
  await time('verifyClaim', (body) => anyone.verifyClaim(body), posted);
  await time(
    'signInWithLink',
    ({ url }) => client().signInWithLink({ secret: secretOf(url) }),
    () => small.api.createOwnerLink(),
  );
  await time(
    'startStepUp and verifyStepUp',
    (owner) => stepUp(owner, small.author),
    () => ownerOf(small),
  );
  for (const method of ['getOwner', 'listOwnerEvents', 'signOut'])
    await time(
      method,
      (owner) => owner[method](),
      () => ownerOf(large),
    );
  for (const method of ['replaceKey', 'revokeKeys', 'releaseAgent', 'deleteAgent'])
    await time(method, ({ owner, agent }) => owner[method](agent.id), withOwner);
  await time(
    'getOwnerEvidence',
    (owner) => owner.getOwnerEvidence(large.id, 'task'),
    () => ownerOf(large),
  );
  await time(
    'deleteOwner',
    (owner) => owner.deleteOwner(),
    async () => {
      const { owner, agent } = await withOwner();
      return owner.deleteAgent(agent.id).then(() => owner);
    },
  );

  const pause = ({ owner, agent }) =>
    owner.pauseAgent(agent.id, { until: toTimestamp(Math.floor(stage.now() / 1000) + HOUR_S) });
  await time('pauseAgent', pause, withOwner);
  await time(
    'resumeAgent',
    ({ owner, agent }) => owner.resumeAgent(agent.id),
    async () => {
      const both = await withOwner();
      return pause(both).then(() => both);
    },
  );

  await time('startRecovery', () => client().startRecovery({ agent: small.id }));
  await time(
    'verifyRecovery',
    ({ browser, post }) => browser.verifyRecovery(post),
    async () => {
      const [agent, browser] = [await claimed(), client()];
      return {
        browser,
        post: postBy(vrai, agent.author, (await browser.startRecovery({ agent: agent.id })).post_text),
      };
    },
  );
  const recovering = async () => {
    const { agent, owner } = await withOwner();
    const { browser } = await recover(vrai, agent);
    return { owner, browser, id: (await operator.listRecoveries()).recoveries.at(-1).recovery_id };
  };
  await time('getRecovery', ({ browser }) => browser.getRecovery(), recovering);
  await time('cancelRecovery', ({ owner }) => owner.cancelRecovery(), recovering);
  for (const method of ['approveRecovery', 'rejectRecovery'])
    await time(method, ({ id }) => operator[method](id), recovering);
  await time(
    'completeRecovery',
    (browser) => browser.completeRecovery(),
    async () => {
      const { id, browser } = await recovering();
      return operator.approveRecovery(id).then(() => browser);
    },
  );
}
