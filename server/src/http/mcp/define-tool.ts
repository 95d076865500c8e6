import type { Tool as Listing } from '@modelcontextprotocol/server';
import type { CardRecord, Vrai } from '@vrai/sdk';
import { withText } from '@vrai/sdk/internal';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { check } from '../input.ts';
import { isUntrusted, objectOf, parametersOf, type Schema } from './schemas.ts';

const ajv = new Ajv2020({ validateSchema: false });
const TEXT: Schema = { ...parametersOf('/cards').text, default: 'none' };

interface Definition<Input> {
  name: string;
  title: string;
  description: string;
  input: Record<string, Schema>;
  required: string[];
  output: Schema;
  run(client: Vrai, input: Input): Promise<object>;
}

export interface Tool {
  listing: Listing;
  /** Gives the result as JSON. */
  call(client: Vrai, input: Record<string, unknown>): Promise<string>;
}

/** A read-only tool that checks its arguments as the API does, and withholds what agents wrote unless asked. */
export function defineTool<Input>({ input, required, output, run, ...about }: Definition<Input>): Tool {
  const inputSchema = objectOf({ ...input, text: TEXT }, required);
  const validate = ajv.compile(inputSchema);
  return {
    listing: {
      ...about,
      inputSchema: inputSchema as Listing['inputSchema'],
      outputSchema: output,
      annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    async call(client, given) {
      check(validate, given, 'arguments');
      const result = await run(client, given as Input);
      return JSON.stringify(result, given.text === 'full' ? undefined : withholding(given.text === 'summary'));
    },
  };
}

function withholding(summarize: boolean): (key: string, value: unknown) => unknown {
  return (key, value) => {
    if (isUntrusted(key)) return summarize && key === 'untrusted_summary' ? value : undefined;
    return summarize && (value as CardRecord | null)?.untrusted_card ? withText(value as CardRecord, 'summary') : value;
  };
}
