import { isRecord, type JsonRecord } from '../rules/json.ts';
import type { SkillDetails } from './details.ts';
import { isText, type Reader } from './reader.ts';
import {
  type Auth,
  authOf,
  httpScheme,
  meansOpen,
  oneLabel,
  readSecurity,
  requiring,
  schemeOfType,
} from './security.ts';
import type { A2ASecurity } from './types.ts';

interface Access {
  auth: Auth;
  security: A2ASecurity;
}

/** Where cards from before 0.3, and those written by hand, say what callers must do. */
const OLDER_KEYS = [
  'authentication',
  'auth',
  'authorization',
  'authSchemes',
  'authenticationSchemes',
  'securityScheme',
  'authType',
  'authRequired',
  'requiresAuth',
  'requiresAuthentication',
];
const NAMING_KEYS = ['schemes', 'methods', 'type', 'scheme', 'method'];
const HEADER_KEYS = ['apiKeyHeader', 'headerName', 'header'];

/** What callers must do. Only a card that is silent, or plainly open, gets "none". */
export function importAuth(source: Reader, skills: SkillDetails[]): Access {
  const security = readSecurity(source);
  const { securitySchemes = {}, securityRequirements } = security;
  if (securityRequirements) {
    const names = securityRequirements.flatMap(({ schemes }) => Object.keys(schemes));
    if (names.some((name) => !Object.hasOwn(securitySchemes, name))) {
      source.warn('securitySchemes', 'a scheme is required but not defined here, so no export can name it.');
    }
    return { auth: authOf(security), security };
  }

  const older = OLDER_KEYS.filter((key) => source.has(key)).map((key) => readOlder(source, key, security));
  const stated = older.find(({ auth }) => auth !== 'none') ?? older[0];
  if (stated && stated.auth !== 'none') return stated;

  const ofSkills = skills.map((skill) => authOf({ securitySchemes, ...skill }));
  if (!ofSkills.includes('none')) {
    source.warn('skills', 'each of them requires security, so the agent counts as protected.');
    return { auth: oneLabel(ofSkills), security };
  }
  if (stated) return stated;

  const given = source.peek('securitySchemes') ?? {};
  if (typeof given !== 'object' || Object.keys(given).length > Object.keys(securitySchemes).length) {
    source.warn('securitySchemes', 'not all of them can be read, so the agent counts as protected.');
    return { auth: 'custom', security };
  }
  if (security.securitySchemes) source.warn('securitySchemes', 'none of them is required, so the auth type is "none".');
  return { auth: 'none', security };
}

function readOlder(source: Reader, key: string, security: A2ASecurity): Access {
  const given = source.raw(key);
  const names = namesIn(given);
  const isOptional = isRecord(given) && given.required === false;
  const isDemanded = isRecord(given) && given.required === true;
  const isOpen = isOptional || (!isDemanded && (names.length === 0 || names.some(meansOpen)));
  const defined = new Map(Object.entries(security.securitySchemes ?? {}));
  const labels = names.map((name) =>
    defined.has(name)
      ? authOf({ ...security, securityRequirements: [requiring(name)] })
      : (schemeOfType(name)?.auth ?? 'custom'),
  );
  const auth = isOpen ? 'none' : oneLabel(labels.length > 0 ? labels : ['custom']);
  source.warn(key, `not part of A2A 0.3 or 1.0, and read as the auth type "${auth}".`);
  if (isOpen) return { auth, security };

  const schemes = names.flatMap((name) => {
    const scheme = defined.get(name) ?? httpScheme(name) ?? apiKeyScheme(name, given);
    return scheme ? [[name, scheme] as const] : [];
  });
  if (schemes.length === 0) return { auth, security };
  const rebuilt = {
    securitySchemes: { ...security.securitySchemes, ...Object.fromEntries(schemes) },
    securityRequirements: schemes.map(([name]) => requiring(name)),
  };
  return { auth, security: rebuilt };
}

/** The schemes that a value names. Anything that asks for something, without saying what, is "custom". */
function namesIn(value: unknown): string[] {
  if (isText(value)) return value.trim() ? [value.trim()] : [];
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (!isRecord(value)) return value ? ['custom'] : [];
  // In {"type": "http", "scheme": "bearer"}, the scheme says more.
  const keys = value.type === 'http' ? ['scheme', 'type'] : NAMING_KEYS;
  const named = keys.map((key) => namesIn(value[key])).find((names) => names.length > 0);
  return named ?? (Object.entries(value).some(asksSomething) ? ['custom'] : []);
}

function asksSomething([key, value]: [string, unknown]): boolean {
  return value !== null && value !== false && !NAMING_KEYS.includes(key);
}

function apiKeyScheme(name: string, details: unknown): JsonRecord | undefined {
  if (schemeOfType(name)?.auth !== 'apiKey' || !isRecord(details)) return undefined;
  const header = HEADER_KEYS.map((key) => details[key]).find(isText);
  return header && /^[\w-]+$/.test(header) ? { apiKeySecurityScheme: { location: 'header', name: header } } : undefined;
}
