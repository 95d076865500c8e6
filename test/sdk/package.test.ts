import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { softwareCard } from '../support/cards.ts';
import { openVrai, secretOf } from '../support/index.ts';
import { blocksOf, inRepo, newMachine } from './support/machine.ts';

const project = mkdtempSync(join(tmpdir(), 'vrai-packed-'));
const modules = join(project, 'node_modules');
let vrai;

/** What `npm install` of the tarball would leave, with the checkout's copies of the dependencies that it declares. */
function installPackedSdk() {
  const installed = join(modules, '@vrai/sdk');
  mkdirSync(installed, { recursive: true });
  const pack = ['pack', '--silent', '--ignore-scripts', '--no-update-notifier', '--pack-destination', project];
  const tarball = execFileSync('npm', pack, { cwd: inRepo('sdk'), encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', join(project, tarball), '-C', installed, '--strip-components=1']);
  const { dependencies, bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const lookIn = createRequire(inRepo('sdk/package.json')).resolve.paths('any');
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(lookIn.map((folder) => join(folder, name)).find(existsSync), join(modules, name));
  }
  mkdirSync(join(modules, '.bin'));
  symlinkSync(join(installed, bin.vrai), join(modules, '.bin/vrai'));
}

beforeAll(async () => {
  installPackedSdk();
  vrai = await openVrai({ start: 'real' });
  const translator = await vrai.claimed('harbor-translator');
  await translator.api.publishCard(softwareCard());
  await translator.checkIn();
});
afterAll(async () => {
  await vrai.close();
  rmSync(project, { recursive: true });
});

function newProject() {
  const machine = newMachine(vrai.url);
  symlinkSync(modules, machine.path('node_modules'));
  machine.write('.npmrc', 'offline=true\nyes=false\nupdate-notifier=false\n');
  return machine;
}

const samplesOf = (page) => blocksOf(readFileSync(inRepo(page), 'utf8')).filter(({ language }) => language !== 'text');

function startSample(machine, { language, code }) {
  if (language === 'sh') return machine.startShell(code);
  const file = language === 'cjs' ? 'sample.cjs' : 'sample.mjs';
  machine.write(file, code);
  return machine.start('node', [file]);
}

async function claimAsOwner({ printed }) {
  const [link] = await printed(/http\S+\/claim#\S+(?=\n)/);
  await vrai.claim({ secret: secretOf(link) });
}

describe('the samples run as written', () => {
  const [quickStart, ...readme] = samplesOf('sdk/README.md');

  test('the quick start registers, is claimed and keeps running', async () => {
    const running = startSample(newProject(), quickStart);
    await claimAsOwner(running);
    expect(await running.printed(/Claimed: http\S+\/a\/tide-reader/)).not.toBeNull();
    expect(await vrai.anyone.getScore('tide-reader')).toMatchObject({ online: true });
    expect(running.child.exitCode).toBeNull();
  });

  const OUTPUTS = [
    /Registered[\s\S]*Checked in/,
    /harbor-translator 200\n.*\n<untrusted-/,
    /404 not_found/,
    /\d claimed agents/,
    /on the first page[\s\S]*harbor-translator[\s\S]*max-age=60/,
    /Wait 20 minutes/,
    /Checked in with 0 notices/,
  ];
  test.each([...readme, ...samplesOf('docs/sdk.md')].map((sample, index) => [OUTPUTS[index], sample]))(
    'the one that prints %s',
    async (output, sample) => {
      const result = await startSample(newProject(), sample).done;
      expect(result).toEqual({ code: 0, stdout: expect.stringMatching(output), stderr: '' });
    },
  );

  test('those of the pages on the command and on scheduling', async () => {
    const machine = newProject();
    const [agent, ...others] = samplesOf('docs/command.md');
    const first = startSample(machine, agent);
    await claimAsOwner(first);
    const results = [await first.done];
    for (const sample of [...others, ...samplesOf('docs/scheduling.md')]) {
      results.push(await startSample(machine, sample).done);
    }
    expect(results).toMatchObject(
      [
        /is claimed[\s\S]*owner#[\s\S]*A new key/,
        /is valid[\s\S]*revision 1[\s\S]*Wrote imported.json/,
        /harbor-translator +chosen[\s\S]*score matches[\s\S]*valid attestation[\s\S]*valid identity token/,
        /is now in[\s\S]*is already in/,
        /^$/,
      ].map((output) => ({ code: 0, stdout: expect.stringMatching(output) })),
    );

    vrai.clock.advance(1200);
    machine.write(machine.fileOf('dock-keeper', 'next-check-in'), '1');
    expect(await machine.runCrontab()).toMatchObject({ code: 0 });
    expect(machine.dueOf('dock-keeper')).toBeGreaterThan(Date.now() / 1000);
  });
});

describe('the package', () => {
  async function bundle(source) {
    const machine = newProject();
    machine.write('entry.js', source);
    const lib = { entry: machine.path('entry.js'), formats: ['iife'], name: 'app' };
    const [{ output }] = await build({
      root: machine.home,
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    });
    return output[0].code;
  }

  test('bundles its client for a browser in under 15 KB', async () => {
    expect(gzipSync(await bundle("export { Vrai } from '@vrai/sdk';")).length).toBeLessThan(15_000);
  });

  test("runs its main entry with the web's globals alone", async () => {
    const web = {
      fetch,
      Request,
      Response,
      Headers,
      FormData,
      URL,
      URLSearchParams,
      AbortSignal,
      TextEncoder,
      TextDecoder,
      crypto,
    };
    const sdk = runInNewContext(`${await bundle("export * from '@vrai/sdk';")}; app`, web);
    const { untrusted_card: card } = await new sdk.Vrai({ baseUrl: vrai.url }).getCard('harbor-translator');
    expect(sdk.validateCard(card).valid).toBe(true);
  });

  test('gives import and require the same classes', async () => {
    const script =
      "import('@vrai/sdk').then((sdk) => console.log(sdk.VraiError === require('@vrai/sdk/node').VraiError))";
    expect(await newProject().start('node', ['-e', script]).done).toMatchObject({ code: 0, stdout: 'true\n' });
  });

  test('has types that narrow errors and mark untrusted text', async () => {
    const machine = newProject();
    machine.write(
      'use.mts',
      `import { fenceUntrusted, isVraiError, type UntrustedText, Vrai } from '@vrai/sdk/node';
      const text: UntrustedText | null = (await new Vrai().getAgent('a')).untrusted_description;
      fenceUntrusted(text);
      // @ts-expect-error
      const forged: UntrustedText = 'mine';
      // @ts-expect-error
      new Vrai().register({ handle: 'a', runtime: 'steam' });
      export function waitOf(error: unknown): number {
        if (isVraiError(error, 'rate_limited')) return error.retryAfterS;
        if (isVraiError(error) && error.code === 'invalid_field') return error.field.length;
        // @ts-expect-error
        return isVraiError(error, 'not_found') ? error.retryAfterS : 0;
      }`,
    );
    const options = '--strict --noEmit --module nodenext --target es2022 --skipDefaultLibCheck use.mts'.split(' ');
    const result = await machine.start('node', [inRepo('node_modules/typescript/bin/tsc'), ...options]).done;
    expect(result).toMatchObject({ code: 0, stdout: '' });
  });
});
