import type { JsonRecord } from '../rules/json.ts';

export interface A2AInterface {
  url: string;
  protocolBinding: string;
  protocolVersion: string;
  tenant?: string;
}

export interface A2ARequirement {
  schemes: Record<string, { list: string[] }>;
}

export interface A2ASecurity {
  securitySchemes?: Record<string, JsonRecord>;
  securityRequirements?: A2ARequirement[];
}

export interface A2ASkill {
  id: string;
  name: string;
  description: string;
  tags: string[];
  examples?: string[];
  inputModes?: string[];
  outputModes?: string[];
  securityRequirements?: A2ARequirement[];
}

/** An A2A 1.0 Agent Card, as it is served at `/.well-known/agent-card.json`. */
export interface A2ACard extends A2ASecurity {
  name: string;
  description: string;
  version: string;
  supportedInterfaces: A2AInterface[];
  capabilities: {
    streaming?: boolean;
    pushNotifications?: boolean;
    extendedAgentCard?: boolean;
    extensions?: JsonRecord[];
  };
  defaultInputModes: string[];
  defaultOutputModes: string[];
  skills: A2ASkill[];
  provider?: { organization: string; url: string };
  documentationUrl?: string;
  iconUrl?: string;
}

export type LegacyRequirement = Record<string, string[]>;

/** An A2A 0.3 Agent Card. It also has the fields of 1.0 if the agent speaks both versions. */
export interface LegacyA2ACard extends Omit<A2ACard, 'supportedInterfaces'> {
  protocolVersion: string;
  url: string;
  preferredTransport: string;
  additionalInterfaces?: { url: string; transport: string }[];
  supportsAuthenticatedExtendedCard?: boolean;
  security?: LegacyRequirement[];
  skills: (A2ASkill & { security?: LegacyRequirement[] })[];
  supportedInterfaces?: A2AInterface[];
}
