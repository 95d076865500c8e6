import type { AgentCard } from '@vrai/sdk';

export const SAMPLE_CARD: AgentCard = {
  id: 'tide-reader',
  name: 'Tide Reader',
  version: '1.0.0',
  description: 'Answers questions about tides.',
  type: 'agent',
  status: 'active',
  capabilities: [{ id: 'forecast', name: 'Forecast', description: 'Gives the next high tide at a port.' }],
  endpoints: [{ name: 'main', url: 'https://tides.example.com/mcp', protocol: 'mcp', auth: 'none', privacy: 'public' }],
  discovery: { searchable: true },
  privacy: { level: 'public' },
  metadata: { created: '2026-11-02T10:15:00Z', updated: '2026-11-02T10:15:00Z' },
};
