// npm run bench:each      The time of single calls through the SDK, the pages, MCP and both commands, slowest first.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { chooseAgents, MIN_CHECK_IN_GAP_S } from '@vrai/sdk';
import { newWallet } from '../stand-ins/chain.ts';
import { startX } from '../stand-ins/x.ts';
import { actorsOf, secretOf } from '../support/actors.ts';
import { softwareCard } from '../support/cards.ts';
import { ROOT, run, vraiServer } from '../support/process.ts';
import { openStage } from './stage.ts';
import { timeOf } from './timing.ts';

const x = await startX({ now: () => stage.now() });
const stage = await openStage(Number(process.argv[2] ?? 100_000), { VRAI_X_OEMBED_URL: x.oembedUrl });
const { anyone, operator, client, register, claimed, ownerOf, strongOwnerOf, stepUp } = actorsOf({
  url: stage.url,
  operatorToken: stage.env.VRAI_OPERATOR_TOKEN,
  x,
});

const times = [];
async function time(name, call, before = undefined, runs = undefined) {
  // Moving on ends what the server has cached.
  const prepare = async () => stage.advance(11).then(before);
  times.push({ call: name, ms: await timeOf(call, { before: prepare, runs }) });
}

const filler = (bytes) => Array.from({ length: bytes / 9 }, () => randomUUID().slice(0, 8)).join(' ');
const largeCard = () =>
  softwareCard({
    capabilities: Array.from({ length: 58 }, (_, index) => ({
      id: `c${index}`,
      name: 'Task',
      description: filler(1000),
    })),
  });
const events = (count) => ({
  events: Array.from({ length: count }, () => ({
    type: 'tool.called',
    correlation: { taskId: 'task' },
    data: { note: filler(500) },
  })),
});
const withOwner = async () => {
  const agent = await claimed();
  return { agent, owner: await strongOwnerOf(agent) };
};

try {
  const [small, large] = [await claimed('small-one'), await claimed('large-one')];
  const rest = () => stage.advance(MIN_CHECK_IN_GAP_S);
  await time('register', () => register());
  await time('checkIn', () => small.checkIn(), rest);
  await time(
    'checkIn, 60 KB',
    (status) => large.checkIn({ status }),
    async () => rest().then(() => Array(1000).fill({ note: filler(45) })),
  );
  await time('updateMe', () => small.api.updateMe({ description: filler(270) }));
  await time('publishCard', () => small.api.publishCard(softwareCard({ description: filler(100) })));
  await time('publishCard, 62 KB', (card) => large.api.publishCard(card), largeCard, 51);
  await time('recordEvents, 1', () => small.api.recordEvents(events(1)));
  await time(
    'recordEvents, 100',
    (batch) => large.api.recordEvents(batch),
    () => events(100),
    101,
  );
  await time('createIdentityToken', () => small.api.createIdentityToken({ audience: 'https://example.com' }));
  for (const [size, { api, id }] of Object.entries({ small, large })) {
    for (const method of ['getMe', 'getMyCard', 'listMyEvents', 'createOwnerLink'])
      await time(`${method}, ${size}`, () => api[method]());
    for (const method of ['getAgent', 'getScore', 'getCard', 'listCardRevisions', 'getAttestation', 'getErc8004File']) {
      await time(`${method}, ${size}`, () => anyone[method](id));
    }
    await time(`getEvidence, ${size}`, () => api.getEvidence('task'));
    for (const method of ['inspectAgent', 'hideText', 'showText', 'createRecoveryLink'])
      await time(`${method}, ${size}`, () => operator[method](id));
  }
  for (const method of [
    'listAgents',
    'listLatest',
    'searchCards',
    'getStats',
    'listWindows',
    'getService',
    'getCardSchema',
    'getContract',
    'getSkill',
    'getSkillManifest',
    'getKeySet',
    'getReadiness',
  ]) {
    await time(method, () => anyone[method]());
  }
  for (const method of [
    'listClaims',
    'listRecoveries',
    'listDeclaredWindows',
    'listAllEvents',
    'rotateSigningKey',
    'getMetrics',
  ])
    await time(method, () => operator[method]());
  await time('getBadge', () => anyone.getBadge(small.handle));

  const fresh = () => register();
  const posted = async () => {
    const { secret } = await register();
    const author = `o${randomUUID().slice(0, 8)}`;
    return {
      secret,
      x_handle: author,
      post_url: x.post({ author, text: (await anyone.lookupClaim({ secret })).post_text }).url,
    };
  };
  for (const method of ['rotateKey', 'deleteMe']) await time(method, ({ api }) => api[method](), fresh);
  await time('lookupClaim', ({ secret }) => anyone.lookupClaim({ secret }), fresh);
  await time('verifyClaim', (body) => anyone.verifyClaim(body), posted);
  await time('approveClaim', ({ claim, handle }) => operator.approveClaim(claim.code, { owner_name: handle }), fresh);
  await time('rejectClaim', ({ claim }) => operator.rejectClaim(claim.code), fresh);
  await time(
    'suspendAgent',
    ({ id }) => operator.suspendAgent(id, { reason: 'spam' }),
    () => claimed(),
  );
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
  await time('startRecovery', () => client().startRecovery({ agent: small.id }));
  for (const method of ['getOwner', 'listOwnerEvents', 'signOut'])
    await time(
      method,
      (owner) => owner[method](),
      () => ownerOf(large),
    );
  for (const method of ['replaceKey', 'releaseAgent', 'deleteAgent'])
    await time(method, ({ owner, agent }) => owner[method](agent.id), withOwner);
  await time('setWebhook', ({ owner }) => owner.setWebhook({ url: 'http://127.0.0.1:9/' }), withOwner);
  await time(
    'proveWallet',
    ({ owner, signed }) => owner.proveWallet(signed),
    async () => {
      const [{ owner }, wallet] = [await withOwner(), newWallet()];
      const { nonce, message } = await owner.startWallet({ address: wallet.address, purpose: 'proof' });
      return { owner, signed: { nonce, signature: await wallet.sign(message) } };
    },
  );

  for (const path of [
    '/',
    '/agents',
    '/cards',
    '/a/small-one',
    '/a/large-one',
    '/claim',
    '/owner',
    '/docs',
    '/docs/api',
  ]) {
    await time(`page ${path}`, async () => {
      const response = await fetch(stage.url + path);
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      await response.text();
    });
  }
  const mcp = {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  };
  const toolCall = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'get_agent', arguments: { agent: small.handle } },
  };
  await time('MCP get_agent', async () => {
    const answer = await (await fetch(`${stage.url}/mcp`, { ...mcp, body: JSON.stringify(toolCall) })).text();
    if (!answer.includes(small.id)) throw new Error(answer);
  });
  await time('chooseAgents', () => chooseAgents(anyone, { min_score: 100 }));

  const env = { VRAI_URL: stage.url, VRAI_HOME: join(stage.env.VRAI_DATA_DIR, 'agent') };
  const node = async (...args) => {
    const { code, stderr } = await run(process.execPath, args, { env });
    if (code !== 0) throw new Error(stderr);
  };
  const command = join(ROOT, 'sdk/bin/vrai.js');
  await node(command, 'register', 'by-command');
  await time('command: node and one fetch', () => node('-e', `fetch('${stage.url}/healthz').then((r) => r.text())`));
  await time('command: vrai check-in', () => node(command, 'check-in'), rest);
  for (const name of ['status', 'search']) await time(`command: vrai ${name}`, () => node(command, name), undefined, 7);
  await time('command: vrai-server claims', () => vraiServer(['claims', '--url', stage.url], stage.env), undefined, 7);
} finally {
  await stage.close();
  await x.close();
}
console.table(times.sort((a, b) => b.ms - a.ms));
