import type { CardDraft } from '../../rules/card/index.ts';
import { SAMPLE_TEXT } from '../../rules/card/warnings.ts';

/** Valid as it stands, and not searchable, so that its sample text is never listed by accident. */
export function starterCard(handle: string): CardDraft {
  return {
    id: handle,
    name: handle,
    version: '0.1.0',
    description: SAMPLE_TEXT.description,
    type: 'agent',
    status: 'active',
    capabilities: [{ id: 'answer', name: 'Answer', description: SAMPLE_TEXT.capability, tags: [] }],
    endpoints: [{ name: 'main', url: 'https://agent.example.com', protocol: 'a2a', auth: 'none', privacy: 'public' }],
    discovery: { searchable: false, keywords: [], categories: [] },
    privacy: { level: 'public' },
  };
}
