import { Resolver } from 'node:dns';
import { resolve } from 'node:path';
import { proxiesIn, proxyUrl } from '@vrai/sdk/internal';
import proxyAddr from 'proxy-addr';
import * as z from 'zod';
import { unknownParameters } from './database-url.ts';
import { StartError } from './start-error.ts';

export type Environment = Record<string, string | undefined>;

/** A refinement that passes when the code that will use the value accepts it. */
function accepted<Value>(use: (value: Value) => unknown): (value: Value) => boolean {
  return (value) => {
    try {
      use(value);
      return true;
    } catch {
      return false;
    }
  };
}

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const count = z.coerce.number().int().positive().describe('a whole number above 0');
const httpUrl = z.url({ protocol: /^https?$/ }).describe('an http or https URL');
const proxy = z.string().refine(accepted(proxyUrl)).describe('an http or https URL');
const secret = z
  .string()
  .regex(/^[!-~]{32,}$/)
  .describe('32 or more characters without spaces');

const fields = {
  PORT: z.coerce.number().int().min(0).max(65_535).describe('a port number').default(8787),
  HOST: z.string().default('127.0.0.1'),
  VRAI_PUBLIC_URL: httpUrl
    .regex(/^https?:\/\/[^/?#@]+\/?$/i)
    .transform((url) => new URL(url).origin)
    .describe('an origin with no path, such as https://vrai.example.com')
    .optional(),
  VRAI_DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('data'),
  VRAI_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .describe('a postgresql:// URL')
    .optional(),
  VRAI_SECRET: secret.optional(),
  VRAI_OPERATOR_TOKEN: secret.optional(),
  VRAI_ACCESS: z.enum(['public', 'private']).describe('public or private').default('public'),
  VRAI_OIDC_ISSUER: httpUrl
    .regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1])[:/])/)
    .describe("the provider's https URL; http is for this machine alone")
    .optional(),
  VRAI_OIDC_CLIENT_ID: z.string().optional(),
  VRAI_OIDC_CLIENT_SECRET: z.string().optional(),
  VRAI_OIDC_GROUPS_CLAIM: z.string().default('groups'),
  VRAI_OIDC_OPERATOR_GROUP: z.string().optional(),
  VRAI_CLAIM_METHOD: z.enum(['x', 'operator']).describe('x or operator').default('x'),
  VRAI_X_OEMBED_URL: httpUrl.default('https://publish.x.com/oembed'),
  VRAI_AGENTS_PER_OWNER: count.default(5),
  VRAI_LIMIT_SCALE: z.coerce.number().positive().describe('a number above 0').default(1),
  VRAI_TRUSTED_PROXIES: list
    .refine(accepted(proxyAddr.compile))
    .describe('addresses or CIDR ranges with commas between, or "loopback"')
    .default([]),
  VRAI_DAILY_REQUEST_LIMIT: count.optional(),
  VRAI_AUDIT_FAMILIES: list.describe('family names with commas between, "all" or "none"').default(['all']),
  VRAI_GITHUB_CLIENT_ID: z.string().optional(),
  VRAI_GITHUB_CLIENT_SECRET: z.string().optional(),
  VRAI_GITHUB_URL: httpUrl.default('https://github.com'),
  VRAI_GITHUB_API_URL: httpUrl.default('https://api.github.com'),
  VRAI_DNS_SERVERS: list
    .refine(accepted((servers: string[]) => new Resolver().setServers(servers)))
    .describe('IP addresses, each with an optional port, with commas between')
    .default([]),
  VRAI_CHAIN_RPC_URL: httpUrl.optional(),
  VRAI_CHAIN_ID: count.default(4663),
  VRAI_ERC8004_REGISTRY: z
    .string()
    .regex(/^0x[0-9a-fA-F]{40}$/)
    .describe('a contract address')
    .default('0x8004A169FB4a3325136EB29fA0ceB6D2e539a432'),
  VRAI_ALLOW_INTERNAL_WEBHOOKS: z.stringbool().describe('true or false').default(false),
  VRAI_ALLOWED_INTERNAL_HOSTS: list
    .transform((hosts) => hosts.map((host) => host.toLowerCase()))
    .refine((hosts) => hosts.every((host) => /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/.test(host)))
    .describe('host names or IP addresses, each with an optional port, with commas between')
    .default([]),
  VRAI_SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./ })
    .describe('an smtp:// or smtps:// URL')
    .optional(),
  VRAI_SMTP_FROM: z
    .string()
    .regex(/^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/)
    .describe('an email address, or a name and an address such as Vrai <vrai@example.com>')
    .optional(),
  HTTPS_PROXY: proxy.optional(),
  HTTP_PROXY: proxy.optional(),
  NO_PROXY: z.string().optional(),
  VRAI_LOG_LEVEL: z.enum(['info', 'warn', 'error', 'silent']).describe('info, warn, error or silent').default('info'),
};

/** Under the names that people set them by, so that one search finds a setting's every use. */
export type Settings = z.infer<z.ZodObject<typeof fields>>;

export function readSettings(environment: Environment): Settings {
  const variables: Environment = { ...environment, ...proxiesIn(environment) };
  // A compose file or a unit file turns an unset variable into an empty one.
  const given = Object.keys(fields).map((name) => [name, variables[name]?.trim() || undefined]);
  const { data: settings, error } = z.object(fields).safeParse(Object.fromEntries(given));
  const problems = error ? error.issues.map(({ path }) => badValue(path[0] as keyof Settings)) : missing(settings);
  if (!settings || problems.length > 0) throw new StartError([...new Set(problems)].join('\n'));
  return settings;
}

/** Probably typing mistakes. The SDK's own may well share a shell with the server. */
export function unknownSettings(environment: Environment): string[] {
  const names = Object.keys(environment).filter(
    (name) => /^VRAI_(?!(URL|HOME|HANDLE|API_KEY|TOKEN)$)/.test(name) && !(name in fields),
  );
  const parameters = unknownParameters(environment.VRAI_DATABASE_URL ?? '');
  return [...names, ...parameters.map((name) => `${name} in VRAI_DATABASE_URL`)];
}

/** The value itself is never shown, since several settings are secrets. */
function badValue(name: keyof Settings): string {
  return `${name} must be ${(fields[name].unwrap() as z.ZodType).description}.`;
}

function missing(settings: Settings): string[] {
  const needs: [needed: keyof Settings, when: unknown, because: string][] = [
    ['VRAI_SECRET', settings.VRAI_DATABASE_URL, 'VRAI_DATABASE_URL, so that every instance has the same one'],
    ['VRAI_OPERATOR_TOKEN', settings.VRAI_DATABASE_URL, 'VRAI_DATABASE_URL, so that every instance has the same one'],
    [
      'VRAI_TRUSTED_PROXIES',
      settings.VRAI_PUBLIC_URL?.startsWith('https:'),
      'an https VRAI_PUBLIC_URL, which means a proxy',
    ],
    ['VRAI_OIDC_CLIENT_ID', settings.VRAI_OIDC_ISSUER, 'VRAI_OIDC_ISSUER'],
    ['VRAI_OIDC_ISSUER', settings.VRAI_OIDC_CLIENT_ID, 'VRAI_OIDC_CLIENT_ID'],
    ['VRAI_GITHUB_CLIENT_SECRET', settings.VRAI_GITHUB_CLIENT_ID, 'VRAI_GITHUB_CLIENT_ID'],
    ['VRAI_GITHUB_CLIENT_ID', settings.VRAI_GITHUB_CLIENT_SECRET, 'VRAI_GITHUB_CLIENT_SECRET'],
  ];
  return needs
    .filter(([name, when]) => when && String(settings[name] ?? '') === '')
    .map(([name, , because]) => `${name} is required with ${because}.`);
}
