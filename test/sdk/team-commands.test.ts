import { readdirSync, statSync } from 'node:fs';
import { checkAgent, chooseAgents, createVerifier, HOUR_S } from '@vrai/sdk';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseRoster } from '../../sdk/src/fleet/roster.ts';
import { softwareCard } from '../support/cards.ts';
import { openVrai } from '../support/index.ts';
import { errorReply, scripted, startBehindGateway } from './support/gateway.ts';
import { machineWithKey, newMachine } from './support/machine.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai({ env: { VRAI_ACCESS: 'private', VRAI_LIMIT_SCALE: '1' }, start: 'real' });
});
afterAll(() => vrai.close());

async function pipelineOf(team, scope, url = vrai.url) {
  const machine = newMachine(url);
  const env = { HOME: '/dev/null', VRAI_TOKEN: (await team.token(scope)).token };
  return { ...machine, run: (line) => machine.json(line, { env }), print: (line) => machine.vrai(line, { env }) };
}
const outcomesOf = ({ agents }) => agents.map(({ outcome }) => outcome);
const failure = (exit, text) => ({ exit, error: { message: expect.stringContaining(text) } });

describe('enroll', () => {
  test('enrols 40 agents on the default limits, and keeps their keys when it runs again', async () => {
    const team = await vrai.team('payments');
    const { run, write, read, path } = await pipelineOf(team, 'enroll');
    const handles = Array.from({ length: 40 }, (_, index) => `clerk-${index + 10}`);
    write('agents.txt', handles.join('\n'));
    const line = 'enroll --team payments --keys keys --from agents.txt';

    expect(await run(line.replace('payments', 'paymnets'))).toMatchObject(failure(1, 'spelling of --team'));
    expect(outcomesOf(await run(line))).toEqual(handles.map(() => 'enrolled'));
    const keys = handles.map((handle) => read(`keys/${handle}`));
    expect(outcomesOf(await run(line))).toEqual(handles.map(() => 'kept'));

    expect(readdirSync(path('keys'))).toEqual(handles);
    expect(handles.map((handle) => read(`keys/${handle}`))).toEqual(keys);
    expect(statSync(path('keys/clerk-49')).mode & 0o777).toBe(0o600);
    expect((await vrai.client({ apiKey: keys[39] }).getMe()).handle).toBe('clerk-49');
  });

  test('goes on past an agent that it cannot enrol, and overwrites no file', async () => {
    const [team, other] = [await vrai.team(), await vrai.team()];
    const { run, write, read } = await pipelineOf(team, 'enroll');
    const [taken, elsewhere] = [await other.enroll(), await other.enroll()];
    write('keys/mixed-up', taken.key);
    write(`keys/${elsewhere.handle}`, elsewhere.key);
    const answer = await run(
      `enroll --team ${team.name} --keys keys system-bot ${taken.handle} mixed-up ${elsewhere.handle} newcomer`,
    );
    expect(answer.exit).toBe(1);
    expect(outcomesOf(answer)).toEqual([
      'handle_flagged',
      'handle_unavailable',
      'other_agent',
      'other_team',
      'enrolled',
    ]);
    expect(read('keys/mixed-up')).toBe(taken.key);
  });

  test('fetches a key whose answer was lost, even after a run with a mistyped team, until it is too late', async () => {
    const { vrai, gateway } = await startBehindGateway();
    const { run, read } = await pipelineOf(await vrai.team('payments'), 'enroll', gateway.url);
    const enroll = (handle, team = 'payments') => run(`enroll --team ${team} --keys keys ${handle}`);
    gateway.loseAnswers('/payments/agents');
    const [lost] = await Promise.all([enroll('ledger'), enroll('refunds')]);
    expect(lost).toMatchObject(failure(4, 'within 10 minutes'));
    gateway.mend();
    expect((await enroll('ledger', 'paymnets')).exit).toBe(1);
    expect(outcomesOf(await enroll('ledger'))).toEqual(['enrolled']);
    expect((await vrai.client({ apiKey: read('keys/ledger') }).getMe()).handle).toBe('ledger');
    vrai.clock.advance(HOUR_S);
    expect(outcomesOf(await enroll('refunds'))).toEqual(['answer_lost']);
  });

  test("names the command that raises a team's limit", async () => {
    const team = await vrai.team(undefined, { agent_limit: 1 });
    const { run } = await pipelineOf(team, 'enroll');
    const answer = await run(`enroll --team ${team.name} --keys keys first-in one-more`);
    expect(answer).toMatchObject(failure(1, '--agent-limit'));
    expect(outcomesOf(answer.error)).toEqual(['enrolled']);
  });
});

describe('a list of agents', () => {
  test.each([
    'handle,description\nledger,"Books; pays, too."\nrefunds,',
    '# Ours\r\n\r\nDescription ; Handle;\r\n"Books; pays, too."; ledger ;\r\n;;\r\n;refunds\r\n',
    'sep=,\r\nhandle,description\r\nledger,"Books; pays, too."\r\nrefunds',
    'handle\tdescription\rledger\tBooks; pays, too.\rrefunds',
  ])('is read from %j', (text) => {
    const agents = [{ handle: 'ledger', description: 'Books; pays, too.' }, { handle: 'refunds' }];
    expect(parseRoster(text)).toEqual({ agents, problems: [] });
  });

  test('may spell a runtime and a model family as people do', () => {
    expect(parseRoster('Handle,Runtime,Model family\nledger,Claude Code,Claude').agents).toEqual([
      { handle: 'ledger', runtime: 'claude_code', model_family: 'claude' },
    ]);
  });

  test.each([
    ['ledger\n\n# Next\nLedger Two', 4, 'not a handle'],
    ['ledger\nledger', 2, 'twice'],
    ['Our agents\nhandle;runtime\nledger;custom', 2, 'the first'],
    ['handle,team\nledger,payments', 1, 'unknown'],
    ['handle,description\nledger,"One\ntwo"\nrefunds,Pays, too', 4, 'no column'],
    ['handle,description\nledger,"Books\nrefunds,Pays', 2, 'quotation mark'],
    ['handle,runtime\nledger,cobol', 2, 'not a runtime'],
  ])('%j has a problem in line %i', (text, line, words) => {
    expect(parseRoster(text).problems).toEqual([{ line, message: expect.stringContaining(words) }]);
  });
});

test('a pipeline checks many cards, and publishes them only when all pass', async () => {
  const team = await vrai.team();
  const [first] = [await team.enroll('invoices'), await team.enroll('receipts')];
  const { run, write } = await pipelineOf(team, 'cards');
  for (const file of ['invoices.json', 'receipts/agent-card.json', 'nobody.json'])
    write(file, JSON.stringify(softwareCard()));
  const line = `card publish --team ${team.name} invoices.json receipts/agent-card.json`;

  expect(await run(`${line} --dry-run`)).toMatchObject({ exit: 0, published: false });
  expect(await run(`${line} nobody.json`)).toMatchObject({
    exit: 1,
    cards: [{}, {}, { error: { code: 'not_found' } }],
  });
  await expect(first.api.getMyCard()).rejects.toThrow('not_found');
  expect(await run(line)).toMatchObject({ exit: 0, published: true });
  expect(await vrai.operator.getCard('receipts')).toMatchObject({ revision: 1, listed: true });
});

test('fleet filters, searches and exports', async () => {
  const team = await vrai.team();
  await (await team.enroll('night-porter')).checkIn();
  await team.enroll('day-porter', { description: '=1+1' });
  const { print, run } = await pipelineOf(team, 'read');
  const line = `fleet --team ${team.name}`;
  expect((await print(line)).stdout).toMatch(/^HANDLE.*\nday-porter .* never .*\nnight-porter .* online .*\n$/);
  expect((await run(`${line} --liveness online`)).agents).toMatchObject([{ handle: 'night-porter' }]);
  expect((await print(`${line} day --csv`)).stdout).toMatch(/handle,.*\r\nday-porter,.*"'=1\+1"\r\n$/);
});

describe('reading a private registry', () => {
  let legal;
  let counsel;
  let rival;
  beforeAll(async () => {
    legal = await vrai.team('legal');
    [rival, counsel] = [await (await vrai.team('sales')).enroll('closer'), await legal.enroll('counsel')];
    for (const { api } of [rival, counsel]) await api.publishCard(softwareCard());
  });

  test('takes a token or a saved key, and filters by team', async () => {
    const { run } = await pipelineOf(legal, 'read');
    expect((await run('search --team legal')).cards).toMatchObject([{ handle: 'counsel' }]);
    expect(await machineWithKey(rival, vrai.url).json('check counsel closer --team legal,finance')).toMatchObject({
      exit: 1,
      agents: [{ ok: true }, { reasons: ['wrong_team'] }],
    });
  });

  test('says what to do without one, and never blames the agent', async () => {
    expect(await newMachine(vrai.url).json('choose counsel')).toMatchObject(failure(3, 'VRAI_TOKEN'));
    expect(await checkAgent(vrai.anyone, 'counsel', {})).toMatchObject({
      reasons: ['lookup_failed'],
      error: { code: 'authentication_required' },
    });
    const { url } = await scripted(errorReply(429, 'rate_limited', { retry_after_s: 40 }));
    expect(await newMachine(url).json('choose counsel')).toMatchObject(failure(4, 'Wait 40 seconds'));
  });

  test("finds each team's agents behind those of others", async () => {
    const { chosen } = await chooseAgents(rival.api, { teams: ['legal', 'sales'] }, { maxCandidates: 1 });
    expect(chosen.map(({ handle }) => handle).sort()).toEqual(['closer', 'counsel']);
  });

  test('a verifier needs no credential, names the team and can allow only some', async () => {
    const audience = 'https://contracts.example';
    const verifier = createVerifier({ issuer: vrai.url, teams: ['legal'] });
    const verify = async ({ api }) =>
      verifier.verifyIdentityToken((await api.createIdentityToken({ audience })).token, { audience });
    expect((await verify(counsel)).team).toBe('legal');
    await expect(verify(rival)).rejects.toMatchObject({ reason: 'wrong_team' });
  });
});
