import { gzipSync } from 'node:zlib';
import { createVerifier } from '@vrai/sdk';
import { createGate } from '@vrai/sdk/gate';
import { expect, test } from 'vitest';
import { answersOf, listening, startMarket } from './support/work.ts';

const rpc = (result) => JSON.stringify({ jsonrpc: '2.0', id: 1, result });

/** Each puts a handler that gives `[status, body, headers]` behind a gate, and gives a `fetch` for it. */
const SERVERS = {
  async node(gate, handler) {
    const url = await listening((request, response) =>
      gate
        .node(request, response, async () => {
          const [status, body, headers] = await handler(gate.jobOf(request), new Headers(request.headers));
          response.writeHead(status, headers).write(body.slice(0, 5));
          response.end(Buffer.from(body.slice(5)));
        })
        .catch(() => response.writeHead(500).end('{}')),
    );
    return (path, init) => fetch(url + path, init);
  },
  async fetch(gate, handler) {
    const guarded = gate.fetch(async (request) => {
      const [status, body, headers] = await handler(gate.jobOf(request), request.headers);
      return new Response(body, { status, headers });
    });
    return (path, init) =>
      guarded(new Request(`http://localhost${path}`, init)).catch(() => new Response('{}', { status: 500 }));
  },
};

async function behindGate(server, handler, options = {}) {
  const market = await startMarket();
  const callee = await market.gated(options);
  const send = await SERVERS[server](callee.gate, handler);
  /** Gives the status, and the code of a refusal. */
  async function call(token, { path = '/', method = 'POST', headers = {} } = {}) {
    const response = await send(path, { method, headers: { ...headers, ...(token && { 'vrai-job': token }) } });
    const text = await response.text();
    return [401, 403, 503].includes(response.status)
      ? `${response.status} ${JSON.parse(text).error.code}`
      : String(response.status);
  }
  const tokenOf = async (from = market.caller, agent = callee.id) => (await from.api.openJob({ agent })).token;
  return { ...market, callee, call, tokenOf };
}

test.each(Object.keys(SERVERS))('a %s server takes a job once, and nothing that is not its own job', async (server) => {
  const callers = [];
  const { vrai, caller, callee, call, tokenOf } = await behindGate(server, (job) => [
    200,
    `ok ${callers.push(job?.caller.handle)}`,
  ]);
  const token = await tokenOf();
  expect(await call(token)).toBe('200');
  expect(await call(token)).toBe('401 job_over');
  expect(await call()).toBe('401 token_missing');
  expect(await call('nonsense')).toBe('401 malformed');
  expect(await call(await tokenOf(caller, (await vrai.claimed()).id))).toBe('401 wrong_audience');
  expect(await call((await vrai.anyone.getAttestation(caller.id)).token)).toBe('401 wrong_kind');
  const late = await tokenOf();
  vrai.clock.advance(300);
  expect(await call(late)).toBe('401 expired');
  expect(await call(null, { path: '/.well-known/agent-card.json?v=2', method: 'GET' })).toBe('200');
  expect(await call(null, { path: '/.well-known/..%2Fwork', method: 'GET' })).toBe('401 token_missing');
  expect(await call(null, { path: '/.well-known/agent-card.json' })).toBe('401 token_missing');
  expect(callers).toEqual([caller.handle, undefined]);
  await expect.poll(() => answersOf(callee)).toEqual(['completed null', 'null null']);
});

test.each(Object.keys(SERVERS))('a %s server records what its replies mean', async (server) => {
  let reply;
  const { callee, call, tokenOf } = await behindGate(server, () => reply ?? Promise.reject(new Error('Broken')));
  const task = (state) => rpc({ task: { status: { state } } });
  const cases = [
    [[200, rpc({ content: [] })], 'completed', 'over'],
    [[200, `event: message\ndata: ${rpc({ content: [], isError: true })}\n\n`], 'failed', 'over'],
    [[200, `data: ${task('TASK_STATE_WORKING')}\n\ndata: ${task('TASK_STATE_COMPLETED')}\n\n`], 'completed', 'over'],
    [[200, rpc({ kind: 'task', status: { state: 'rejected' } })], 'failed', 'over'],
    [[200, '{"status":{"state":"failed"}}'], 'completed', 'over'],
    [[200, '{"status":{"state":{"toString":1}}}'], 'completed', 'over'],
    [[502, 'Bad gateway'], 'failed', 'over'],
    [undefined, 'failed', 'over'],
    [[200, rpc({ tools: [] })], 'completed', 'open'],
    [[200, JSON.stringify({ jsonrpc: '2.0', id: 1, error: { code: -32602 } })], 'failed', 'open'],
    [[400, 'Bad request'], 'failed', 'open'],
    [[200, task('TASK_STATE_INPUT_REQUIRED')], null, 'open'],
  ];
  for (const [given, , state] of cases) {
    reply = given;
    const token = await tokenOf();
    await call(token);
    expect([given, (await call(token)) === '401 job_over' ? 'over' : 'open']).toEqual([given, state]);
  }
  await callee.gate.close();
  expect(await answersOf(callee)).toEqual(cases.map(([, outcome]) => `${outcome} null`));
  expect(callee.errors).toEqual([]);
});

const SESSION = { 'mcp-session-id': 'one' };
const GOODBYE = { method: 'DELETE', headers: SESSION };

test.each(
  Object.keys(SERVERS).flatMap((server) => [
    [server, true],
    [server, false],
  ]),
)(
  'after the outcome, a %s server lets a job end its own MCP session, once (recordsOutcomes: %s)',
  async (server, recordsOutcomes) => {
    let reply = [200, rpc({ content: [] }), SESSION];
    const handler = async (job) => (recordsOutcomes ? reply : job.record('completed').then(() => reply));
    const { call, tokenOf } = await behindGate(server, handler, { recordsOutcomes });
    const [token, other] = [await tokenOf(), await tokenOf()];
    await call(token);
    expect(await call(token, { headers: SESSION })).toBe('401 job_over');
    expect(await call(token, { ...GOODBYE, headers: { 'mcp-session-id': 'two' } })).toBe('401 job_over');
    expect(await call(token, { ...GOODBYE, path: '/files/1' })).toBe('401 job_over');
    expect(await call(token, { ...GOODBYE, path: '/?file=1' })).toBe('401 job_over');

    // A server that is not MCP names no session, whatever the caller sends.
    reply = [200, 'Converted'];
    await call(other, { headers: SESSION });
    expect(await call(other, GOODBYE)).toBe('401 job_over');

    reply = [200, '', SESSION];
    expect([await call(token, GOODBYE), await call(token, GOODBYE)]).toEqual(['200', '401 job_over']);
  },
);

test.each(Object.keys(SERVERS))('a %s server does not take the end of a session for a result', async (server) => {
  const replies = [
    [200, JSON.stringify({ jsonrpc: '2.0', id: 1, error: { code: -32602 } }), SESSION],
    [200, ''],
  ];
  const { callee, call, tokenOf } = await behindGate(server, () => replies.shift());
  const token = await tokenOf();
  expect([await call(token), await call(token, GOODBYE)]).toEqual(['200', '200']);
  await callee.gate.close();
  expect(await answersOf(callee)).toEqual(['failed null']);
});

test.each(Object.keys(SERVERS))('a %s server that would compress a failure is still understood', async (server) => {
  const failure = rpc({ content: [], isError: true });
  const { callee, call, tokenOf } = await behindGate(server, (job, headers) =>
    headers.has('accept-encoding') ? [200, gzipSync(failure), { 'content-encoding': 'gzip' }] : [200, job && failure],
  );
  expect(await call(await tokenOf(), { headers: { 'accept-encoding': 'gzip' } })).toBe('200');
  await callee.gate.close();
  expect(await answersOf(callee)).toEqual(['failed null']);
});

test('a handler can record the outcome itself, after several results', async () => {
  let count = 0;
  const handler = async (job) => [200, String(++count === 2 && (await job.record('failed')))];
  const { callee, call, tokenOf } = await behindGate('fetch', handler, { recordsOutcomes: false });
  const token = await tokenOf();
  expect([await call(token), await call(token), await call(token)]).toEqual(['200', '200', '401 job_over']);
  expect(await answersOf(callee)).toEqual(['failed null']);
});

test('a policy names teams and a score, and a mistyped one is an error', async () => {
  const { vrai, callee, call, tokenOf } = await behindGate('fetch', () => [200, 'ok'], {
    teams: ['payments'],
    min_score: 200,
  });
  const member = await (await vrai.team('payments')).enroll();
  expect([await call(await tokenOf()), await call(await tokenOf(member))]).toEqual(['403 wrong_team', '200']);
  await vrai.operator.suspendAgent(member.id, { reason: 'spam' });
  await vrai.operator.reinstateAgent(member.id, {});
  expect(await call(await tokenOf(member))).toBe('403 score_too_low');
  expect(() => createGate(callee.agent, { minScore: 300 })).toThrow('no option "minScore"');
});

test('a voided token is refused within a minute, in a private registry too', async () => {
  const { vrai, withSdk } = await startMarket();
  const team = await vrai.team();
  const [caller, callee] = [await team.enroll(), await withSdk(await team.enroll())];
  await vrai.restart({ VRAI_ACCESS: 'private' });
  const gate = createGate(callee.agent, { now: vrai.clock.milliseconds, recordsOutcomes: false });
  const { token } = await caller.api.openJob({ agent: callee.id });
  const call = async () =>
    (await gate.fetch(() => new Response('ok'))(new Request(vrai.url, { headers: { 'vrai-job': token } }))).text();
  expect(await call()).toBe('ok');
  await vrai.operator.suspendAgent(caller.id, { reason: 'abuse' });
  vrai.clock.advance(59);
  expect(await call()).toContain('"revoked"');
  await gate.close();
});

test('a check makes no request, and goes on while Vrai is down', async () => {
  const { vrai, caller, gated } = await startMarket();
  const { id: audience } = await gated();
  const [requests, errors] = [[], []];
  const client = vrai.client({ fetch: (request) => requests.push(request.url) && fetch(request) });
  const verifier = createVerifier({
    issuer: vrai.url,
    client,
    now: vrai.clock.milliseconds,
    onError: (error) => errors.push(error),
  });
  const { token } = await caller.api.openJob({ agent: audience });
  await verifier.refresh();
  requests.length = 0;
  for (let count = 0; count < 5; count++) await verifier.verifyJobToken(token, { audience });
  expect(requests).toEqual([]);
  await vrai.stop();
  vrai.clock.advance(120);
  expect(await verifier.verifyJobToken(token, { audience })).toMatchObject({ sub: caller.id });
  expect(errors).toMatchObject([{ name: 'ConnectionError' }]);
});

test('attestations and identity tokens are voided too', async () => {
  const { vrai, caller } = await startMarket();
  const audience = 'https://translator.example';
  const [attestation, identity] = [
    await vrai.anyone.getAttestation(caller.id),
    await caller.api.createIdentityToken({ audience }),
  ];
  await (await vrai.strongOwnerOf(caller)).replaceKey(caller.id);
  const verifier = createVerifier({ issuer: vrai.url, now: vrai.clock.milliseconds });
  await expect(verifier.verifyAttestation(attestation.token)).rejects.toMatchObject({ reason: 'revoked' });
  await expect(verifier.verifyIdentityToken(identity.token, { audience })).rejects.toMatchObject({ reason: 'revoked' });
  expect(await verifier.verifyAttestation((await vrai.anyone.getAttestation(caller.id)).token)).toMatchObject({
    sub: caller.id,
  });
});

test('a gate that starts while Vrai is down answers 503, and works once Vrai is back', async () => {
  const { vrai, caller, gated } = await startMarket();
  const callee = await gated();
  const { token } = await caller.api.openJob({ agent: callee.id });
  await vrai.stop();
  const gate = createGate(callee.agent, { now: vrai.clock.milliseconds, onError() {} });
  const call = () => gate.fetch(() => new Response('ok'))(new Request(vrai.url, { headers: { 'vrai-job': token } }));
  expect((await call()).status).toBe(503);
  await vrai.start();
  expect(await (await call()).text()).toBe('ok');
  await gate.close();
});
