import {
  A2AConversionError,
  type A2AImport,
  type CardDraft,
  cardWarnings,
  checkWrittenCard,
  fromA2A,
  JsonTextError,
  MAX_CARD_BYTES,
  parseJsonText,
} from '@vrai/sdk';
import { firstCardProblem } from '@vrai/sdk/internal';

export interface Finding {
  line: number;
  path?: string;
  message: string;
}

export type Verdict =
  | { kind: 'invalid'; problems: Finding[] }
  | { kind: 'a2a'; converted: A2AImport }
  /** `sendable` is whether the API takes this very text. The command tidies a file before it sends it. */
  | { kind: 'valid'; warnings: Finding[]; sendable: boolean };

export async function judgeText(text: string): Promise<Verdict> {
  try {
    const written = await parseJsonText(text);
    const { card, problems } = checkWrittenCard(written);
    // An A2A card has skills where an Agent Card has capabilities.
    const asA2A = problems.some(({ path }) => path === 'skills') && judgeAsA2A(written.value);
    if (problems.length > 0) return asA2A || { kind: 'invalid', problems };
    const warnings = cardWarnings(card as CardDraft).map((one) => ({ ...one, line: written.lineOf(one.path) }));
    return { kind: 'valid', warnings, sendable: isSendable(text) };
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    return { kind: 'invalid', problems: [{ line: error.line, message: `Column ${error.column}: ${error.message}` }] };
  }
}

function judgeAsA2A(value: unknown): Verdict | undefined {
  try {
    return { kind: 'a2a', converted: fromA2A(value) };
  } catch (error) {
    if (!(error instanceof A2AConversionError)) throw error;
    if (error.code === 'not_an_a2a_card') return undefined;
    const message = `This looks like an A2A card, but it cannot be converted. ${error.message}`;
    return { kind: 'invalid', problems: [{ line: 1, message }] };
  }
}

function isSendable(text: string): boolean {
  const bytes = new TextEncoder().encode(text);
  try {
    // Decoding drops a byte order mark, here as in the server.
    return bytes.length <= MAX_CARD_BYTES && !firstCardProblem(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return false;
  }
}
