import type { AgentCard } from '../generated/schemas.ts';
import type { JsonRecord } from '../rules/json.ts';
import { compact, type Reader, unlessEmpty } from './reader.ts';
import type { A2ARequirement, A2ASecurity } from './types.ts';

export type Auth = AgentCard['endpoints'][number]['auth'];

/** A 0.3 scheme says its `type`; a 1.0 scheme sits under a wrapper key. */
const SCHEMES = [
  { type: 'apikey', wrapper: 'apiKeySecurityScheme', auth: 'apiKey' },
  { type: 'http', wrapper: 'httpAuthSecurityScheme', auth: 'custom' },
  { type: 'oauth2', wrapper: 'oauth2SecurityScheme', auth: 'oauth' },
  { type: 'openidconnect', wrapper: 'openIdConnectSecurityScheme', auth: 'oauth' },
  { type: 'mutualtls', wrapper: 'mtlsSecurityScheme', auth: 'mTLS' },
] as const;

const FLOWS = ['authorizationCode', 'clientCredentials', 'deviceCode', 'implicit', 'password'];

/** Schemes and requirements of either A2A version, in the form of 1.0. */
export function readSecurity(source: Reader): A2ASecurity {
  const schemes = source.child('securitySchemes');
  const entries = schemes.keys().flatMap((name) => {
    const scheme = readScheme(schemes.child(name));
    return scheme ? [[name, scheme] as const] : [];
  });
  return compact({
    securitySchemes: unlessEmpty(Object.fromEntries(entries)),
    securityRequirements: readRequirements(source),
  });
}

function readScheme(scheme: Reader): JsonRecord | undefined {
  const type = scheme.text('type')?.toLowerCase();
  const known = SCHEMES.find((one) => one.type === type || scheme.has(one.wrapper));
  if (!known) {
    scheme.warn('type', 'not a scheme that A2A defines, so the scheme is left out.');
    return undefined;
  }
  const body = scheme.has(known.wrapper) ? scheme.child(known.wrapper) : scheme;
  const converted = compact({ location: body.text('in'), flows: readOneFlow(body.child('flows')) });
  return { [known.wrapper]: { ...converted, ...body.rest() } };
}

/** A2A 1.0 allows a scheme one OAuth flow. The others stay unread, and so are reported. */
function readOneFlow(flows: Reader): JsonRecord | undefined {
  const name = FLOWS.find((flow) => flows.has(flow));
  return name ? { [name]: flows.child(name).rest() } : undefined;
}

export function readRequirements(source: Reader): A2ARequirement[] | undefined {
  const current = source.children('securityRequirements').map((requirement) => {
    const schemes = requirement.has('schemes') ? requirement.child('schemes') : requirement;
    return toRequirement(schemes, (name) => schemes.child(name).texts('list'));
  });
  const older = source.children('security').map((schemes) => toRequirement(schemes, (name) => schemes.texts(name)));
  return unlessEmpty(current.length > 0 ? current : older);
}

function toRequirement(schemes: Reader, scopesOf: (name: string) => string[] | undefined): A2ARequirement {
  const entries = schemes.keys().map((name) => [name, { list: scopesOf(name) ?? [] }] as const);
  return { schemes: Object.fromEntries(entries) };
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

/** The label for the `authentication` key of cards from before 0.3. */
export function legacyAuthOf(authentication: Reader): Auth {
  const names = authentication.texts('schemes') ?? authentication.texts('type');
  // Something is asked of callers, even if it is not clear what.
  if (!names) return authentication.keys().some((key) => key !== 'schemes') ? 'custom' : 'none';
  const types = names.map((name) => name.toLowerCase().replace(/[-_ ]/g, ''));
  if (types.includes('none') || types.includes('public')) return 'none';
  return oneLabel(types.map((type) => SCHEMES.find((one) => one.type === type)?.auth ?? 'custom'));
}

function oneLabel(labels: Auth[]): Auth {
  return new Set(labels).size > 1 ? 'custom' : (labels[0] ?? 'none');
}
