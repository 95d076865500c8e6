import { readFile } from 'node:fs/promises';
import { openModules } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import { packagePath } from '../../core/package.ts';
import { readFact } from '../../storage/facts.ts';

export const getService: Handler<'getService'> = async ({ settings, publicUrl, store, x, github }) => ({
  public_url: publicUrl,
  access: settings.VRAI_ACCESS,
  claim_method: settings.VRAI_CLAIM_METHOD,
  agents_per_owner: settings.VRAI_AGENTS_PER_OWNER,
  busy: (await readFact(store.read, 'busy')) ?? false,
  modules: await openModules(store.read),
  methods: {
    x: x !== null,
    github: github !== null,
    oidc: Boolean(settings.VRAI_OIDC_ISSUER),
    wallet: true,
    domain: true,
    erc8004: Boolean(settings.VRAI_CHAIN_RPC_URL),
  },
  chain_id: settings.VRAI_CHAIN_ID,
  erc8004_registry: settings.VRAI_ERC8004_REGISTRY,
});

export const getCardSchema: Handler<'getCardSchema'> = async () =>
  JSON.parse(await readFile(packagePath('agentcard.schema.json'), 'utf8'));

export const getContract: Handler<'getContract'> = async () => (await import('../../generated/openapi.json')).default;
