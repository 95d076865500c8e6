import type { AgentCard } from '../generated/schemas.ts';
import { foldKey } from '../rules/card/formats.ts';
import { isRecord, type JsonRecord } from '../rules/json.ts';
import { compact, isText, type Reader, unlessEmpty } from './reader.ts';
import type { A2ARequirement, A2ASecurity } from './types.ts';

export type Auth = AgentCard['endpoints'][number]['auth'];

/** A 0.3 scheme says its `type`; a 1.0 scheme sits under a wrapper key. */
export const SCHEMES = [
  { type: 'apiKey', wrapper: 'apiKeySecurityScheme', auth: 'apiKey' },
  { type: 'http', wrapper: 'httpAuthSecurityScheme', auth: 'custom' },
  { type: 'oauth2', wrapper: 'oauth2SecurityScheme', auth: 'oauth' },
  { type: 'openIdConnect', wrapper: 'openIdConnectSecurityScheme', auth: 'oauth' },
  { type: 'mutualTLS', wrapper: 'mtlsSecurityScheme', auth: 'mTLS' },
] as const;

const FLOWS = ['authorizationCode', 'clientCredentials', 'deviceCode', 'implicit', 'password'];
const HTTP_SCHEMES = ['bearer', 'basic', 'digest'];

/** Stands in a requirement for one that could not be read, so that it never counts as "none". */
const UNREADABLE = 'unreadable';

/** Schemes and requirements of either A2A version, in the form of 1.0. */
export function readSecurity(source: Reader): A2ASecurity {
  const entries = namedSchemes(source).flatMap(([name, given]) => {
    const scheme = readScheme(given);
    return scheme ? [[name, scheme] as const] : [];
  });
  return compact({
    securitySchemes: unlessEmpty(Object.fromEntries(entries)),
    securityRequirements: readRequirements(source),
  });
}

function namedSchemes(source: Reader): [name: string, scheme: Reader][] {
  if (!Array.isArray(source.peek('securitySchemes'))) {
    const schemes = source.child('securitySchemes');
    return schemes.keys().map((name) => [name, schemes.child(name, 'type')]);
  }
  return source.children('securitySchemes', 'type').map((scheme, index) => {
    const name = scheme.text('id') ?? [scheme.peek('type')].find(isText) ?? `scheme-${index + 1}`;
    source.warn('securitySchemes', `a list, so item ${index} is named by its id or type.`);
    return [name, scheme];
  });
}

function readScheme(scheme: Reader): JsonRecord | undefined {
  const type = foldKey(scheme.text('type') ?? '');
  const known = SCHEMES.find(({ wrapper }) => scheme.has(wrapper)) ?? schemeOfType(type);
  if (!known) {
    const http = httpScheme(type);
    scheme.warn('type', `not a scheme that A2A defines, so it is ${http ? `read as HTTP ${type}` : 'left out'}.`);
    return http;
  }
  const body = scheme.has(known.wrapper) ? scheme.child(known.wrapper) : scheme;
  const converted = compact({ location: body.text('in'), flows: readOneFlow(body.child('flows')) });
  return { [known.wrapper]: { ...converted, ...body.rest() } };
}

export function schemeOfType(name: string): (typeof SCHEMES)[number] | undefined {
  const folded = foldKey(name);
  return SCHEMES.find(({ type, auth }) => foldKey(type) === folded || (auth !== 'custom' && foldKey(auth) === folded));
}

/** The scheme that a name such as "Bearer" says everything about. */
export function httpScheme(name: string): JsonRecord | undefined {
  const scheme = HTTP_SCHEMES.find((one) => foldKey(name).startsWith(one));
  return scheme ? { httpAuthSecurityScheme: { scheme } } : undefined;
}

/** A2A 1.0 allows a scheme one OAuth flow. The others stay unread, and so are reported. */
function readOneFlow(flows: Reader): JsonRecord | undefined {
  const name = FLOWS.find((flow) => flows.has(flow));
  return name ? { [name]: flows.child(name).rest() } : undefined;
}

export function readRequirements(source: Reader): A2ARequirement[] | undefined {
  const [current, older] = ['securityRequirements', 'security'].map((key) =>
    unlessEmpty(source.items(key).map((item, index) => readRequirement(source, key, item, index))),
  );
  return current ?? older;
}

function readRequirement(source: Reader, key: string, item: unknown, index: number): A2ARequirement {
  const named = isRecord(item) && 'schemes' in item ? (item.schemes ?? {}) : item;
  if (isRecord(named)) {
    const schemes = source.adopt(named, key, index);
    const scopesOf = (name: string): string[] | undefined =>
      isRecord(schemes.peek(name)) ? schemes.child(name).texts('list') : schemes.texts(name);
    return { schemes: Object.fromEntries(schemes.names().map((name) => [name, { list: scopesOf(name) ?? [] }])) };
  }
  const names = [named].flat();
  if (names.length > 0 && names.every(isText)) {
    source.warn(key, `item ${index} is read as the names of schemes.`);
    return requiring(...names.filter((name) => !meansOpen(name)));
  }
  source.warn(key, `item ${index} cannot be read, so the agent counts as protected.`);
  return requiring(UNREADABLE);
}

export function requiring(...names: string[]): A2ARequirement {
  return { schemes: Object.fromEntries(names.map((name) => [name, { list: [] }])) };
}

export function meansOpen(name: string): boolean {
  return ['none', 'public', 'noauth', 'anonymous'].includes(foldKey(name));
}

/** The one label that sums up what callers must do. */
export function authOf({ securitySchemes = {}, securityRequirements = [] }: A2ASecurity): Auth {
  const alternatives = securityRequirements.map(({ schemes }) => Object.keys(schemes));
  // An empty alternative lets anonymous callers in.
  if (alternatives.some((names) => names.length === 0)) return 'none';
  const labelOf = (name: string): Auth =>
    SCHEMES.find(({ wrapper }) => securitySchemes[name]?.[wrapper])?.auth ?? 'custom';
  return oneLabel(alternatives.flat().map(labelOf));
}

export function oneLabel(labels: Auth[]): Auth {
  return new Set(labels).size > 1 ? 'custom' : (labels[0] ?? 'none');
}

/** The requirements that a client could meet: those whose schemes are all defined. */
export function definedRequirements(
  requirements: A2ARequirement[] = [],
  { securitySchemes = {} }: A2ASecurity,
  onUndefined: () => void,
): A2ARequirement[] | undefined {
  const defined = requirements.filter(({ schemes }) =>
    Object.keys(schemes).every((name) => Object.hasOwn(securitySchemes, name)),
  );
  if (defined.length < requirements.length) onUndefined();
  return unlessEmpty(defined);
}
