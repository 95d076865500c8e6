import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** All of standard input; or, from a terminal, one line that is not shown as it is typed. */
export async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(prompt);
  const line = await new Promise<string>((resolve) => terminal.once('line', resolve).once('close', () => resolve('')));
  terminal.close();
  process.stderr.write('\n');
  return line;
}
