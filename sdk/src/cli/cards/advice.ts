import type { CardWarning } from '../../rules/card/index.ts';

/** A warning about a card, with the command's own remedy where it has one. */
export function warningLine({ path, code, message }: CardWarning): string {
  return `${path}: ${message}${code === 'not_listed' ? ' Publish with --live to list it.' : ''}`;
}
