import { DAY_S, HOUR_S, SKILL_VERSION, toTimestamp } from '@vrai/sdk';
import { bodyOf, type Contract, type Endpoint, nameOf, resolve, type Schema } from '../contract.ts';
import { BEARERS, type Bearer, schemesOf } from '../credentials.tsx';
import { SAMPLE_CARD } from '../sample-card.ts';

/** A value that is only known when the example runs. */
export class Expression {
  readonly shell: string;
  /** Undefined where the SDK fills it in. */
  readonly script: string | undefined;

  constructor(shell: string, script?: string) {
    this.shell = shell;
    this.script = script;
  }
}

/** One request, from which both examples are written. */
export interface Call {
  origin: string;
  endpoint: Endpoint;
  bearer?: Bearer;
  /** The cookies that it uses: a session that it needs, or only those of a sign-in under way. */
  cookies?: 'session' | 'flow';
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body?: Record<string, unknown>;
}

export interface Setting {
  contract: Contract;
  origin: string;
  isPrivate: boolean;
  now: number;
}

/** With the contract's fixed values, a check-in that is run every hour would count once a day. */
const CHECK_IN = {
  skill_version: new Expression(SKILL_VERSION),
  sent_at: new Expression('$(date -u +%Y-%m-%dT%H:%M:%SZ)'),
  idempotency_key: new Expression('check-in-$(date +%s)'),
};

export function variable(name: string): Expression {
  return new Expression(`$${name.toUpperCase()}`, `process.env.${name.toUpperCase()}`);
}

export function exampleCall(endpoint: Endpoint, setting: Setting): Call {
  const { contract, origin, isPrivate } = setting;
  const schemes = schemesOf(endpoint, isPrivate);
  const bearer = schemes.map((scheme) => BEARERS[scheme]).find(Boolean);
  const cookies = callersCookies(schemes);
  const valuesIn = (place: string): Record<string, unknown> =>
    Object.fromEntries(
      endpoint.parameters
        .filter((one) => one.in === place && (one.required || one.example !== undefined))
        .map(({ name, example, schema }) => [name, example ?? sample(contract, name, schema)]),
    );
  return {
    origin,
    endpoint,
    bearer,
    cookies: bearer ? undefined : cookies,
    path: valuesIn('path'),
    query: valuesIn('query'),
    body: exampleBody(endpoint, setting),
  };
}

function callersCookies(schemes: string[]): Call['cookies'] {
  if (!schemes.some(Boolean)) return undefined;
  return schemes.every((scheme) => scheme.endsWith('Session')) ? 'session' : 'flow';
}

function exampleBody(endpoint: Endpoint, { contract, now }: Setting): Call['body'] {
  const schema = bodyOf(endpoint);
  const fields = schema && resolve(contract, schema).properties;
  if (!fields) return undefined;
  if (endpoint.operationId === 'checkIn') return CHECK_IN;
  const body = { ...(sample(contract, 'body', schema) as Record<string, unknown>) };
  // A time that a request names has to lie ahead, and each after the one before.
  const times = Object.keys(body).filter((name) => resolve(contract, fields[name] ?? {}).format === 'date-time');
  for (const [index, name] of times.entries()) body[name] = toTimestamp(now + DAY_S + index * HOUR_S);
  return body;
}

/** The contract's example, or else the least that is allowed. What only the reader can know becomes a variable. */
function sample(contract: Contract, name: string, given: Schema): unknown {
  const type = nameOf(given.$ref ?? '');
  if (type === 'AgentCard') return SAMPLE_CARD;
  if (type.endsWith('Id')) return variable(name);
  const schema = { ...resolve(contract, given), ...given };
  const stated = schema.examples?.[0] ?? schema.const ?? schema.enum?.[0] ?? schema.default ?? schema.minimum;
  if (stated !== undefined) return stated;
  const [choice] = schema.oneOf ?? schema.anyOf ?? [];
  if (choice && !schema.properties) return sample(contract, name, choice);
  if (schema.items) return [sample(contract, name, schema.items)];
  if (schema.type === 'boolean') return true;
  if (schema.type !== 'object') return variable(name);
  const required = schema.required ?? [];
  return Object.fromEntries(required.map((key) => [key, sample(contract, key, schema.properties?.[key] ?? {})]));
}
