import { join } from 'node:path';
import { toTimestamp } from '@vrai/sdk';
import { owned, recover } from '../../api/owners/support.ts';
import { startServices } from '../../stand-ins/services.ts';
import { freshStorage } from '../../support/storage.ts';
import { ownerWithoutAgents } from './operator.ts';
import { commandTimer } from './programs.ts';

export const serverCommandTimer = ({ time, stage }) =>
  commandTimer(time, 'vrai-server', { env: { ...stage.env, PORT: stage.port } });

/** The `vrai-server` command. It needs the modules open. */
export async function timeServerCommands(vrai) {
  const command = serverCommandTimer(vrai);
  for (const part of [timeOperating, timeTeams, timeHosting]) await part(command, vrai);
}

async function timeOperating(command, vrai) {
  const { stage, operator, register, claimed, large } = vrai;
  const lists = ['claims', 'recoveries', 'owners', 'events', 'modules', 'reports', 'windows', 'teams'];
  for (const name of [...lists, 'rotate-signing-key', 'run-jobs']) await command(name);
  await command('owners, all', ['--all'], { runs: 1 });
  await command('fleet, all', [], { runs: 1 });
  await command('fleet, by handle', ['large']);
  for (const name of [
    'owner-link',
    'inspect',
    'card',
    'hide-text',
    'show-text',
    'jobs',
    'vouch',
    'unvouch',
    'close-reports',
  ])
    await command(name, [large.handle]);
  await command('evidence', [large.handle, 'task']);
  await command('approve', () => register().then(({ claim, handle }) => [claim.code, '--owner-name', handle]));
  await command('reject', async () => [(await register()).claim.code]);
  await command('suspend', async () => [(await claimed()).handle, '--reason', 'spam']);
  await command('reinstate', async () => {
    const { id } = await claimed();
    return operator.suspendAgent(id, { reason: 'spam' }).then(() => [id]);
  });
  for (const name of ['approve-recovery', 'reject-recovery']) {
    await command(name, async () => {
      await recover(vrai, (await owned(vrai)).agent);
      return [(await operator.listRecoveries()).recoveries.at(-1).recovery_id];
    });
  }
  await command('delete-owner', async () => [await ownerWithoutAgents(vrai)]);
  await command('busy', ['off']);
  const [start, end] = [60, 0].map((ago) => toTimestamp(Math.floor(stage.now() / 1000) - ago));
  await command('declare-window', [start, end]);
  await command('remove-window', async () => [
    (await operator.declareWindow({ starts_at: start, ends_at: end })).window_id,
  ]);
}

async function timeTeams(command, { operator, claimed, team: newTeam, receiver }) {
  const { name: team, token } = await newTeam();
  let count = 0;
  await command('create-team', () => [`by-operator-${++count}`]);
  await command('update-team', [team, '--agent-limit', '500']);
  await command('delete-team', async () => [(await newTeam()).name]);
  await command('create-token', [team, '--scope', 'read']);
  await command('revoke-token', async () => [team, (await token('read')).id]);
  await command('enroll', () => [team, `by-operator-${++count}`]);
  await command('move', async () => [(await claimed()).handle, team]);
  await command('add-member', () => [team, `person-${++count}@example.com`]);
  await command('remove-member', async () => {
    await operator.changeMembers(team, { add: ['ada@example.com'] });
    return [team, 'ada@example.com', '--yes'];
  });

  await command('add-destination', [team, 'webhook', receiver.url]);
  const destination = async () => {
    const { name } = await newTeam();
    const added = await operator.addTeamDestination(name, { type: 'webhook', address: receiver.url });
    return [name, added.destination.destination_id];
  };
  await command('update-destination', async () => [...(await destination()), '--kinds', 'all']);
  for (const name of ['test-destination', 'remove-destination']) await command(name, destination);
  for (const name of ['team-link', 'tokens', 'members', 'destinations']) await command(name, [team]);
}

async function timeHosting(command, { time, stage, operator }) {
  const [services, target] = [await startServices(), await freshStorage()];
  const backup = join(target.folder, 'backup');
  try {
    await command('doctor', [], { env: services.env });
    await command('backup', [backup], { runs: 1 });
    await command('restore', [backup, '--newer', backup], {
      runs: 1,
      env: { ...target.env, VRAI_SECRET: stage.env.VRAI_SECRET },
    });
  } finally {
    await Promise.all([services.close(), target.remove()]);
  }
  await command('rebuild', [], { runs: 1 });
  await time('runJobs, to the end of that rebuild', () => operator.runJobs(), undefined, 1);
}
