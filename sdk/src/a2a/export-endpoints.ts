import type { AgentCard } from '../generated/schemas.ts';
import { isHostAndPort } from '../rules/card/address.ts';
import { endpointsFor, privacyFor } from '../rules/card/endpoints.ts';
import { A2AConversionError } from './error.ts';
import { cut, LONGEST } from './fit.ts';
import { DEFAULT_BINDING, readInterfaces, standardBinding } from './interfaces.ts';
import { compact, type Reader, type Warn } from './reader.ts';
import { authOf, definedRequirements, readSecurity, requiring } from './security.ts';
import type { A2ACard, A2AInterface, A2ASecurity } from './types.ts';

type Endpoint = AgentCard['endpoints'][number] & { path: string };

export const UNDEFINED_SCHEME = 'those that name a scheme which is not in securitySchemes are left out.';

/** The interfaces and security of the A2A card. `saved` is what an import kept. */
export function exportEndpoints(
  card: AgentCard,
  saved: Reader,
  protocolVersion: string | undefined,
  warn: Warn,
): Pick<A2ACard, 'supportedInterfaces'> & A2ASecurity {
  const all = card.endpoints.map((one, index) => ({ ...one, path: `endpoints[${index}]` }));
  const endpoints = endpointsFor('a2a', all);
  const [preferred] = endpoints;
  if (!preferred) {
    const cause = 'The card has no endpoint whose protocol is "a2a", so no A2A client could call it.';
    throw new A2AConversionError('no_a2a_endpoint', cause);
  }

  for (const { path, protocol, auth, privacy } of all) {
    if (protocol !== 'a2a') {
      warn(`${path}: left out, as its protocol is not "a2a".`);
      continue;
    }
    if (auth !== preferred.auth) {
      warn(`${path}.auth: left out, as A2A has one setting for all interfaces.`);
    }
    if (privacy !== privacyFor(auth)) {
      warn(`${path}.privacy: left out, as A2A has no place for it.`);
    }
  }

  const unmatched = readInterfaces(saved);
  const supportedInterfaces = endpoints.map(
    (endpoint) => takeSaved(unmatched, endpoint) ?? newInterface(endpoint, protocolVersion, warn),
  );
  if (unmatched.length > 0) saved.warn('supportedInterfaces', 'some match no endpoint any more.');
  return { supportedInterfaces, ...exportSecurity(preferred, saved, warn) };
}

function takeSaved(saved: A2AInterface[], { url, name }: Endpoint): A2AInterface | undefined {
  const index = saved.findIndex((one) => one.url === url && cut(one.protocolBinding, LONGEST.endpointName) === name);
  return index === -1 ? undefined : saved.splice(index, 1)[0];
}

function newInterface({ url, name, path }: Endpoint, protocolVersion: string | undefined, warn: Warn): A2AInterface {
  const named = standardBinding(name);
  const protocolBinding = named ?? (isHostAndPort(url) ? 'GRPC' : DEFAULT_BINDING);
  if (!named) warn(`${path}.name: not an A2A binding, so ${protocolBinding} is assumed.`);
  if (!protocolVersion) warn(`${path}: its A2A version is not known, so 1.0 is assumed.`);
  return { url, protocolBinding, protocolVersion: protocolVersion ?? '1.0' };
}

function exportSecurity({ auth, path }: Endpoint, saved: Reader, warn: Warn): A2ASecurity {
  const security = readSecurity(saved);
  const { securitySchemes } = security;
  if (authOf(security) === auth) {
    const securityRequirements = definedRequirements(security.securityRequirements, security, () =>
      saved.warn('securityRequirements', UNDEFINED_SCHEME),
    );
    if (securityRequirements || auth === 'none') return compact({ securitySchemes, securityRequirements });
  } else if (security.securityRequirements) {
    saved.warn('securityRequirements', `left out, as they no longer match ${path}.auth.`);
  }
  if (auth === 'mTLS') {
    return {
      securitySchemes: { ...securitySchemes, mtls: { mtlsSecurityScheme: {} } },
      securityRequirements: [requiring('mtls')],
    };
  }
  if (auth !== 'none') {
    warn(
      `${path}.auth: left out, as "${auth}" needs details. Give securitySchemes and securityRequirements in metadata.extensions.a2a.`,
    );
  }
  return compact({ securitySchemes });
}
