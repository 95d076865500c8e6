import { beforeAll, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { handlesFound, sharedVrai } from './support.ts';

const vrai = sharedVrai();
let agent;
beforeAll(async () => {
  agent = await vrai.claimed();
});
const isFound = async (query) => (await handlesFound(vrai, query)).includes(agent.handle);

test.each([
  ['Crème BRÛLÉE', ['creme brulee', 'BRULÉE, crème!', 'cre\u0300me'], ['reme', 'creme caramel']],
  ['Straße Łódź Ærø', ['STRASSE lodz aero'], ['strase']],
  ['İstanbul ılık', ['istanbul ILIK'], ['stanbul']],
  ['ΟΔΟΣ μετάφραση', ['οδός ΜΕΤΑΦΡΑΣΗ', 'οδοσ'], ['δοσ']],
  ['Перевод ёлка', ['ПЕРЕВОД елка', 'переводы'], ['еревод']],
  ['שָׁלוֹם בֵּית־סֵפֶר', ['שלום', 'ספר'], ['של']],
  ['تَرْجَمَة هٰذا كتـــاب', ['ترجمة هذا كتاب'], ['رجمة']],
  ['हिन्दी अनुवाद काम', ['अनुवाद', 'काम'], ['कम']],
  ['東京で契約書をPDFに翻訳します', ['翻訳', '契約書 東京', '訳', 'pdf'], ['京東', '翻案']],
  ['ガイド', ['ｶﾞｲﾄﾞ'], ['カイト']],
  ['문서를 번역합니다', ['번역 문서'], ['통역']],
  ['บริการแปลภาษา', ['แปล'], ['แมว']],
  ['Acme™ ＯＣＲ ﬁle hy\u00adphen', ['acme ocr file hyphen'], ['hy']],
  ["e-mail l'été 100% gpt4", ['mail', 'E-Mail', 'ete', '100', 'GPT4', '', '  '], ['%', '_', '10%', '"', '🌊']],
  ['Converted currencies', ['converts currency', 'conv', 'CURRENCY converting'], ['co', 'vert', 'converter currant']],
  ['HarborPay reads PDFs', ['harbor pay', 'harborpay', 'HarborPay', 'pdf'], ['pd', 'bor']],
  ['Tide table', ['TideTable'], ['tidetable']],
  ['Writes C# and F#', ['c#', 'F#'], ['C++', 'c']],
  ['Writes C++ for café tills', ['c++ cafe'], ['C#', 'c']],
])(
  'words are found by their start or with any ending, in any case, with or without accents (%#)',
  async (description, hits, misses) => {
    await agent.api.publishCard(softwareCard({ description }));
    const found = [];
    for (const q of [...hits, ...misses]) if (await isFound({ q })) found.push(q);
    expect(found).toEqual(hits);
  },
);

test('q reads the handle, ids, examples, names, descriptions, keywords and tags, and each other filter its own field', async () => {
  const { endpoints, metadata } = softwareCard();
  await agent.api.publishCard(
    softwareCard({
      name: 'name',
      description: 'description',
      capabilities: [{ id: 'capability', name: 'skill', description: 'detail', tags: ['inner'] }],
      endpoints: [{ ...endpoints[0], name: 'endpoint' }],
      discovery: { searchable: true, keywords: ['keyword'], categories: ['category'], namespaces: ['namespace'] },
      metadata: {
        ...metadata,
        tags: ['outer'],
        extensions: { note: 'extension', a2a: { skills: [null, { examples: [7, 'sample'] }] } },
      },
    }),
  );
  const reads = {
    q: [
      'name',
      'description',
      'skill',
      'detail',
      'keyword',
      'inner',
      'outer',
      'capability',
      'harbor',
      'sample',
      'scout',
    ],
    capability: ['capability'],
    tag: ['inner', 'outer'],
    category: ['category'],
    namespace: ['namespace'],
  };
  const words = [...new Set(Object.values(reads).flat()), 'endpoint', 'extension'];
  for (const [filter, expected] of Object.entries(reads)) {
    const found = await Promise.all(words.map((word) => isFound({ [filter]: word })));
    expect(words.filter((_, index) => found[index])).toEqual(expected);
  }
});

test('a label matches whole, however long it is', async () => {
  const long = Array.from({ length: 3000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join('');
  await agent.api.publishCard(softwareCard({ discovery: { searchable: true, categories: ['Café Tables', long] } }));
  const categories = [' CAFE tables', 'cafe', 'café%', long.slice(0, 200)];
  expect(await Promise.all(categories.map((category) => isFound({ category })))).toEqual([true, false, false, false]);
  await agent.api.publishCard(softwareCard({ discovery: { searchable: true, keywords: [long] } }));
  expect(await isFound({ q: long.slice(1000, 1200) })).toBe(true);
});
