// Every owner and operator operation of the contract, crossed with every kind of caller.

import { DAY_S, MINUTE_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { operations } from '../../support/conformance.ts';
import { secretOf } from '../../support/index.ts';
import { ALL } from '../modules/support.ts';
import { fromNow, sharedVrai, steppedUp } from './support.ts';

const vrai = sharedVrai();

/** What each kind of caller has, with regard to the one agent that all the calls name. */
const CALLERS = {
  nobody: [],
  agentKey: [],
  expired: [],
  formerOwnersLink: [],
  oneAgent: ['session', 'agent'],
  allAgents: ['session', 'agent'],
  siblingAgentStrong: ['session', 'strong'],
  anotherOwner: ['session', 'strong'],
  formerOwner: ['session', 'strong'],
  oneAgentStrong: ['session', 'strong', 'agent'],
  allAgentsStrong: ['session', 'strong', 'agent'],
  operator: ['token'],
};

const REFUSED_WITHOUT = {
  token: 'invalid_key',
  session: 'session_required',
  strong: 'step_up_required',
  agent: 'forbidden',
};

const SESSION = ['session'];
const STRONG = ['session', 'strong'];
const STRONG_OVER_AGENT = ['session', 'strong', 'agent'];
const TOKEN = ['token'];

const unknownSecret = 'A'.repeat(43);
const signature = { nonce: unknownSecret, signature: '0x00' };
const post = { post_url: 'https://x.com/ada/status/1', x_handle: 'ada' };
const { address } = newWallet();

/**
 * A caller who has all that a row `needs` gets its `answer`, by default success. After a row that `changes` what
 * others rely on, the world is built again; after each success, if it `endsAccess`.
 */
const ROWS = {
  signInWithLink: [{ needs: [], body: { secret: unknownSecret }, answer: 'link_expired' }],
  signOut: [{ needs: [], changes: true }],
  startGitHub: [
    { needs: STRONG, body: { purpose: 'proof' } },
    { needs: [], body: { purpose: 'sign_in' }, changes: true },
  ],
  authorizeGitHub: [{ needs: [], answer: 'link_expired' }],
  finishGitHub: [{ needs: [], answer: 'github=link_expired' }],
  startWallet: [
    { needs: STRONG, body: { purpose: 'proof', address } },
    { needs: [], body: { purpose: 'sign_in', address } },
  ],
  signInWithWallet: [{ needs: [], body: signature, answer: 'link_expired' }],
  startRecovery: [{ needs: [], body: ({ agent }) => ({ agent: agent.handle }), changes: true }],
  getRecovery: [{ needs: [], answer: 'link_expired' }],
  verifyRecovery: [{ needs: [], body: post, answer: 'link_expired' }],
  completeRecovery: [{ needs: [], answer: 'link_expired' }],
  getOwner: [{ needs: SESSION }],
  listOwnerEvents: [
    { needs: SESSION },
    { needs: ['session', 'agent'], query: ({ agent }) => ({ agent_id: agent.id }) },
  ],
  getOwnerEvidence: [{ needs: ['session', 'agent'] }],
  listOwnerJobs: [{ needs: ['session', 'agent'] }],
  reportAgent: [{ needs: SESSION, body: ({ path }) => ({ agent_id: path.stranger, reason: 'spam' }) }],
  startStepUp: [{ needs: SESSION, changes: true }],
  verifyStepUp: [{ needs: SESSION, body: post, answer: 'link_expired' }],
  cancelRecovery: [{ needs: STRONG }],
  releaseAgent: [{ needs: STRONG_OVER_AGENT, endsAccess: true }],
  revokeKeys: [{ needs: STRONG_OVER_AGENT, endsAccess: true }],
  replaceKey: [{ needs: STRONG_OVER_AGENT, endsAccess: true }],
  deleteAgent: [{ needs: STRONG_OVER_AGENT, endsAccess: true }],
  pauseAgent: [{ needs: STRONG_OVER_AGENT, body: () => ({ until: fromNow(vrai, 60) }) }],
  resumeAgent: [{ needs: STRONG_OVER_AGENT }],
  deleteOwner: [{ needs: STRONG, answer: 'owner_has_agents' }],
  proveWallet: [{ needs: STRONG, body: signature, answer: 'link_expired' }],
  startDomainProof: [{ needs: STRONG, body: { domain: 'example.com' } }],
  proveDomain: [{ needs: STRONG, body: { domain: 'example.com' }, answer: 'record_not_found' }],
  removeProof: [{ needs: STRONG, answer: 'not_found' }],
  proveErc8004: [{ needs: STRONG_OVER_AGENT, body: { token_id: '1' }, answer: 'method_unavailable' }],
  removeErc8004: [{ needs: STRONG_OVER_AGENT, answer: 'not_found' }],
  setWebhook: [{ needs: STRONG, body: () => ({ url: `${vrai.url}/hook` }), changes: true }],
  removeWebhook: [{ needs: STRONG }],
  testWebhook: [{ needs: STRONG, answer: 'not_found' }],
  listDestinations: [{ needs: SESSION }],
  addDestination: [{ needs: STRONG, body: () => ({ type: 'webhook', address: `${vrai.url}/hook` }), changes: true }],
  updateDestination: [{ needs: STRONG, body: { kinds: null }, answer: 'not_found' }],
  removeDestination: [{ needs: STRONG, answer: 'not_found' }],
  testDestination: [{ needs: STRONG, answer: 'not_found' }],

  listClaims: [{ needs: TOKEN }],
  approveClaim: [{ needs: TOKEN, body: { owner_name: 'Harbor Office' }, changes: true }],
  rejectClaim: [{ needs: TOKEN, changes: true }],
  getOverview: [{ needs: TOKEN }],
  countAllAgents: [{ needs: TOKEN }],
  getAnyCard: [{ needs: TOKEN, answer: 'not_found' }],
  inspectOwner: [{ needs: TOKEN, answer: 'not_found' }],
  inspectAgent: [{ needs: TOKEN }],
  suspendAgent: [{ needs: TOKEN, body: { reason: 'spam' }, changes: true }],
  reinstateAgent: [{ needs: TOKEN }],
  hideText: [{ needs: TOKEN }],
  showText: [{ needs: TOKEN }],
  createRecoveryLink: [{ needs: TOKEN }],
  getAnyEvidence: [{ needs: TOKEN }],
  listOwnersWithoutAgents: [{ needs: TOKEN }],
  deleteAnyOwner: [{ needs: TOKEN, answer: 'not_found' }],
  listTeams: [{ needs: TOKEN }],
  createTeam: [{ needs: TOKEN, body: { name: 'another-team' } }],
  updateTeam: [{ needs: TOKEN, body: {}, answer: 'not_found' }],
  deleteTeam: [{ needs: TOKEN, answer: 'not_found' }],
  createTeamToken: [{ needs: TOKEN, body: { scopes: ['read'] }, answer: 'not_found' }],
  createTeamLink: [{ needs: TOKEN, answer: 'not_found' }],
  listAllAgents: [{ needs: TOKEN }],
  moveAgent: [{ needs: TOKEN, body: { team: 'no-team' }, answer: 'not_found' }],
  listPeople: [{ needs: TOKEN }],
  removePerson: [{ needs: TOKEN, answer: 'not_found' }],
  listRecoveries: [{ needs: TOKEN }],
  approveRecovery: [{ needs: TOKEN, answer: 'not_found' }],
  rejectRecovery: [{ needs: TOKEN, answer: 'not_found' }],
  listDeclaredWindows: [{ needs: TOKEN }],
  declareWindow: [{ needs: TOKEN, body: () => ({ starts_at: fromNow(vrai, -60), ends_at: fromNow(vrai) }) }],
  removeWindow: [{ needs: TOKEN, answer: 'not_found' }],
  setModules: [{ needs: TOKEN, body: { open: ALL } }],
  vouch: [{ needs: TOKEN }],
  unvouch: [{ needs: TOKEN }],
  listAnyJobs: [{ needs: TOKEN }],
  listReports: [{ needs: TOKEN }],
  closeReports: [{ needs: TOKEN }],
  setBusy: [{ needs: TOKEN, body: { busy: false } }],
  listAllEvents: [{ needs: TOKEN }],
  rotateSigningKey: [{ needs: TOKEN }],
  runJobs: [{ needs: TOKEN }],
  getMetrics: [{ needs: TOKEN }],
};

async function buildWorld() {
  await vrai.operator.setModules({ open: ALL });
  const agent = await vrai.claimed();
  const keptAgent = await vrai.claimed(undefined, agent.author);
  const sibling = await vrai.claimed();
  const expired = await vrai.strongOwnerOf(sibling);
  vrai.clock.advance(DAY_S);
  const allAgents = await vrai.strongOwnerOf(sibling);
  vrai.clock.advance(30 * MINUTE_S);

  // The agent passes from its first owner to the sibling's.
  const browsers = {
    formerOwnersLink: await steppedUp(vrai, agent),
    formerOwner: await vrai.strongOwnerOf(keptAgent),
  };
  await browsers.formerOwner.releaseAgent(agent.id);
  await vrai.claim({ secret: secretOf((await agent.api.getMe()).claim.url) }, sibling.author);
  agent.author = sibling.author;
  await agent.api.recordEvents({ events: [{ type: 'task.started', correlation: { taskId: 'task-1' } }] });

  Object.assign(browsers, {
    expired,
    allAgents,
    oneAgent: await vrai.ownerOf(agent),
    oneAgentStrong: await steppedUp(vrai, agent),
    siblingAgentStrong: await steppedUp(vrai, sibling),
    allAgentsStrong: await vrai.strongOwnerOf(agent),
    anotherOwner: await vrai.strongOwnerOf(await vrai.claimed()),
  });
  const path = {
    agent: agent.id,
    agent_id: agent.id,
    task_id: 'task-1',
    type: 'github',
    stranger: (await vrai.register()).id,
    code: (await vrai.register()).claim.code,
    team: 'no-team',
    destination_id: agent.id.replace('agt', 'dst'),
    person_id: agent.id.replace('agt', 'per'),
    owner_id: agent.id.replace('agt', 'own'),
    recovery_id: agent.id.replace('agt', 'rec'),
    window_id: agent.id.replace('agt', 'win'),
  };
  return { agent, browsers, path, tokens: { agentKey: agent.key, operator: vrai.environment.VRAI_OPERATOR_TOKEN } };
}

async function answerTo(world, caller, { method, prefix, path }, row) {
  const given = (value) => (typeof value === 'function' ? value(world) : value);
  const token = world.tokens[caller];
  const { response, error } = await (world.browsers[caller] ?? vrai.client()).raw.request(method, path, {
    baseUrl: vrai.url + prefix,
    params: { path: world.path, query: given(row.query) },
    headers: token && { authorization: `Bearer ${token}` },
    body: given(row.body),
    parseAs: 'text',
  });
  if (response.status === 302) return new URL(response.headers.get('location')).search.slice(1);
  return response.ok ? 'success' : error.error.code;
}

const guarded = operations.filter(({ path }) => /^\/(owner\/|operator\/|metrics)/.test(path));

test('the table has a row for every owner and operator operation, and no other', () => {
  expect(Object.keys(ROWS).sort()).toEqual(guarded.map(({ id }) => id).sort());
});

let world;

test.each(guarded)('$id gives each kind of caller the intended answer', async (operation) => {
  for (const row of ROWS[operation.id]) {
    const [intended, answers] = [{}, {}];
    for (const [caller, has] of Object.entries<string[]>(CALLERS)) {
      world ??= await buildWorld();
      const missing = row.needs.find((need) => !has.includes(need));
      // An operator can sign in too, so there a cookie is judged as a session.
      const bySession = missing === 'token' && world.browsers[caller] && operation.viewers.includes('operatorSession');
      const asSession = has.includes('session') ? 'forbidden' : 'session_required';
      intended[caller] = (bySession ? asSession : REFUSED_WITHOUT[missing]) ?? row.answer ?? 'success';
      answers[caller] = await answerTo(world, caller, operation, row);
      if (row.endsAccess && answers[caller] === 'success') world = undefined;
    }
    if (row.changes) world = undefined;
    expect(answers).toEqual(intended);
  }
});

test.each([undefined, 'null', 'http://other.example', 'http://localhost:1'])(
  'no change is made through a cookie from the origin %s',
  async (origin) => {
    const changes = guarded.filter(({ path, method }) => path.startsWith('/owner/') && method !== 'GET');
    world ??= await buildWorld();
    const elsewhere = vrai.client({
      fetch(request) {
        if (request.headers.has('cookie')) request.headers.delete('origin');
        if (request.headers.has('cookie') && origin) request.headers.set('origin', origin);
        return fetch(request);
      },
    });
    await elsewhere.signInWithLink({ secret: secretOf((await vrai.operator.createRecoveryLink(world.agent.id)).url) });

    for (const operation of changes) {
      const answer = await answerTo(
        { ...world, browsers: { elsewhere } },
        'elsewhere',
        operation,
        ROWS[operation.id][0],
      );
      expect(answer, operation.id).toBe('forbidden');
    }
  },
);
