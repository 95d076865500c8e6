import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listOperations } from '../../codegen/operations.ts';
import { textRuleBreaches } from '../../codegen/text-rule.ts';
import * as handlers from '../../server/src/handlers.ts';
import { contract, operations } from '../support/conformance.ts';
import { ROOT, run } from '../support/process.ts';

function withProfileField(name, schema) {
  const changed = structuredClone(contract);
  changed.components.schemas.Profile.properties[name] = schema;
  return changed;
}

test.each([
  ['a plain string', { type: 'string' }, 'motto'],
  ['a string with only a pattern', { type: 'string', pattern: '^[a-z ]+$' }, 'motto'],
  ['a nullable string', { type: ['string', 'null'] }, 'motto'],
  ['one branch of a union', { oneOf: [{ type: 'integer' }, { type: 'string' }] }, 'motto'],
  ['anything at all', {}, 'motto'],
  ['a list of strings', { type: 'array', items: { type: 'string' } }, 'motto[]'],
  ['a list of anything', { type: 'array' }, 'motto[]'],
  ['keys that someone else chooses', { type: 'object', additionalProperties: { type: 'integer' } }, 'motto.*'],
  ['a card', contract.components.schemas.AgentCard, 'motto.name'],
  ['untrusted text under an innocent name', contract.components.schemas.UntrustedText, 'motto'],
])('the text rule catches %s, unless it is under untrusted_*', (_name, schema, where) => {
  expect(textRuleBreaches(withProfileField('motto', schema))).toContain(`getAgent 200 body.${where}`);
  expect(textRuleBreaches(withProfileField('untrusted_motto', schema))).toEqual([]);
});

test('an operation lists the status of each of its errors, and an unknown code is refused', () => {
  expect(Object.keys(contract.paths['/stats'].get.responses)).toEqual(['200', '401', '422', '429', '500', '503']);
  const changed = structuredClone(contract);
  changed.paths['/stats'].get['x-errors'] = ['out_of_tea'];
  expect(() => listOperations(changed)).toThrow('getStats lists out_of_tea, which is not an ErrorCode.');
});

test.each([
  ['a publicly cached answer takes a key', '/stats', { security: [{}, { agentKey: [] }] }],
  ['a publicly cached answer takes a cookie', '/stats', { security: [{ recoveryFlow: [] }] }],
  ["the server caches an agent's own answer", '/agents/me', { 'x-server-cache': true }],
])('the build fails if %s', (_, path, change) => {
  const changed = structuredClone(contract);
  Object.assign(changed.paths[path].get, change);
  expect(() => listOperations(changed)).toThrow('can answer differently for each caller');
});

test('handlers and operations are the same list', () => {
  expect(Object.keys(handlers).sort()).toEqual(operations.map(({ id }) => id).sort());
});

test.each([
  ['a change that was not generated', 'Too many requests.', 'Slow down.', 'sdk/src/generated/errors.ts'],
  [
    'free text in an answer',
    'claimed_agents: { type: integer, minimum: 0 }',
    'claimed_agents: { type: string }',
    'getStats 200 body.claimed_agents',
  ],
])("the build's check fails on %s", async (_name, from, to, named) => {
  const copy = mkdtempSync(join(tmpdir(), 'vrai-contract-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ['agentcard.schema.json', 'sdk/src/generated', 'server/src/generated']) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  writeFileSync(join(copy, 'openapi.yaml'), readFileSync(join(ROOT, 'openapi.yaml'), 'utf8').replaceAll(from, to));

  const { code, stderr } = await run(
    process.execPath,
    ['--import', 'tsx', 'codegen/generate.ts', '--check', '--root', copy],
    { cwd: ROOT },
  );
  expect(code).toBe(1);
  expect(stderr).toContain(named);
  expect(stderr).not.toContain('card-validator');
});
