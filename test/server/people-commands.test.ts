import { expect, test } from 'vitest';
import { newPerson, sharedCompanyVrai, signedIn } from '../api/teams/support.ts';
import { codeOf } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';

const vrai = sharedCompanyVrai();
const command = (line) => vraiServer(line.split(' '), vrai.environment);

test('the operator lists two people, and removes each only after seeing what ends', async () => {
  const [team, ada, grace] = [await vrai.team(), newPerson(vrai), newPerson(vrai)];
  await command(`add-member ${team.name} ${ada.email} ${grace.email}`);
  const browsers = [await signedIn(vrai, ada), await signedIn(vrai, grace)];
  const { token_id: tokenId } = await browsers[0].createToken(team.name, { scopes: ['read'] });

  const shown = await command(`remove-member ${team.name} ${ada.email}`);
  expect(shown).toMatchObject({ stdout: expect.stringContaining(tokenId), stderr: expect.stringContaining('--yes') });
  expect(JSON.parse((await command(`members ${team.name}`)).stdout).people).toHaveLength(2);

  await command(`remove-member ${team.name} ${ada.email} --yes`);
  await command(`remove-person ${/per_\w+/.exec((await command('people')).stdout)[0]} --yes`);
  for (const browser of browsers) expect(await codeOf(browser.getStaff())).toBe('session_required');
  expect((await command(`remove-member ${team.name} ${ada.email}`)).stderr).toContain('not on the list');
});
