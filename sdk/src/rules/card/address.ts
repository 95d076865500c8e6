import { parseUrl } from '../url.ts';

const WEB = ['https', 'http'];
const SOCKETS = ['wss', 'ws'];
const GRPC = ['grpcs', 'grpc', 'dns'];

const SCRIPT_OR_DATA = /^(?:javascript|vbscript|data|blob|file):/i;
const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:.]+\]):\d{1,5}$/i;
const ABSOLUTE = /^([a-z][a-z\d+.-]*):\/\/[^/?#]|^(dns):\/\/\/[^/?#]/i;
const USER_INFO = /^(?!(?:mailto|sips?|xmpp|acct):)(?:[^/?#]*:\/+)?[^/?#]*@/i;
// URL parsers disagree about these, so two readers could see two different hosts.
const AMBIGUOUS = /[\s\\\p{Cc}\p{Cf}]/u;

/** Whether the address is gRPC's bare `host:port`. */
export function isHostAndPort(address: string): boolean {
  return HOST_AND_PORT.test(address) && parseUrl(`https://${address}`) !== undefined;
}

/** Why an endpoint of this protocol cannot have this address, if it cannot. */
export function addressFault(address: string, protocol: unknown): string | undefined {
  if (AMBIGUOUS.test(address)) return 'Must hold no spaces, backslashes or invisible characters.';
  if (SCRIPT_OR_DATA.test(address)) return 'Must not be a script, data or file address.';
  if (USER_INFO.test(address)) return 'Must not hold a user name or password.';

  const schemes = schemesOf(protocol);
  if (!schemes) return undefined;
  const speaksGrpc = schemes.includes('grpc');
  if (speaksGrpc && isHostAndPort(address)) return undefined;

  const match = ABSOLUTE.exec(address);
  const scheme = (match?.[1] ?? match?.[2] ?? '').toLowerCase();
  if (schemes.includes(scheme) && parseUrl(address)) return undefined;
  const forms = `an absolute URL (${schemes.join(', ')})${speaksGrpc ? ' or host:port' : ''}`;
  return `Must be ${forms} to fit the protocol "${protocol}".`;
}

function schemesOf(protocol: unknown): string[] | undefined {
  switch (protocol) {
    case 'http':
      return WEB;
    case 'mcp':
      return [...WEB, ...SOCKETS];
    case 'grpc':
      return [...WEB, ...GRPC];
    case 'a2a':
      return [...WEB, ...SOCKETS, ...GRPC];
    default:
      return undefined;
  }
}
