import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { codeOf } from '../agent/files.ts';
import { type JsonText, JsonTextError, parseJsonText } from '../rules/json-text.ts';
import { Failure } from './failure.ts';

export interface JsonFile extends JsonText {
  name: string;
}

export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

export async function readJsonFile(path: string): Promise<JsonFile> {
  return parseJsonFile(await readTextFile(path), nameOf(path));
}

export async function parseJsonFile(text: string, name: string): Promise<JsonFile> {
  if (!text.trim()) throw new Failure('invalid_file', `${name} is empty.`);
  try {
    return { name, ...(await parseJsonText(text)) };
  } catch (error) {
    if (!(error instanceof JsonTextError)) throw error;
    throw new Failure('invalid_file', `${name}:${error.line}:${error.column}: ${error.message}`);
  }
}

export async function readTextFile(path: string): Promise<string> {
  const name = nameOf(path);
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error) => {
    const reason = codeOf(error) === 'ENOENT' ? 'there is no such file' : codeOf(error);
    throw new Failure('invalid_file', `Cannot read ${name}: ${reason}.`);
  });
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Failure('invalid_file', `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
  return new TextDecoder().decode(bytes);
}
