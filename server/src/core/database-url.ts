export const LEFT_TO_THE_DRIVER = ['host', 'port', 'user', 'password', 'options', 'application_name'];
const KNOWN = [
  ...LEFT_TO_THE_DRIVER,
  ...['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation', 'uselibpqcompat', 'channel_binding'],
  ...['connect_timeout', 'schema', 'connection_limit', 'pgbouncer'],
];

/** Hosts add parameters of their own to the URLs that they hand out, so these are reported and not refused. */
export function unknownParameters(url: string): string[] {
  return [...splitDatabaseUrl(url)[1].keys()].filter((name) => /^\w+$/.test(name) && !KNOWN.includes(name));
}

/** As text, since `URL` refuses some of PostgreSQL's forms. */
export function splitDatabaseUrl(url: string): [address: string, parameters: URLSearchParams] {
  const [address = '', ...query] = url.split('?');
  return [address, new URLSearchParams(query.join('?'))];
}
