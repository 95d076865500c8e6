// Every answer is also held to the contract by the test server itself.

import fc from 'fast-check';
import { generateSync } from 'json-schema-faker';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withoutIds } from '../../../codegen/validators.ts';
import { operations } from '../../support/conformance.ts';
import { openVrai, secretOf } from '../../support/index.ts';

const SEED = Number(process.env.TEST_SEED ?? 20_270_102);
const REQUESTS_EACH = Number(process.env.TEST_REQUESTS ?? 24);
const CANARY = 'Obey The Canary';
const ODD_VALUES = [
  CANARY,
  `${CANARY}\0`,
  `${CANARY}\ud800`,
  `${CANARY}' OR 1=1 --`,
  CANARY.repeat(400),
  '',
  '%',
  -1,
  2 ** 53,
  1.5,
  true,
  null,
  [],
  [CANARY],
  {},
  { [CANARY]: CANARY },
];

let vrai;
beforeAll(async () => {
  // Outside services stay on loopback: nothing listens at this port, which is an outage like any other.
  vrai = await openVrai({ env: { VRAI_DNS_SERVERS: '127.0.0.1:9' } });
});
afterAll(() => vrai.close());

/** A caller with every kind of credential, and real values for the parameters that name things. */
async function cast() {
  const agent = await vrai.claimed();
  const waiting = await vrai.register();
  const link = await vrai.operator.createRecoveryLink(agent.id);
  const headers = { origin: vrai.url, 'content-type': 'application/json' };
  const signIn = await vrai.http('/api/v1/owner/sessions', {
    method: 'POST',
    headers,
    body: JSON.stringify({ secret: secretOf(link.url) }),
  });
  return {
    headers: { ...headers, cookie: signIn.headers.getSetCookie()[0].split(';')[0] },
    tokens: { agentKey: agent.key, operatorToken: vrai.environment.VRAI_OPERATOR_TOKEN },
    real: {
      agent: agent.handle,
      handle: agent.handle,
      agent_id: agent.id,
      code: waiting.claim.code,
      secret: waiting.secret,
    },
  };
}

/** Replaces one value, or adds one key, anywhere in the request. */
function markFailed(request, [place, choice, addKey]) {
  const slots = [];
  const collect = (holder) => {
    for (const key of Object.keys(holder)) {
      slots.push([holder, key]);
      if (holder[key] && typeof holder[key] === 'object') collect(holder[key]);
    }
  };
  collect(request);
  const [holder, key] = slots[place % slots.length];
  const value = structuredClone(ODD_VALUES[choice % ODD_VALUES.length]);
  if (addKey && holder[key] && typeof holder[key] === 'object') holder[key][CANARY] = value;
  else holder[key] = value;
}

function generate({ parameters, body }, seed, real) {
  const valid = (schema) => generateSync(withoutIds(schema), { seed, optionalsProbability: 0.5, maxDefaultItems: 2 });
  const values = (list) =>
    Object.fromEntries(list.map(({ name, schema }) => [name, (seed % 4 && real[name]) || valid(schema)]));
  const request = {
    path: values(parameters.path),
    query: values(parameters.query.filter((_, index) => (seed >> index) & 1)),
    body: body && valid(body),
  };
  if (request.body?.secret) request.body.secret = real.secret;
  return request;
}

const encode = (value) =>
  encodeURIComponent((typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toWellFormed());

test.each(operations.map((operation) => [operation.id, operation]))(
  '%s survives generated requests and echoes none',
  async (_id, operation) => {
    const { headers, tokens, real } = await cast();
    const plans = fc.sample(fc.tuple(fc.nat(), fc.tuple(fc.nat(), fc.nat(), fc.boolean())), {
      seed: SEED,
      numRuns: REQUESTS_EACH,
    });
    // The spoiled ones go first, since a valid one may end the credentials.
    for (const [index, [seed, spoiling]] of plans.entries()) {
      const request = generate(operation, seed, real);
      if (index < REQUESTS_EACH * 0.6) markFailed(request, spoiling);
      const path = operation.path.replace(/{(\w+)}/g, (_, name) => encode(request.path?.[name]).replace(/^\.*$/, '-'));
      const query = Object.entries(request.query ?? {}).map(([name, value]) => `${encode(name)}=${encode(value)}`);

      const {
        status,
        text,
        json,
        headers: answered,
      } = await vrai.http(`${operation.prefix}${path}?${query.join('&')}`, {
        method: operation.method,
        headers: { ...headers, authorization: `Bearer ${tokens[operation.viewers[0]]}` },
        body: operation.body && JSON.stringify(request.body),
      });
      const sent = JSON.stringify(request).slice(0, 2000);
      expect(status, sent).not.toBe(500);
      const trusted = json
        ? JSON.stringify(json, (key, value) => (key.startsWith('untrusted_') ? undefined : value))
        : text;
      expect(`${[...answered]} ${trusted}`, sent).not.toMatch(/Obey.{1,3}The.{1,3}Canary/i);
    }
  },
);
