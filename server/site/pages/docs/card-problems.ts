import { checkWrittenCard, JsonTextError, type LocatedProblem, parseJsonText } from '@vrai/sdk';

export async function problemsIn(text: string): Promise<LocatedProblem[]> {
  try {
    return checkWrittenCard(await parseJsonText(text)).problems;
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    throw new Error(`Line ${error.line}, column ${error.column}: ${error.message}`, { cause: error });
  }
}
