import { Vrai } from '@vrai/sdk';
import { parse } from 'node-html-parser';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createAjv, withoutIds } from '../../codegen/validators.ts';
import { newMachine } from '../sdk/support/machine.ts';
import { serve } from '../stand-ins/loopback.ts';
import { contract, misfit, operations } from '../support/conformance.ts';
import { openVrai, secretOf, startVrai } from '../support/index.ts';

const AsyncFunction = (async () => {}).constructor;

/** Each operation's part of the reference, as a reader sees it. */
async function readReference(vrai, headers = {}) {
  const pages = await Promise.all(
    contract.tags.map(({ name }) => vrai.http(`/docs/api/${name.toLowerCase()}`, { headers })),
  );
  const sections = pages.flatMap(({ text }) => parse(text).querySelectorAll('.reference'));
  return Object.fromEntries(
    sections.map((section) => {
      const [curl, sdk] = section.querySelectorAll('.copyable pre').map(({ text }) => text);
      return [section.querySelector('h2').id, { curl, sdk, words: section.text }];
    }),
  );
}

/** Runs a program's text, and gives what it printed. */
async function runProgram(program, env, Client = Vrai) {
  const printed = [];
  const body = program.replace("import { Vrai } from '@vrai/sdk';", '');
  await AsyncFunction('Vrai', 'process', 'console', body)(Client, { env }, { log: (value) => printed.push(value) });
  return printed[0];
}

/** Gives a function that runs an operation's example as a reader would, and resolves with the answer. */
function readerOf(tool, reference, env) {
  const machine = newMachine('');
  return async (id) => {
    if (tool === 'sdk') return runProgram(reference[id].sdk, env);
    const { code, stdout, stderr } = await machine.start('sh', ['-uc', reference[id].curl], { env }).done;
    expect(code, stderr).toBe(0);
    expect(stdout, id).not.toMatch(/^{"error"|^HTTP\S+ [45]/);
    return stdout.startsWith('{') ? JSON.parse(stdout) : stdout;
  };
}

let vrai;
let reference;
beforeAll(async () => {
  vrai = await openVrai();
  reference = await readReference(vrai);
});
afterAll(() => vrai.close());

test.each(['curl', 'sdk'])('the %s examples take an agent from registering to being found', async (tool) => {
  const own = await startVrai();
  const env = { VRAI_OPERATOR_TOKEN: own.environment.VRAI_OPERATOR_TOKEN };
  const run = readerOf(tool, await readReference(own), env);

  const { api_key: key, claim } = await run('register');
  Object.assign(env, { VRAI_API_KEY: key, SECRET: secretOf(claim.url) });
  expect(await run('checkIn')).toMatchObject({ claimed: false, notices: [] });
  expect(await run('lookupClaim')).toMatchObject({ handle: 'tide-reader', state: 'open' });
  await own.claim({ secret: env.SECRET });
  expect(await run('publishCard')).toMatchObject({ listed: true });
  expect((await run('searchCards')).cards).toMatchObject([{ handle: 'tide-reader' }]);
  expect(await run('getStatus')).toMatchObject({ liveness: 'online' });
  expect(await run('updateMe')).toMatchObject({ untrusted_description: expect.stringContaining('tide tables') });
  for (const id of ['renewPresence', 'endPresence', 'pause', 'resume', 'recordEvents', 'createIdentityToken'])
    await run(id);
  for (const id of ['getMe', 'getAgent', 'getScore', 'getAttestation', 'listAgents', 'getBadge', 'getSkill'])
    await run(id);

  env.SECRET = secretOf((await run('createRecoveryLink')).url);
  // A program signs in by itself, and curl's cookie file lasts.
  if (tool === 'curl') await run('signInWithLink');
  env.AGENT_ID = (await own.anyone.getAgent('tide-reader')).agent_id;
  env.VRAI_API_KEY = (await run('replaceKey')).api_key;
  expect((await run('rotateKey')).api_key).toMatch(/^vrai_sk_/);

  expect(await run('suspendAgent')).toMatchObject({ state: 'suspended' });
  for (const id of ['reinstateAgent', 'declareWindow', 'setBusy', 'getMetrics']) await run(id);
});

test.each(['curl', 'sdk'])('in a private registry, the %s examples send a credential with reads', async (tool) => {
  const own = await startVrai({ env: { VRAI_ACCESS: 'private' } });
  const env = { VRAI_OPERATOR_TOKEN: own.environment.VRAI_OPERATOR_TOKEN };
  const run = readerOf(tool, await readReference(own, { authorization: `Bearer ${env.VRAI_OPERATOR_TOKEN}` }), env);

  await run('createTeam');
  Object.assign(env, { VRAI_TOKEN: (await run('createTeamToken')).token });
  Object.assign(env, { VRAI_API_KEY: (await run('enroll')).api_key });
  await run('checkIn');
  Object.assign(env, { VRAI_TOKEN: (await own.operator.createTeamToken('payments', { scopes: ['read'] })).token });
  expect(await run('getStatus')).toMatchObject({ team: 'payments', liveness: 'online' });
  expect((await run('listFleet')).agents).toHaveLength(1);
});

test('the curl example of a check-in counts again an hour later', async () => {
  const own = await startVrai();
  const agent = await own.claimed();
  const { curl } = (await readReference(own)).checkIn;
  const machine = newMachine('');
  for (const hour of [0, 1]) {
    machine.program('date', `[ "$1" = -u ] && echo 2026-11-02T1${hour}:15:00Z || echo 179360000${hour}`);
    await machine.start('sh', ['-c', curl], { env: { VRAI_API_KEY: agent.key } }).done;
    own.clock.advance(3600);
  }
  expect((await own.anyone.getStats()).check_ins_today).toBe(2);
});

test('every operation’s two examples send the same request, which the contract allows', async () => {
  // Not the real server, which would call the hosts that the examples name.
  const requests = [];
  const recorder = await serve((request) => requests.push(request) && { status: 204 });
  onTestFinished(() => recorder.close());
  class SignedIn extends Vrai {
    signInWithLink = async () => {};
  }
  const machine = newMachine('');
  const ajv = createAjv({ coerceTypes: true });

  for (const { id, method, prefix, path, parameters, body, status, viewers } of operations) {
    const [curl, sdk] = [reference[id].curl, reference[id].sdk].map((text) => text.replaceAll(vrai.url, recorder.url));
    const names = [...curl.matchAll(/\$([A-Z_\d]+)/g)].map(([, name]) => name);
    const env = Object.fromEntries(names.map((name) => [name, `reader-${name}`]));
    await machine.start('sh', ['-uc', curl], { env }).done;
    const printed = await runProgram(sdk, env, id === 'signInWithLink' ? Vrai : SignedIn).catch((error) => {
      if (error.name !== 'NotFromVraiError') throw error;
    });

    const [byCurl, bySdk] = requests.splice(0).map((request) => ({
      method: request.method,
      url: request.url.href,
      authorization: request.headers.authorization,
      body: request.body ? JSON.parse(request.body) : undefined,
    }));
    expect(byCurl.method, id).toBe(method);
    expect(new URL(byCurl.url).pathname, id).toMatch(new RegExp(`^${prefix}${path.replace(/{\w+}/g, '[^/]+')}$`));
    if (status === 302) expect(printed, id).toBe(byCurl.url);
    else expect(bySdk, id).toEqual(id === 'checkIn' ? { ...byCurl, body: expect.any(Object) } : byCurl);
    if (viewers.every((viewer) => /Key|Token/.test(viewer)))
      expect(byCurl.authorization, id).toMatch(/^Bearer reader-/);

    for (const [name, value] of new URL(byCurl.url).searchParams) {
      const { schema } = parameters.query.find((one) => one.name === name);
      expect(value.startsWith('reader-') || ajv.validate(withoutIds(schema), value), `${id}: ${name}`).toBe(true);
    }
    if (body) {
      // What the reader supplies can break only the rules for a string.
      const excused = /must (match|NOT have \w+ than \d+ characters)/;
      const fault = misfit(body, byCurl.body ?? {});
      expect(
        fault && names.length > 0 && JSON.stringify(byCurl.body).includes('reader-') && excused.test(fault)
          ? null
          : fault,
        id,
      ).toBeNull();
    }
  }
}, 60_000);

test('the reference says how to send a key, shows patterns in place, and names each path once', async () => {
  const overview = parse((await vrai.http('/docs/api')).text);
  expect(overview.querySelector('article').text).toContain('Authorization: Bearer');
  expect(overview.querySelector('.copyable pre').text).toBe(vrai.url);
  expect(reference.checkIn.words).toContain('Must match ^[A-Za-z0-9_-]{16,64}$');
  expect(reference.register.words).toContain(`Must match ${contract.components.schemas.Handle.pattern}`);
});
