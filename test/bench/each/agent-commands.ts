import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIN_CHECK_IN_GAP_S, toTimestamp } from '@vrai/sdk';
import { softwareCard } from '../../support/cards.ts';
import { commandTimer } from './programs.ts';

const ENDPOINTS = [
  { name: 'JSONRPC', url: 'https://translator.example.com/a2a', protocol: 'a2a', auth: 'none', privacy: 'public' },
];

/** The `vrai` command. It needs the modules open. */
export async function timeAgentCommands({ time, stage, claimed, team: newTeam, small, large }) {
  const cwd = join(stage.env.VRAI_DATA_DIR, 'agent');
  mkdirSync(cwd, { recursive: true });
  const agent = await claimed();
  const env = { VRAI_URL: stage.url, VRAI_HOME: cwd, VRAI_HANDLE: agent.handle };
  const command = commandTimer(time, 'vrai', { cwd, env });
  const onServerTime = () => ({ NODE_OPTIONS: `--import=data:text/javascript,Date.now=()=>${stage.now()}` });
  let count = 0;

  const oneFetch = `fetch('${stage.url}/healthz').then((r) => r.text())`;
  await time('node with one fetch, to compare', () => execFileSync(process.execPath, ['-e', oneFetch], { env }));
  await command('register', () => [`by-command-${++count}`], { env: { VRAI_HANDLE: undefined } });
  await command('set-key', [agent.handle], { input: agent.key });
  await command('check-in', () => stage.advance(MIN_CHECK_IN_GAP_S).then(() => []), { runs: 21 });
  await command('run, until it has started', [], { stopAt: /Checking in as/ });
  await command('pause', [toTimestamp(Math.floor(stage.now() / 1000) + 3600)]);
  for (const name of ['resume', 'status', 'owner-link', 'search', 'attestation']) await command(name);
  await command('search, by words', ['translation']);
  await command('token', ['https://translator.example.com']);
  const { token } = await agent.api.createIdentityToken({ audience: 'https://translator.example.com' });
  await command('verify', ['--audience', 'https://translator.example.com'], { input: token, env: onServerTime() });
  await command('choose', [], { env: onServerTime() });
  await command('check', [agent.handle], { env: onServerTime() });
  for (const name of ['score', 'ratings']) await command(name, [large.handle]);

  writeFileSync(join(cwd, 'agent-card.json'), JSON.stringify(softwareCard({ endpoints: ENDPOINTS })));
  await command('card init', ['-']);
  for (const name of ['card validate', 'card publish']) await command(name);
  await command('card export', ['--a2a-version', '1.0', '--out', 'a2a.json', '--force']);
  await command('card import', ['a2a.json']);
  await command('card delete', () => agent.api.publishCard(softwareCard()).then(() => ['--yes']));

  const jobOf = async (caller, callee) => (await caller.api.openJob({ agent: callee.id })).job_id;
  await command('job open', [small.handle]);
  await command('job grade', async () => [await jobOf(agent, small), 'good']);
  await command('job outcome', async () => [await jobOf(small, agent), 'completed']);
  await command('job list');
  for (const name of ['skill install', 'skill update']) await command(name, ['skill']);
  await command('rotate-key');

  const team = await newTeam();
  const ofTeam = { env: { VRAI_TOKEN: (await team.token('enroll', 'read')).token, VRAI_HANDLE: undefined } };
  for (const size of [1, 100]) {
    const handles = () => Array.from({ length: size }, () => `by-command-${++count}`);
    await command(`enroll, ${size}`, () => [...handles(), '--team', team.name, '--keys', 'keys'], ofTeam);
  }
  await command('fleet', ['--team', team.name], ofTeam);
}
