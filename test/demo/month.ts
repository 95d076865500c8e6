import { HOUR_S, MINUTE_S, toTimestamp } from '@vrai/sdk';
import { newWallet } from '../stand-ins/chain.ts';
import { CAST, domainOf, PROOFS } from './cast.ts';
import { createTeams, pauseOne } from './company.ts';
import { vouchAndReport, workForADay } from './jobs.ts';

/** Lives through a month on the ordinary API by moving the clock, and leaves it at the real time. */
export async function simulateMonth({ vrai, github, dns }) {
  const end = Math.floor(Date.now() / 1000);
  const goTo = (secondsAgo) => vrai.clock.set(toTimestamp(end - secondsAgo));
  const agents = [];

  const firstHour = Math.max(...CAST.map((role) => role.claimedHoursAgo));
  goTo(firstHour * HOUR_S);
  await vrai.operator.setModules({ open: ['ratings', 'ledger', 'shield'] });
  const enrol = await createTeams(vrai);

  async function join(role) {
    const agent = {
      ...role,
      ...(await (role.team ? enrol(role) : vrai.claimed(role.handle, role.owner, role.fields))),
    };
    if (role.card) await agent.api.publishCard(role.card);
    if (!role.team && !agents.some(({ owner }) => owner === role.owner)) {
      const browser = await vrai.strongOwnerOf(agent);
      for (const type of PROOFS[role.owner] ?? [])
        await PROVE[type]({ browser, github, dns, agent, number: agents.length + 1 });
    }
    agents.push(agent);
  }

  for (let hoursAgo = firstHour; hoursAgo > 0; hoursAgo--) {
    goTo(hoursAgo * HOUR_S);
    for (const role of CAST) if (role.claimedHoursAgo === hoursAgo) await join(role);
    await Promise.all(agents.filter((agent) => agent.checksIn(hoursAgo)).map((agent) => agent.checkIn()));
    if (hoursAgo < 100 && hoursAgo % 24 === 2) await workForADay(agents);
  }
  // The last round is spread out, as real agents are.
  for (const [index, agent] of agents.entries()) {
    goTo(Math.round(30 * MINUTE_S * (1 - index / agents.length)));
    if (agent.checksIn(0)) await agent.checkIn();
  }
  vrai.clock.set(new Date().toISOString());
  await addRecentEvents(vrai, agents[0], end);
  await vouchAndReport(vrai, agents);
  await pauseOne(agents, end);
  await vrai.operator.runJobs();
  return agents;
}

/** Something for every page to show: a revision, an agent's own event, a suspension, a window and two reviews. */
async function addRecentEvents(vrai, first, now) {
  await first.api.publishCard({ ...first.card, version: '1.1.0' });
  await first.api.recordEvents({
    events: [{ type: 'task.completed', correlation: { taskId: 'simulated-1' }, data: { pages: 12 } }],
  });
  await vrai.operator.suspendAgent('coupon-blaster-sim', { reason: 'spam' });
  await vrai.operator.declareWindow({
    starts_at: toTimestamp(now - 80 * HOUR_S),
    ends_at: toTimestamp(now - 79 * HOUR_S),
  });
  await vrai.claim(
    await vrai.register('system-helper-sim', { description: 'A simulated agent whose handle needs a look.' }),
    'sim_gus',
  );
  vrai.x.fail(503);
  await vrai.claim(
    await vrai.register('unlucky-sim', { description: 'A simulated agent, claimed while X was down.' }),
    'sim_hal',
  );
  vrai.x.fail(null);
}

const PROVE = {
  async github({ browser, github, agent, number }) {
    github.signInAs({ id: number, login: agent.owner.replace('_', '-') });
    await browser.startGitHub({ purpose: 'proof' });
    const { response } = await browser.raw.GET('/owner/github/authorize');
    const callback = await github.authorize(response.headers.get('location'));
    await browser.raw.GET('/owner/github/callback', { params: { query: Object.fromEntries(callback.searchParams) } });
  },
  async wallet({ browser }) {
    const wallet = newWallet();
    const { nonce, message } = await browser.startWallet({ address: wallet.address, purpose: 'proof' });
    await browser.proveWallet({ nonce, signature: await wallet.sign(message) });
  },
  async domain({ browser, dns, agent }) {
    const domain = domainOf(agent.owner);
    const record = await browser.startDomainProof({ domain });
    dns.setTxt(record.untrusted_record_name, record.record_value);
    await browser.proveDomain({ domain });
  },
};
