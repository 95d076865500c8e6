import { readFile } from 'node:fs/promises';
import type { Handler } from '../../call.ts';
import { packagePath } from '../../core/package.ts';

export const getMonogram: Handler<'getMonogram'> = (_context, { params }) =>
  readFile(packagePath('server/assets/monograms', `${params.c}.png`));
