import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readContract } from '../../codegen/read-contract.ts';
import { RELEASED_CONTRACTS } from '../storage/released.ts';
import { contract } from '../support/conformance.ts';
import { breakingChanges } from './breaking-changes.ts';

test.each(readdirSync(RELEASED_CONTRACTS))('the contract breaks no client of %s', async (file) => {
  const { resolved: released } = await readContract(join(RELEASED_CONTRACTS, file));
  expect(breakingChanges(released, contract)).toEqual([]);
});

function after(change) {
  const changed = structuredClone(contract);
  change(changed.components.schemas, changed.paths);
  return breakingChanges(contract, changed);
}

test.each([
  ['getStats is gone', (_, paths) => delete paths['/stats']],
  [
    'getMe refuses agentKey',
    (_, paths) => Object.assign(paths['/agents/me'].get, { security: [{ operatorToken: [] }] }),
  ],
  ['getAgent answer.owner_x is gone', ({ Profile }) => delete Profile.properties.owner_x],
  ['getAgent answer.profile_url is no longer certain', ({ Profile }) => Profile.required.pop()],
  [
    'getStats answer.listed_cards has another type',
    ({ Stats }) => Object.assign(Stats.properties.listed_cards, { type: 'string' }),
  ],
  [
    'getMe answer.handle can have another type',
    ({ OwnRecord, Handle }) => Object.assign(OwnRecord.properties, { handle: { oneOf: [Handle, { type: 'null' }] } }),
  ],
  ['getMe answer.score.band is gone', ({ Score }) => delete Score.properties.band],
  ['register request.body.runtime is now required', ({ RegisterRequest }) => RegisterRequest.required.push('runtime')],
  [
    'register request.body.description accepts less',
    ({ Description }) => Object.assign(Description, { maxLength: 100 }),
  ],
  ['suspendAgent request.body.reason accepts less', ({ SuspensionReason }) => SuspensionReason.enum.pop()],
  ['listAgents request.query.q is gone', (_, paths) => paths['/agents'].get.parameters.shift()],
  ['alert.timestamp is gone', ({ Alert }) => delete Alert.properties.timestamp],
])('a break is named: %s', (named, change) => {
  expect(after(change)).toContain(named);
});

test.each([
  ['a new field in an answer', ({ Profile }) => Object.assign(Profile.properties, { rank: { type: 'integer' } })],
  [
    'a new optional field in a request',
    ({ RegisterRequest }) => Object.assign(RegisterRequest.properties, { beta: { type: 'boolean' } }),
  ],
  ['a new enum value', ({ SuspensionReason }) => SuspensionReason.enum.push('fraud')],
  ['a new notice', ({ Notice }) => Notice.oneOf.push({ type: 'object', properties: { code: { const: 'new' } } })],
  ['a wider limit', ({ Description }) => Object.assign(Description, { maxLength: 500 })],
])('%s is no break', (_name, change) => {
  expect(after(change)).toEqual([]);
});
