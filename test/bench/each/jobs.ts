import { createServer } from 'node:http';
import { createVerifier } from '@vrai/sdk';
import { createGate } from '@vrai/sdk/gate';
import { hireA2A, textMessage } from '@vrai/sdk/hire-a2a';
import { Agent } from '@vrai/sdk/node';
import { work } from '../../api/modules/support.ts';
import { softwareCard } from '../../support/cards.ts';
import { MODULES } from '../jobs-fill.ts';
import { keyOf } from '../population.ts';

const CROWD = 1000;
const ANSWER = { message: { messageId: 'm', role: 'ROLE_AGENT', parts: [{ text: 'Done' }] } };

/** `small` has a few grades, and `large` has one from each of 1,000 owners. */
export async function timeJobs({ time, stage, operator, anyone, client, claimed, ownerOf, small, large }) {
  await time(
    'setModules',
    () => operator.setModules({ open: MODULES }),
    () => operator.setModules({ open: [] }),
    5,
  );
  await operator.runJobs();
  const caller = await claimed();
  for (let start = 0; start < CROWD; start += 50) {
    const graders = Array.from({ length: 50 }, (_, index) => ({ api: client({ apiKey: keyOf(start + index) }) }));
    await Promise.all(graders.map((grader) => work(grader, large)));
  }

  const open = () => caller.api.openJob({ agent: small.id });
  await time('openJob', open);
  await time('gradeJob', ({ job_id: id }) => caller.api.gradeJob(id, { grade: 'good' }), open);
  await time('recordOutcome', ({ job_id: id }) => small.api.recordOutcome(id, { outcome: 'completed' }), open);
  for (const [size, agent] of Object.entries({ small, large })) {
    const owner = await ownerOf(agent);
    await time(`getRatings, ${size}`, () => anyone.getRatings(agent.id));
    await time(`listStandings, ${size}`, () => anyone.listStandings({ agent_ids: agent.id }));
    await time(`listMyGrades, ${size}`, () => caller.api.listMyGrades({ agent_ids: agent.id }));
    await time(`listMyJobs, ${size}`, () => agent.api.listMyJobs());
    await time(`listOwnerJobs, ${size}`, () => owner.listOwnerJobs(agent.id));
    await time(`listAnyJobs, ${size}`, () => operator.listAnyJobs(agent.id));
  }
  await time(
    'vouch',
    () => operator.vouch('seeded-1'),
    () => operator.unvouch('seeded-1'),
  );
  await time(
    'unvouch',
    () => operator.unvouch('seeded-1'),
    () => operator.vouch('seeded-1'),
  );
  const reporter = await ownerOf(caller);
  const report = () => reporter.reportAgent({ agent_id: small.id, reason: 'spam' });
  await time('reportAgent', report);
  await time('listReports', () => operator.listReports());
  await time('closeReports', () => operator.closeReports(small.id), report);
  await time('getShield', () => anyone.getShield());

  const verifier = createVerifier({ issuer: stage.url, now: stage.now });
  const freshToken = () => verifier.refresh().then(open);
  await time('verifyJobToken', ({ token }) => verifier.verifyJobToken(token, { audience: small.id }), freshToken);
  await timeHiring(time, stage, caller, await claimed());
}

async function timeHiring(time, stage, caller, callee) {
  const [asking, working] = await Promise.all(
    [caller, callee].map(({ key }) => Agent.resume({ baseUrl: stage.url, apiKey: key })),
  );
  const gate = createGate(working, { now: stage.now });
  const server = createServer((request, response) =>
    gate.node(request, response, () => response.end(JSON.stringify({ jsonrpc: '2.0', id: 1, result: ANSWER }))),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  const endpoints = [{ name: 'JSONRPC', url, protocol: 'a2a', auth: 'none', privacy: 'public' }];
  await callee.api.publishCard(softwareCard({ description: 'Juggles flaming torches.', endpoints }));
  await callee.checkIn();
  const ask = (client) => client.sendMessage(textMessage('Go'));
  await time('hireA2A: search, job and call', () => hireA2A(asking, 'juggle torches', ask, { allowInternal: true }));
  await gate.close();
  server.close().closeAllConnections();
}
