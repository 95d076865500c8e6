import type { AgentCard } from '../../generated/schemas.ts';
import { timestampOf } from '../describe.ts';

/** Valid as it stands, and not searchable, so that its sample text is never listed by accident. */
export function starterCard(handle: string): AgentCard {
  const now = timestampOf(new Date());
  return {
    id: handle,
    name: handle,
    version: '0.1.0',
    description: 'Say what the agent does, and for whom.',
    type: 'agent',
    status: 'active',
    capabilities: [
      { id: 'answer', name: 'Answer', description: 'Describe one thing that it can do.', tags: ['sample'] },
    ],
    endpoints: [{ name: 'main', url: 'https://agent.example.com', protocol: 'a2a', auth: 'none', privacy: 'public' }],
    discovery: { searchable: false, keywords: [], categories: [] },
    privacy: { level: 'public' },
    metadata: { created: now, updated: now },
  };
}
