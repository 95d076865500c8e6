import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT, run } from '../support/process.ts';

test('the server and its dependencies take under 100 MB of disk', async () => {
  const { files } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  const listed = await run('npm', ['ls', '--omit=dev', '--all', '--parseable', '--workspaces=false'], { cwd: ROOT });
  const dependencies = listed.stdout.split('\n').filter((path) => path.includes('node_modules'));
  expect(dependencies).toContainEqual(expect.stringMatching(/better-sqlite3$/));

  const { stdout } = await run('du', ['-skc', ...files, ...dependencies], { cwd: ROOT });
  expect(Number(/(\d+)\s+total/.exec(stdout)[1]) * 1024).toBeLessThan(100_000_000);
});
