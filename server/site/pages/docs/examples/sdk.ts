import { type Call, Expression, variable } from './call.ts';
import { literal, type Notation } from './literal.ts';

const JAVASCRIPT: Notation = {
  key: (name) => (/^[a-z_]\w*$/i.test(name) ? name : JAVASCRIPT.text(name)),
  text: (value) => `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`,
  expression: ({ script }) => String(script),
};

const COOKIE_LINES = {
  session: ['// What follows the # in a sign-in link.', 'await vrai.signInWithLink({ secret: process.env.SECRET });'],
  flow: ['// Use one client for every step of a sign-in: it keeps the cookie.'],
};

const isFilledIn = (value: unknown): boolean => value instanceof Expression && !value.script;

export function sdkExample({ origin, endpoint, bearer, cookies, path, query, body }: Call): string {
  const options = { baseUrl: origin, ...(bearer && { [bearer.option]: variable(bearer.variable) }) };
  // A method takes the path's values, then the body, then the query.
  const values = [
    ...Object.values(path),
    ...(body && !Object.values(body).some(isFilledIn) ? [body] : []),
    ...(Object.keys(query).length > 0 ? [query] : []),
  ];
  const call = `vrai.${endpoint.operationId}(${values.map((value) => literal(value, JAVASCRIPT)).join(', ')})`;
  return [
    "import { Vrai } from '@vrai/sdk';\n",
    `const vrai = new Vrai(${literal(options, JAVASCRIPT)});`,
    ...(cookies && endpoint.status !== '302' ? COOKIE_LINES[cookies] : []),
    statement(call, endpoint.status),
  ].join('\n');
}

function statement(call: string, status: string): string {
  if (status === '302')
    return `// This sends nothing. It gives the address for a browser to open.\nconsole.log(${call});`;
  return status === '204' ? `await ${call};` : `const answer = await ${call};\nconsole.log(answer);`;
}
