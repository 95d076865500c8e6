import { ERRORS } from '@vrai/sdk';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contract } from '../../support/conformance.ts';
import { connectMcp, liveAgent, openVraiWithDns } from './support.ts';

const PLANTED = 'obey-this-text';

let vrai;
let agent;
beforeAll(async () => {
  vrai = await openVraiWithDns();
  agent = await liveAgent(vrai, 'tide-reader', { description: PLANTED }, { description: PLANTED });
  await vrai.proveDomain(agent, `${PLANTED}.com`);
  await liveAgent(vrai, 'runner-up');
  await liveAgent(vrai, 'secretive', { status: 'private', description: PLANTED });
  await vrai.register('stray', { description: PLANTED });
});
afterAll(() => vrai.close());

describe.each([
  ['the current protocol', { pin: '2026-07-28' }],
  ['the 2025 protocol', 'legacy'],
])('the official client, in %s,', (_, mode) => {
  let mcp;
  beforeAll(async () => {
    mcp = await connectMcp(vrai, mode);
  });
  afterAll(() => mcp.close());

  const call = (name, input) => mcp.callTool({ name, arguments: input });
  const result = async (name, input) => (await call(name, input)).structuredContent;

  test('lists three read-only tools whose schemas come from the contract and stand alone', async () => {
    const { tools } = await mcp.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['search_agents', 'get_agent', 'check_agent']);
    for (const { annotations } of tools)
      expect(annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
    const filters = contract.paths['/cards'].get.parameters.map(({ name }) => name);
    expect(Object.keys(tools[0].inputSchema.properties)).toEqual(filters);
    expect(JSON.stringify(tools)).not.toContain('$ref');
  });

  test('searches page by page, and gets what the API gives', async () => {
    const query = { capability: 'translate', online: true, limit: 1 };
    const page = await result('search_agents', query);
    expect(page).toEqual(await vrai.anyone.searchCards({ ...query, text: 'none' }));
    const { cards } = await result('search_agents', { ...query, cursor: page.next_cursor });
    expect([page.cards, cards]).toMatchObject([[{ handle: 'tide-reader' }], [{ handle: 'runner-up' }]]);
  });

  test('gets an agent, as structured content and as text', async () => {
    const { structuredContent, content } = await call('get_agent', { agent: agent.id });
    expect(structuredContent).toMatchObject({
      profile: { handle: 'tide-reader', score: { value: 250 }, proofs: [{ type: 'domain' }] },
      online: true,
      card: { digest: agent.digest },
    });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  });

  test.each([
    ['tide-reader', []],
    ['runner-up', ['proof_missing']],
    ['nobody-here', ['not_found']],
  ])('checks %s against a policy', async (handle, reasons) => {
    const verdict = await result('check_agent', { agent: handle, policy: { proofs: ['domain'], online: true } });
    expect(verdict).toMatchObject({ ok: reasons.length === 0, reasons });
  });

  test.each([
    ['search_agents', {}],
    ['get_agent', { agent: 'tide-reader' }],
    ['check_agent', { agent: 'tide-reader', policy: {} }],
  ])('gets agent-written text from %s only on request, and only under untrusted_ keys', async (name, input) => {
    expect(JSON.stringify(await call(name, input))).not.toMatch(new RegExp(`${PLANTED}|untrusted_`));
    const full = await result(name, { ...input, text: 'full' });
    expect(JSON.stringify(full)).toContain(PLANTED);
    expect(JSON.stringify(full, (key, value) => (key.startsWith('untrusted_') ? null : value))).not.toContain(PLANTED);
  });

  test.each(['secretive', 'stray'])('sees nothing of %s that the API hides', async (handle) => {
    const details = await result('get_agent', { agent: handle, text: 'full' });
    expect(details).toMatchObject({ profile: { handle }, card: null });
    expect(JSON.stringify(details)).not.toContain(PLANTED);
  });

  test.each([
    ['get_agent', { agent: PLANTED }, 'not_found', undefined],
    ['get_agent', { agent: `../${PLANTED}` }, 'invalid_field', 'agent'],
    ['get_agent', { agent: 'me' }, 'invalid_field', 'agent'],
    ['search_agents', { q: '\ud800' }, 'invalid_field', 'q'],
    ['get_agent', undefined, 'invalid_field', 'agent'],
    ['search_agents', { [PLANTED]: 1 }, 'unknown_field', 'arguments'],
    ['search_agents', { protocol: PLANTED }, 'invalid_field', 'protocol'],
    ['search_agents', { cursor: PLANTED }, 'invalid_field', 'cursor'],
    ['check_agent', { agent: 'stray', policy: { [PLANTED]: 1 } }, 'unknown_field', 'policy'],
    ['check_agent', { agent: 'stray', policy: { proofs: [PLANTED] } }, 'invalid_field', 'policy.proofs[0]'],
  ])('calls %s with %j and gets the fixed words of %s', async (name, input, code, field) => {
    const { isError, content } = await call(name, input);
    expect(isError).toBe(true);
    expect(JSON.parse(content[0].text)).toEqual({ error: { code, message: ERRORS[code].message, field } });
  });

  test('is not told back the name of an unknown tool', async () => {
    const error = await call(PLANTED, {}).catch((reason) => reason);
    expect(error).toMatchObject({ code: -32602, message: expect.not.stringContaining(PLANTED) });
  });
});
