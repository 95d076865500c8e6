// Every operation, page and MCP tool, crossed with every kind of caller, in both modes. The contract and the code list
// what there is to call. Who may call it is written down here, and whatever no rule names is a read of the registry.

import { DAY_S, toTimestamp } from '@vrai/sdk';
import { generateSync } from 'json-schema-faker';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withoutIds } from '../../../codegen/validators.ts';
import { ROUTES } from '../../../server/site/routes.ts';
import { TOOLS } from '../../../server/src/http/mcp/tools.ts';
import { softwareCard } from '../../support/cards.ts';
import { operations } from '../../support/conformance.ts';
import { openVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { groupTeam, newPerson, OPERATORS, sharedCompanyVrai, signedIn } from './support.ts';

const OPERATOR = ['operator', 'signedInOperator'];
const STAFF = ['member', 'otherMember', ...OPERATOR];
const TEAM = ['member', ...OPERATOR];
const KEYS = ['teamAgent', 'unclaimedAgent', 'personalAgent', 'suspendedAgent'];
const OWNERS = ['member', 'otherMember', 'personalOwner', 'agentLink'];
const READERS = [...STAFF, 'readToken', 'otherToken', 'teamAgent'];
const OUTSIDERS = ['nobody', 'formerMember', 'revokedToken', 'expiredToken', 'enrollToken', 'cardsToken'];
const EVERYONE = [...new Set([...READERS, ...KEYS, ...OWNERS, ...OUTSIDERS])];

/** The first rule that matches says who is let in: in both modes, or in a public registry and in a private one. */
const RULES = [
  [/^GET \/(healthz|readyz|service|schema|openapi.json|skill.md|heartbeat.md|skill.json|.well-known)/, EVERYONE],
  [/ \/(staff\/(sign-in|callback)|owner\/(sessions|sign-out|github|wallet)|destinations\/confirm)/, EVERYONE],
  [/^POST \/agents\/register/, EVERYONE, []],
  [/^POST \/claims\/(verify|request-approval)| \/owner\/recovery($|\/verify|\/complete)/, EVERYONE, []],
  [/^GET \/agents\/me$|^DELETE \/agents\/me\/presence|rotate-key|me\/owner-link/, KEYS],
  [/ \/(agents\/me|heartbeat|jobs)/, KEYS.filter((name) => name !== 'suspendedAgent')],
  [/^GET \/metrics/, ['operator']],
  [/ \/operator\//, OPERATOR],
  [/^GET \/staff\/me/, STAFF.filter((name) => name !== 'operator')],
  [/ \/staff\//, STAFF],
  [/^GET \/owner\/agents\//, ['member', 'agentLink']],
  [/ \/owner\/agents\//, ['member']],
  [/^GET \/owner\/|^POST \/owner\/(step-up|reports)/, OWNERS],
  [/ \/owner\//, OWNERS.filter((name) => name !== 'agentLink')],
  [/^GET \/teams\/{team}(\/agents)?$/, [...TEAM, 'readToken']],
  [/^POST \/teams\/{team}\/agents$/, [...TEAM, 'enrollToken']],
  [/^PUT \/teams\/{team}\/agents\/{agent}\/card$/, [...TEAM, 'cardsToken']],
  [/^POST \/teams\/{team}\/tokens$/, ['member']],
  [/ \/teams\//, TEAM],
  [/./, EVERYONE, READERS],
];

const PAGES = [
  '/',
  '/agents',
  '/cards?need=translate',
  '/a/secret-agent',
  '/a/nobody-here',
  '/docs',
  '/docs/owners',
  '/docs/score',
  '/docs/trust',
  '/docs/validator',
  '/docs/api',
];
const SIGN_IN_PAGES = ['/owner', '/claim', '/operator', '/confirm-email'];
const TOOL_INPUTS = {
  search_agents: { need: 'translate' },
  get_agent: { agent: 'secret-agent' },
  check_agent: { agent: 'secret-agent', policy: {} },
};

const vrai = sharedCompanyVrai({ VRAI_LIMIT_SCALE: '100000' });
let world;

beforeAll(async () => {
  const [team, other] = [await groupTeam(vrai), await groupTeam(vrai)];
  const expired = await vrai.operator.createTeamToken(team.name, { scopes: ['read'], expires_in_days: 1 });
  vrai.clock.advance(DAY_S);
  await vrai.operator.setModules({ open: ['ratings', 'ledger', 'shield'] });
  const [agent, suspended, personal] = [await team.enroll('secret-agent'), await team.enroll(), await vrai.claimed()];
  const [unclaimed, revoked] = [await vrai.register(), await team.token('read', 'enroll', 'cards')];
  await agent.api.publishCard(softwareCard());
  await agent.api.recordEvents({ events: [{ type: 'task.started', correlation: { taskId: 'task-1' } }] });
  const person = (...groups) => signedIn(vrai, newPerson(vrai, { groups }));
  const former = await person(team.name);
  const { person_id } = (await former.getStaff()).person;

  const bearer = (token) => ({ authorization: `Bearer ${token}` });
  const callers = {
    nobody: {},
    teamAgent: bearer(agent.key),
    unclaimedAgent: bearer(unclaimed.key),
    personalAgent: bearer(personal.key),
    suspendedAgent: bearer(suspended.key),
    readToken: bearer((await team.token('read')).token),
    enrollToken: bearer((await team.token('enroll')).token),
    cardsToken: bearer((await team.token('cards')).token),
    otherToken: bearer((await other.token('read', 'enroll', 'cards')).token),
    revokedToken: bearer(revoked.token),
    expiredToken: bearer(expired.token),
    operator: bearer(vrai.environment.VRAI_OPERATOR_TOKEN),
    member: await cookieOf(await person(team.name)),
    otherMember: await cookieOf(await person(other.name)),
    formerMember: await cookieOf(former),
    signedInOperator: await cookieOf(await person(OPERATORS)),
    personalOwner: await cookieOf(await vrai.strongOwnerOf(personal)),
    agentLink: await cookieOf(await vrai.ownerOf(agent)),
  };
  await vrai.operator.suspendAgent(suspended.id, { reason: 'spam' });
  await vrai.operator.revokeToken(team.name, revoked.id);
  await vrai.operator.removePerson(person_id);
  const names = {
    team: team.name,
    agent: agent.handle,
    handle: agent.handle,
    agent_id: agent.id,
    task_id: 'task-1',
    c: 's',
  };
  world = {
    callers,
    secret: unclaimed.secret,
    names: { ...names, person_id, actor_id: person_id, token_id: revoked.id },
  };
});

async function cookieOf(browser) {
  let cookie;
  const onRequest = ({ request }) => {
    cookie = request.headers.get('cookie');
  };
  browser.raw.use({ onRequest });
  await browser.raw.GET('/owner/me');
  return { cookie };
}

const valid = (schema) => schema.examples?.[0] ?? generateSync(withoutIds(schema), { seed: 1 });

test('every caller, page and tool is in the tables', () => {
  expect(Object.keys(world.callers).sort()).toEqual([...EVERYONE].sort());
  expect(Object.keys(TOOL_INPUTS)).toEqual(TOOLS.map(({ listing }) => listing.name));
  const paths = [...PAGES, ...SIGN_IN_PAGES].map((page) => page.replace(/\/?(\?.*)?$/, ''));
  expect(ROUTES.filter(([pattern]) => !paths.some((path) => pattern.test(path)))).toEqual([]);
});

describe.each(['public', 'private'])('in a %s registry', (mode) => {
  const isPrivate = mode === 'private';
  let second;
  let turn = 0;
  beforeAll(async () => {
    await vrai.restart({ VRAI_ACCESS: mode });
    const env = { ...vrai.environment, PORT: '0', VRAI_PUBLIC_URL: vrai.url };
    second = POSTGRES_URL && (await openVrai({ env, start: toTimestamp(vrai.clock.now()) }));
  });
  afterAll(() => second?.close());

  /** On PostgreSQL, two instances take turns. */
  async function send(caller, path, { headers, ...init } = {}) {
    const { url } = second && turn++ % 2 ? second : vrai;
    const own = { origin: vrai.url, 'content-type': 'application/json', ...headers, ...world.callers[caller] };
    const response = await fetch(url + path, { redirect: 'manual', ...init, headers: own });
    return { status: response.status, caching: response.headers.get('cache-control'), text: await response.text() };
  }

  async function admittedBy(ask) {
    const admitted = [];
    for (const caller of EVERYONE) if (![401, 403].includes((await ask(caller)).status)) admitted.push(caller);
    return admitted.sort();
  }

  test.each(operations)('$id lets in exactly whom it should', async ({ method, prefix, path, parameters, body }) => {
    const rule = RULES.find(([pattern]) => pattern.test(`${method} ${path}`));
    const intended = (isPrivate && rule[2]) || rule[1];
    const named = (names) =>
      prefix +
      path.replace(
        /{(\w+)}/g,
        (_, name) => names[name] ?? valid(parameters.path.find((each) => each.name === name).schema),
      );
    const content = body && valid(body);
    const init = {
      method,
      body: body && JSON.stringify(content.secret ? { ...content, secret: world.secret } : content),
    };

    // Whoever should be let in sends an invalid query with a change, so that it goes no further than the gate.
    const query = parameters.query.some(({ required }) => required) ? `?agent_ids=${world.names.agent_id}` : '';
    const queryFor = (caller) => (method !== 'GET' && intended.includes(caller) ? '?unknown=1' : query);
    expect(await admittedBy((caller) => send(caller, named(world.names) + queryFor(caller), init))).toEqual(
      [...intended].sort(),
    );

    if (!isPrivate || rule !== RULES.at(-1)) return;
    const [present, absent] = [named(world.names) + query, named({ c: 's' }) + query];
    expect(await send('personalAgent', present, init)).toEqual(await send('personalAgent', absent, init));
    expect(JSON.parse((await send('nobody', present, init)).text).error.code).toBe('authentication_required');
    expect(await send('readToken', present, init)).toMatchObject({ status: 200, caching: 'no-store' });
  });

  test.each(PAGES)('the page %s is for the readers', async (page) => {
    expect(await admittedBy((caller) => send(caller, page))).toEqual([...(isPrivate ? READERS : EVERYONE)].sort());
    if (isPrivate) expect((await send('member', page)).caching).toBe('no-store');
  });

  test.runIf(isPrivate).each([...PAGES, ...SIGN_IN_PAGES])('the page %s shows a stranger nothing', async (page) => {
    await send('member', page);
    const { status, text } = await send('nobody', page);
    expect(status).toBe(SIGN_IN_PAGES.includes(page) ? 200 : 401);
    expect(text).not.toMatch(new RegExp(`${world.names.agent_id}|${world.names.team}|Harbor`));
  });

  test.each(Object.entries(TOOL_INPUTS))('the MCP tool %s is for the readers', async (name, input) => {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } });
    const headers = { accept: 'application/json, text/event-stream', 'mcp-protocol-version': '2025-06-18' };
    const ask = (caller) => send(caller, '/mcp', { method: 'POST', headers, body });
    expect(await admittedBy(ask)).toEqual([...(isPrivate ? READERS : EVERYONE)].sort());
    expect((await ask('readToken')).text).toContain(world.names.agent_id);
  });
});
