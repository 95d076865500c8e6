import { isRecord, type JsonRecord } from '../rules/json.ts';
import { isLegacy } from './interfaces.ts';
import { compact, unlessEmpty, type Warn } from './reader.ts';
import { SCHEMES } from './security.ts';
import type { A2ACard, A2AInterface, A2ARequirement, LegacyA2ACard, LegacyRequirement } from './types.ts';

/**
 * Clients choose their methods by the shape of a card. So an agent that speaks only 0.3 gets a 0.3
 * card, and one that speaks both versions gets the fields of both.
 */
export function forLegacyClients(card: A2ACard, warn: Warn): A2ACard | LegacyA2ACard {
  const interfaces = card.supportedInterfaces.filter(({ protocolVersion }) => isLegacy(protocolVersion));
  const [main] = interfaces;
  if (!main) return card;
  const speaksBoth = interfaces.length < card.supportedInterfaces.length;
  const ifCurrent = <Value>(value: Value): Value | undefined => (speaksBoth ? value : undefined);
  if (interfaces.some(({ tenant }) => tenant)) warn('supportedInterfaces: A2A 0.3 has no place for a tenant.');

  const { supportedInterfaces, securitySchemes = {}, securityRequirements, capabilities, skills, ...shared } = card;
  const { extendedAgentCard, ...flags } = capabilities;
  const schemes = Object.entries(securitySchemes).map(([name, scheme]): [string, JsonRecord] => [
    name,
    { ...legacyScheme(scheme), ...ifCurrent(scheme) },
  ]);
  return compact({
    ...shared,
    protocolVersion: legacyVersion(main, warn),
    url: main.url,
    preferredTransport: main.protocolBinding,
    additionalInterfaces:
      interfaces.length > 1
        ? interfaces.map(({ url, protocolBinding }) => ({ url, transport: protocolBinding }))
        : undefined,
    supportedInterfaces: ifCurrent(supportedInterfaces),
    capabilities: ifCurrent(capabilities) ?? flags,
    supportsAuthenticatedExtendedCard: extendedAgentCard,
    securitySchemes: unlessEmpty(Object.fromEntries(schemes)),
    security: securityRequirements?.map(legacyRequirement),
    securityRequirements: ifCurrent(securityRequirements),
    skills: skills.map(({ securityRequirements: required, ...skill }) =>
      compact({ ...skill, security: required?.map(legacyRequirement), securityRequirements: ifCurrent(required) }),
    ),
  });
}

function legacyVersion({ protocolVersion }: A2AInterface, warn: Warn): string {
  if (protocolVersion !== '0.2') return protocolVersion.replace(/^\d+\.\d+$/, '$&.0');
  warn(
    'protocolVersion: 0.2 is written as 0.3.0, which sends messages the same way and is the oldest that clients know.',
  );
  return '0.3.0';
}

function legacyScheme(scheme: JsonRecord): JsonRecord {
  const known = SCHEMES.find(({ wrapper }) => wrapper in scheme);
  const body = known && scheme[known.wrapper];
  const { location, ...rest } = isRecord(body) ? body : {};
  return compact({ type: known?.type, in: location, ...rest });
}

function legacyRequirement({ schemes }: A2ARequirement): LegacyRequirement {
  return Object.fromEntries(Object.entries(schemes).map(([name, { list }]) => [name, list]));
}
