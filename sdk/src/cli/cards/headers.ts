import { readTextFile } from '../json-file.ts';
import { holdsSecret } from '../options.ts';

const HEADER = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][ -~]*)$/;
/** A shorter value could be an ordinary word of the card. */
const SHORTEST_SECRET = 8;

/** The headers of `--header`: each is `Name: value`, or `@file` with one on each line. No error quotes them. */
export async function readHeaders(options: string[] = []): Promise<Headers> {
  const texts = await Promise.all(options.map((one) => (one.startsWith('@') ? readTextFile(one.slice(1)) : one)));
  const headers = new Headers();
  for (const line of texts.flatMap((text) => text.trim().split(/\s*[\r\n]\s*/))) {
    if (holdsSecret(line)) {
      throw new TypeError('A header holds a Vrai key, which is sent to Vrai alone.');
    }
    const [, name, value] = HEADER.exec(line) ?? [];
    if (!name || !value) throw new TypeError('Write each header as "Name: value", in ASCII.');
    headers.append(name, value);
  }
  return headers;
}

/** Whether a server has repeated one of the headers, with or without a scheme such as "Bearer". */
export function repeatsHeader(text: string, headers: Headers): boolean {
  const secrets = [...headers.values()].map((value) => value.replace(/^\w+ +/, ''));
  return secrets.some((secret) => secret.length >= SHORTEST_SECRET && text.includes(secret));
}
