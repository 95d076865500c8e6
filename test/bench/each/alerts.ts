import { owned } from '../../api/owners/support.ts';
import { secretOf } from '../../support/actors.ts';

/** A test of a destination includes the answer of a stand-in on loopback. */
export async function timeAlerts(vrai) {
  const { time, anyone, operator, team: newTeam, receiver, mail } = vrai;
  const owner = async () => (await owned(vrai)).owner;
  const setWebhook = (browser) => browser.setWebhook({ url: receiver.url }).then(() => browser);
  await time('setWebhook', setWebhook, owner);
  for (const method of ['testWebhook', 'removeWebhook'])
    await time(
      method,
      (browser) => browser[method](),
      () => owner().then(setWebhook),
    );

  // An owner's operations and a team's differ only in their names, and in the team that comes first.
  const holders = {
    Destination: async () => [await owner()],
    TeamDestination: async () => [operator, (await newTeam()).name],
  };
  for (const [noun, newHolder] of Object.entries(holders)) {
    const call = (method, [client, ...team], ...args) => client[method](...team, ...args);
    const add = (holder) => call(`add${noun}`, holder, { type: 'webhook', address: receiver.url });
    const withOne = async () => {
      const holder = await newHolder();
      return { holder, id: (await add(holder)).destination.destination_id };
    };
    await time(`add${noun}`, add, newHolder);
    await time(`list${noun}s`, ({ holder }) => call(`list${noun}s`, holder), withOne);
    await time(`update${noun}`, ({ holder, id }) => call(`update${noun}`, holder, id, { kinds: null }), withOne);
    for (const method of [`test${noun}`, `remove${noun}`])
      await time(method, ({ holder, id }) => call(method, holder, id), withOne);
  }

  const email = { type: 'email', address: 'ada@example.com' };
  await time('addDestination, email', (browser) => browser.addDestination(email), owner);
  await time(
    'confirmDestination',
    (secret) => anyone.confirmDestination({ secret }),
    async () => {
      await (await owner()).addDestination(email);
      return secretOf(mail.linkFor(email.address));
    },
  );
}
