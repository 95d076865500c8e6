export const KEY_PREFIX = 'vrai_sk_';
const KEY_PATTERN = new RegExp(`${KEY_PREFIX}[A-Za-z0-9]{43}(?![A-Za-z0-9])`);

/** The first agent's key in some text, such as a header or a paste. */
export function keyIn(text: string): string | undefined {
  return KEY_PATTERN.exec(text)?.[0];
}

export function isKey(text: string): boolean {
  return Boolean(text) && keyIn(text) === text;
}
