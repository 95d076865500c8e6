import { expect, test } from 'vitest';
import schema from '../../agentcard.schema.json';
import { effectiveToolPolicy, mayCallTool } from '../../sdk/src/rules/card/index.ts';
import { softwareCard } from '../support/cards.ts';

const tools = [
  { name: 'get', sideEffect: 'read' },
  { name: 'put', sideEffect: 'write' },
  { name: 'wipe', sideEffect: 'destructive' },
  { name: 'odd', sideEffect: 'unknown' },
  { name: 'bare' },
  { name: 'twice', sideEffect: 'read' },
  { name: 'twice', sideEffect: 'destructive' },
];
const server = (id, status) => ({ id, name: id, transport: 'stdio', status, tools });
const tooling = { mcpServers: [server('db', 'active'), server('fs', 'unknown'), server('old', 'disabled')] };

test('physical types default to read-only, and all others to restricted-write', () => {
  const physical = schema.allOf[0].if.properties.type.enum;
  for (const type of schema.properties.type.enum) {
    expect(effectiveToolPolicy(softwareCard({ type }))).toEqual(
      physical.includes(type)
        ? { profile: 'read-only', ceiling: 'read' }
        : { profile: 'restricted-write', ceiling: 'write' },
    );
  }
});

test.each([
  [{ profile: 'read-only' }, 'read'],
  [{ profile: 'production-restricted' }, 'read'],
  [{ profile: 'production-restricted', allowServers: ['db'] }, 'write'],
  [{ profile: 'unrestricted' }, 'destructive'],
  [{ profile: 'unrestricted', maxSideEffect: 'write' }, 'write'],
  [{ profile: 'read-only', maxSideEffect: 'destructive' }, 'read'],
])('the ceiling of %j is %s', (toolPolicy, ceiling) => {
  expect(effectiveToolPolicy(softwareCard({ toolPolicy }))).toEqual({ profile: toolPolicy.profile, ceiling });
});

test.each([
  [{}, 'db/put', true, 'within_ceiling'],
  [{}, 'fs/get', true, 'within_ceiling'],
  [{}, 'db/wipe', false, 'above_ceiling'],
  [{}, 'db/twice', false, 'above_ceiling'],
  [{}, 'db/odd', false, 'side_effect_unknown'],
  [{}, 'db/bare', false, 'side_effect_unknown'],
  [{}, 'db/new', false, 'tool_undeclared'],
  [{}, 'web/get', false, 'tool_undeclared'],
  [{ profile: 'unrestricted' }, 'db/wipe', true, 'within_ceiling'],
  [{ profile: 'unrestricted' }, 'db/new', false, 'tool_undeclared'],
  [{ profile: 'unrestricted', denyTools: ['get'] }, 'db/get', false, 'tool_denied'],
  [{ denyTools: ['db/get'] }, 'db/get', false, 'tool_denied'],
  [{ denyTools: ['db/get'] }, 'fs/get', true, 'within_ceiling'],
  [{ allowServers: ['db'] }, 'fs/get', false, 'server_not_allowed'],
  [{ allowServers: [] }, 'db/get', false, 'server_not_allowed'],
  [{ allowServers: ['old'], allowUnknown: true }, 'old/new', false, 'server_disabled'],
  [{ allowUnknown: true }, 'db/odd', true, 'unknown_allowed'],
  [{ allowUnknown: true }, 'web/get', true, 'unknown_allowed'],
  [{ allowUnknown: true }, 'db/wipe', false, 'above_ceiling'],
  [{ allowUnknown: true, denyTools: ['new'] }, 'db/new', false, 'tool_denied'],
])('under %j, %s is allowed: %s (%s)', (toolPolicy, call, allowed, reason) => {
  const [server, tool] = call.split('/');
  expect(mayCallTool(softwareCard({ tooling, toolPolicy }), { server, tool })).toEqual({ allowed, reason });
});

test('a card with no tooling may call nothing', () => {
  expect(mayCallTool(softwareCard(), { server: 'db', tool: 'get' }).allowed).toBe(false);
});
