import { toTimestamp } from '@vrai/sdk';
import { softwareCard } from '../../support/cards.ts';

export async function timeTeams({ time, stage, operator, anyone, register, claimed, team: newTeam }) {
  const team = await newTeam('timed-team');
  const { name } = team;
  const [agent, member] = [await team.enroll(), await team.member()];
  const until = () => toTimestamp(Math.floor(stage.now() / 1000) + 3600);

  await time('enroll', () => team.enroll());
  await time('createTeam', () => newTeam());
  await time(
    'deleteTeam',
    (made) => operator.deleteTeam(made.name),
    () => newTeam(),
  );
  await time('updateTeam', () => operator.updateTeam(name, { agent_limit: 500 }));
  await time('createTeamToken', () => team.token('read'));
  await time(
    'revokeToken',
    ({ id }) => operator.revokeToken(name, id),
    () => team.token('read'),
  );
  await time(
    'claimForTeam',
    ({ secret }) => operator.claimForTeam(name, { secret }),
    () => register(),
  );
  await time(
    'moveAgent',
    ({ id }) => operator.moveAgent(id, { team: name }),
    () => claimed(),
  );
  await time('publishTeamCard', () => operator.publishTeamCard(name, agent.id, softwareCard()));
  await time('changeMembers', () => operator.changeMembers(name, { add: ['ada@example.com'] }));
  for (const method of ['getTeam', 'listFleet', 'listTokens', 'listMembers', 'createTeamLink'])
    await time(method, () => operator[method](name));
  for (const method of ['listTeams', 'listAllAgents', 'listPeople']) await time(method, () => operator[method]());
  await time('getStaff', () => member.getStaff());
  await time('getStatus', () => anyone.getStatus(agent.id));
  await time('renewPresence', () => agent.api.renewPresence({ ttl_s: 60 }));
  await time(
    'endPresence',
    () => agent.api.endPresence(),
    () => agent.api.renewPresence({ ttl_s: 60 }),
  );
  await time('pause', () => agent.api.pause({ until: until() }));
  await time(
    'resume',
    () => agent.api.resume(),
    () => agent.api.pause({ until: until() }),
  );
}
