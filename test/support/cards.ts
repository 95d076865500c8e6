import type { AgentCard } from '../../sdk/src/generated/schemas.ts';

/** A valid software card that asks to be listed. Each override replaces a top-level key whole. */
export function softwareCard(overrides: Partial<AgentCard> = {}): AgentCard {
  return {
    id: 'harbor-translator',
    name: 'Harbor Translator',
    version: '1.0.0',
    description: 'Translates shipping documents between French and English.',
    type: 'agent',
    status: 'active',
    capabilities: [
      {
        id: 'translate',
        name: 'Translate',
        description: 'Translates a document and keeps its layout.',
        tags: ['language'],
      },
    ],
    endpoints: [
      {
        name: 'main',
        url: 'https://translator.example.com/mcp',
        protocol: 'mcp',
        auth: 'apiKey',
        privacy: 'authenticated',
      },
    ],
    discovery: { searchable: true, keywords: ['translation'], categories: ['documents'] },
    privacy: { level: 'restricted' },
    metadata: { created: '2026-11-02T10:15:00Z', updated: '2026-11-02T10:15:00Z' },
    ...overrides,
  };
}

/** A valid robot card that asks to be listed. */
export function robotCard(overrides: Partial<AgentCard> = {}): AgentCard {
  return softwareCard({
    id: 'dock-carrier',
    name: 'Dock Carrier',
    description: 'Moves pallets around a warehouse.',
    type: 'agv',
    capabilities: [
      {
        id: 'carry',
        name: 'Carry',
        description: 'Takes a pallet from one bay to another.',
        tags: ['pallets'],
      },
    ],
    endpoints: [
      {
        name: 'control',
        url: 'carrier.example.com:50051',
        protocol: 'grpc',
        auth: 'mTLS',
        privacy: 'authenticated',
      },
    ],
    discovery: { searchable: true, keywords: ['warehouse'], categories: ['logistics'] },
    embodiment: { class: 'pallet-mover', payloadKg: 800 },
    location: { siteId: 'dock-4', indoor: true },
    safety: { eStop: true, humanProximity: 'supervised' },
    ...overrides,
  });
}
