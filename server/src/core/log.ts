import { inspect } from 'node:util';
import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** One JSON line an event. Callers pass ids and codes only: never a header, a body or an address. */
export function createLog(level: Settings['VRAI_LOG_LEVEL'], stream?: DestinationStream): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.epochTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
    },
    // Buffered, so that a slow reader of the log never holds up a request.
    stream ?? destination({ sync: false, minLength: 8192, maxLength: 16_000_000, periodicFlush: 200 }),
  );
}

/** For a person who watches: the same events, as plain lines. */
export const TERMINAL: DestinationStream = {
  write(line) {
    const { time, level, msg, ...fields } = JSON.parse(line);
    const details = Object.entries(fields).map(
      ([name, value]) => `${name}=${typeof value === 'object' ? inspect(value) : value}`,
    );
    console.log(
      [new Date(time).toTimeString().slice(0, 8), level === 'info' ? msg : `${level}: ${msg}`, ...details].join(' '),
    );
  },
};

/** Prisma quotes a call's arguments in its messages, and ends with the cause; the stack shows the call. */
function describeError(error: Error & { code?: string; cause?: { originalCode?: string; table?: string } }): object {
  return {
    name: error.name,
    code: error.code ?? error.cause?.originalCode,
    table: error.cause?.table,
    message: String(error.message).trim().split('\n').at(-1),
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .map((line) => line.trim()),
  };
}
