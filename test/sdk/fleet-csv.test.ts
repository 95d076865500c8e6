import { fleetCsv } from '@vrai/sdk/internal';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const described = (text) => ({ handle: 'ledger', score: null, card: null, untrusted_description: text });

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1+1', '=1+1\nmore', '\t1', '＝1+1'])('%j is no formula', (text) => {
  expect(rowsOf(fleetCsv([described(text)]))[0].untrusted_description).toBe(`'${text}`);
});

test('other text comes back as it was, in one cell', () => {
  const text = 'Zählt "Belege",\r\n=und mehr';
  expect(rowsOf(fleetCsv([described(text)]))).toMatchObject([
    { handle: 'ledger', score: '', untrusted_description: text },
  ]);
});

test('an empty fleet is the heading alone, marked as UTF-8', () => {
  expect(fleetCsv([])).toMatch(/^\uFEFFhandle,team,liveness,.*\r\n$/);
});
