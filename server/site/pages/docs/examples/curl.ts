import { type Call, Expression } from './call.ts';
import { literal, type Notation } from './literal.ts';

/** JSON inside a here-document, where the shell expands variables. */
const JSON_IN_SHELL: Notation = {
  key: (name) => JSON_IN_SHELL.text(name),
  text: (value) => JSON.stringify(value).replaceAll(/[$`\\]/g, '\\$&'),
  expression: ({ shell }) => `"${shell}"`,
};

const inAddress = (value: unknown): string =>
  value instanceof Expression ? value.shell : encodeURIComponent(String(value));

export function curlExample({ origin, endpoint, bearer, cookies, path, query, body }: Call): string {
  const { method, status, responses } = endpoint;
  const route = endpoint.path.replaceAll(/{(\w+)}/g, (_, name) => inAddress(path[name]));
  const search = Object.entries(query).map(([name, value]) => `${name}=${inAddress(value)}`);
  const lines = [
    `curl ${method === 'GET' ? '' : `-X ${method} `}"${origin}${route}${search.length > 0 ? '?' : ''}${search.join('&')}"`,
    // Without a body, the status and the headers are all there is to see.
    !responses[status]?.content && '-i',
    responses[status]?.content?.['image/png'] && '-O',
    bearer && `-H "Authorization: Bearer $${bearer.variable}"`,
    cookies && '-b cookies.txt -c cookies.txt',
    cookies && method !== 'GET' && `-H "Origin: ${origin}"`,
    body && '-H "Content-Type: application/json"',
    body && `-d @- <<END\n${literal(body, JSON_IN_SHELL)}\nEND`,
  ];
  return lines.filter(Boolean).join(' \\\n  ');
}
