import { checkWrittenCard, JsonTextError, type LocatedProblem, MAX_CARD_BYTES, parseJsonText } from '@vrai/sdk';
import { firstCardProblem } from '@vrai/sdk/internal';

export interface Verdict {
  problems: LocatedProblem[];
  /** Whether the API takes this very text. The command tidies a file before it sends it. */
  sendable: boolean;
}

export async function judgeText(text: string): Promise<Verdict> {
  try {
    return { problems: checkWrittenCard(await parseJsonText(text)).problems, sendable: isSendable(text) };
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    throw new Error(`Line ${error.line}, column ${error.column}: ${error.message}`, { cause: error });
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
