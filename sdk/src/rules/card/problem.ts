import { cardSchemaKeys } from '../../generated/card-validator.ts';
import { formatPath, type Segment } from '../field-path.ts';

export interface CardProblem {
  /** Exactly where the problem is. It may hold the card's own keys, so it is untrusted text. */
  path: string;
  code: 'unknown_field' | 'invalid_field' | 'credential_in_card' | 'body_too_large';
  /** The place as the API reports it: documented key names and indexes only. */
  field: string;
  message: string;
}

const ROOT = 'body';

/** Keys whose value is the publisher's description of a message, usually a JSON Schema. */
export function holdsSchema(key: Segment): boolean {
  return key === 'inputs' || key === 'outputs' || key === 'inputSchema' || key === 'outputSchema';
}

export function problemAt(
  segments: readonly Segment[],
  code: CardProblem['code'],
  message: string,
  fieldSegments: readonly Segment[] = segments,
): CardProblem {
  return { path: formatPath(segments, ROOT), code, field: cardField(fieldSegments), message };
}

/** A place in a card as the API reports it. */
export function cardField(segments: readonly Segment[]): string {
  return formatPath(documentedPart(segments), ROOT);
}

/** Inside a free-form object even a familiar name is the publisher's own, so the path stops. */
function documentedPart(segments: readonly Segment[]): readonly Segment[] {
  const end = segments.findIndex((segment, index) => {
    const parent = segments[index - 1] ?? ROOT;
    if (holdsSchema(parent) || parent === 'extensions') return true;
    if (typeof segment === 'number') return false;
    // The items of both of identity's arrays are free-form.
    return !cardSchemaKeys.has(segment) || (segments[0] === 'identity' && index > 1);
  });
  return end === -1 ? segments : segments.slice(0, end);
}
