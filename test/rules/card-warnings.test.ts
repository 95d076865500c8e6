import { expect, test } from 'vitest';
import { starterCard } from '../../sdk/src/cli/cards/starter.ts';
import { cardWarnings, liveCard, validateCard } from '../../sdk/src/rules/card/index.ts';
import { softwareCard } from '../support/cards.ts';

const { endpoints } = softwareCard();
const codesAt = (url) => cardWarnings(softwareCard({ endpoints: [{ ...endpoints[0], url }] })).map(({ code }) => code);

test.each([
  'http://0.0.0.0:8000/',
  'http://[::]:8000',
  'http://LOCALHOST.:9',
  'grpc://127.1:50051',
  'http://192.168.1.20',
  'agent:50051',
  'http://host.docker.internal',
  'https://YOUR_URL_HERE',
  'https://your-domain.com/a2a',
  'https://{tenant}.tides.io',
  'https://agent.example.com',
])('%s is an address that others cannot reach', (url) => {
  expect(codesAt(url)).toEqual(['unreachable_address']);
});

test.each([
  'https://tides.io/a2a?q={q}',
  'tides.io:443',
  'dns:///tides.io:443',
  'https://yourkit.io',
  'mailto:a@tides.io',
])('%s is not', (url) => expect(codesAt(url)).toEqual([]));

test('the starter card is valid without times, and has a warning for each thing to change', () => {
  const pathsOf = (card) => cardWarnings(card).map(({ path }) => path);
  const card = starterCard('scout');
  const toFillIn = ['description', 'capabilities[0].description', 'endpoints[0].url'];
  expect(validateCard(card).valid).toBe(true);
  expect(pathsOf(card)).toEqual([...toFillIn, 'discovery.searchable']);
  expect(pathsOf(liveCard(card))).toEqual(toFillIn);
});
