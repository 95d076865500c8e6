import { INTERNAL_ERROR, INVALID_PARAMS, METHOD_NOT_FOUND, ProtocolErrorCode } from '@modelcontextprotocol/server';

const MESSAGES: Record<number, string> = {
  [METHOD_NOT_FOUND]: 'This server has no such method. It offers tools only.',
  [INVALID_PARAMS]: 'The parameters do not fit the method, or name no tool of this server. See tools/list.',
  [INTERNAL_ERROR]: 'Something went wrong in Vrai.',
  [ProtocolErrorCode.UnsupportedProtocolVersion]: 'Unsupported protocol version.',
};
const OTHERWISE =
  'Send one JSON-RPC message of a supported MCP revision, with headers that agree with it, ' +
  'and accept both application/json and text/event-stream.';

interface Answer {
  id?: unknown;
  error?: { code: number; data?: { supported?: string[]; requested?: string } };
}

export function errorAnswer(id: unknown, code: number, data?: object): object {
  return { jsonrpc: '2.0', id, error: { code, message: MESSAGES[code] ?? OTHERWISE, data } };
}

/** The library's errors quote what the caller sent. Vrai's never do, so that no text can borrow its voice. */
export function withFixedError(answer: Answer): object {
  if (!answer.error) return answer;
  const { supported, requested = '' } = answer.error.data ?? {};
  // A client needs these two to settle on a revision.
  const versions = supported && { supported, requested: /^\d{4}-\d\d-\d\d$/.test(requested) ? requested : 'unknown' };
  return errorAnswer(answer.id, answer.error.code, versions);
}
