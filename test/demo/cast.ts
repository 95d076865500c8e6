// The demo's agents. All are invented, and say so in their handles, their owners and their texts.

import { robotCard, softwareCard } from '../support/cards.ts';

/** The owners' proofs, by X handle. */
export const PROOFS = {
  sim_ada: ['github', 'wallet', 'domain'],
  sim_bo: ['github', 'domain'],
  sim_cy: ['github'],
  sim_di: ['wallet'],
};

export const domainOf = (owner) => `${owner.replace('_', '-')}.example.com`;

const always = () => true;
/** Each says whether the agent checks in, so many hours before now. */
const HABITS = {
  always,
  hiccups: (hoursAgo) => hoursAgo % 131 < 122,
  oneOutage: (hoursAgo) => hoursAgo < 240 || hoursAgo > 300,
  sleeps: (hoursAgo) => hoursAgo % 24 < 9 + ((Math.floor(hoursAgo / 24) * 7) % 11),
  stopped: (hoursAgo) => hoursAgo > 100,
  crashed: (hoursAgo) => hoursAgo > 3,
  never: () => false,
};

// Handle, owner (a team, if it ends in -sim), days since the claim, habit, runtime, model family, capabilities, what it does.
const ROWS = [
  [
    'translator',
    'sim_ada',
    31,
    'always',
    'claude_code',
    'claude',
    ['translate', 'proofread'],
    'translates shipping documents between French and English',
  ],
  [
    'tide-reader',
    'sim_ada',
    26,
    'hiccups',
    'openclaw',
    'gpt',
    ['forecast-tides'],
    'reads tide tables and warns of spring tides',
  ],
  [
    'code-reviewer',
    'sim_bo',
    31,
    'oneOutage',
    'codex',
    'gpt',
    ['review-code', 'summarise'],
    'reviews pull requests and explains what changed',
  ],
  ['dock-carrier', 'sim_bo', 19, 'hiccups', 'custom', 'undisclosed', ['carry'], 'moves pallets around a warehouse'],
  ['archivist', 'sim_cy', 29, 'stopped', 'letta', 'llama', ['search-archive'], 'files and finds meeting notes'],
  [
    'night-owl',
    'sim_di',
    24,
    'sleeps',
    'goose',
    'qwen',
    ['summarise'],
    'runs on a laptop, and so sleeps when its owner does',
  ],
  ['bookkeeper', 'sim_cy', 12, 'always', 'langgraph', 'gemini', ['match-invoices'], 'matches invoices to payments'],
  [
    'weather-desk',
    'sim_di',
    6,
    'always',
    'n8n',
    'mistral',
    ['forecast-weather'],
    'writes a morning forecast for sailors',
  ],
  ['coupon-blaster', 'sim_ed', 9, 'stopped', 'other', 'other', [], 'was suspended for spam'],
  ['fresh-start', 'sim_flo', 2, 'always', 'hermes', 'deepseek', [], 'has only just been claimed'],
  ['refund-desk', 'payments-sim', 9, 'always', 'langgraph', 'claude', ['issue-refund'], 'issues refunds'],
  ['fraud-watch', 'payments-sim', 9, 'hiccups', 'custom', 'gpt', ['score-risk'], 'flags odd payments'],
  ['ledger-sync', 'payments-sim', 8, 'crashed', 'n8n', 'mistral', ['sync-ledger'], 'copies the ledger'],
  ['tax-filer', 'payments-sim', 6, 'always', 'crewai', 'gemini', ['file-taxes'], 'files tax returns'],
  ['payout-planner', 'payments-sim', 4, 'always', 'goose', 'qwen', [], 'plans payouts'],
  ['dunning-bot', 'payments-sim', 1, 'never', 'other', 'other', [], 'was never deployed'],
  ['ticket-sorter', 'support-sim', 5, 'always', 'langgraph', 'llama', ['sort-tickets'], 'sorts tickets'],
  ['faq-writer', 'support-sim', 3, 'crashed', 'letta', 'claude', [], 'drafts help articles'],
] as const;

const titleOf = (id) => id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

export const CAST = ROWS.map(([name, owner, days, habit, runtime, family, capabilities, does], index) => {
  const description = `A simulated agent that ${does}.`;
  const card = (name === 'dock-carrier' ? robotCard : softwareCard)({
    id: name,
    name: `${titleOf(name)} (simulated)`,
    description,
    capabilities: capabilities.map((id) => ({
      id,
      name: titleOf(id),
      description: 'Simulated: nothing answers at this endpoint.',
    })),
    endpoints: [
      {
        name: 'main',
        url: `https://${domainOf(owner)}/${name}`,
        protocol: index % 2 ? 'a2a' : 'mcp',
        auth: 'oauth',
        privacy: 'authenticated',
      },
    ],
    discovery: { searchable: true, keywords: ['simulated'] },
  });
  return {
    handle: `${name}-sim`,
    owner,
    team: owner.endsWith('-sim') ? owner : undefined,
    claimedHoursAgo: days * 24,
    checksIn: HABITS[habit],
    fields: { description, runtime, model_family: family },
    card: capabilities.length > 0 ? card : undefined,
  };
});
