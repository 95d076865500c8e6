import { expect, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { groupTeam, newPerson, sharedCompanyVrai, signedIn, trySignIn } from './support.ts';

const vrai = sharedCompanyVrai();

/** A signed-in person on the lists of these teams, with a token that they made for each. */
async function listedIn(...teams) {
  const person = newPerson(vrai);
  for (const { name } of teams) await vrai.operator.changeMembers(name, { add: [person.email] });
  const browser = await signedIn(vrai, person);
  const tokens = [];
  for (const { name } of teams) tokens.push(await browser.createToken(name, { scopes: ['read'], label: 'Dashboard' }));
  const working = () =>
    Promise.all(
      tokens.map(({ token }, index) =>
        vrai
          .client({ token })
          .getTeam(teams[index].name)
          .then(Boolean, () => false),
      ),
    );
  return { ...person, id: (await browser.getStaff()).person.person_id, browser, tokens, working };
}

test('taking a person off a list ends their sessions and their tokens for that team, after showing which', async () => {
  const [team, other] = [await vrai.team(), await vrai.team()];
  const [leaver, colleague] = [await listedIn(team, other), await listedIn(team)];
  const remove = (options) => colleague.browser.changeMembers(team.name, { remove: [leaver.email] }, options);

  expect(await leaver.working()).toEqual([true, true]);
  const shown = await remove({ dry_run: true });
  expect(shown).toMatchObject({
    people: [{ person_id: leaver.id, teams: [other.name] }],
    sessions: 1,
    tokens: [{ token_id: leaver.tokens[0].token_id, untrusted_maker_email: leaver.email }],
  });
  expect(await leaver.working()).toEqual([true, true]);
  expect((await leaver.browser.listMembers(team.name)).people).toHaveLength(2);

  expect(await remove()).toEqual(shown);
  expect([await leaver.working(), await colleague.working()]).toEqual([[false, true], [true]]);
  expect(await codeOf(leaver.browser.getStaff())).toBe('session_required');
  expect(await colleague.browser.listMembers(team.name)).toMatchObject({
    untrusted_emails: [colleague.email],
    people: [{ person_id: colleague.id }],
  });
  expect((await refusal(remove())).field).toBe('remove');
});

test('the operator removes a person from everywhere, and events still resolve to them', async () => {
  const [team, other] = [await vrai.team(), await vrai.team()];
  const [leaver, colleague] = [await listedIn(team, other), await listedIn(team)];
  expect((await vrai.operator.removePerson(leaver.id, { dry_run: true })).tokens).toHaveLength(2);
  expect(await leaver.working()).toEqual([true, true]);

  expect(await vrai.operator.removePerson(leaver.id)).toMatchObject({ sessions: 1, people: [{ teams: [] }] });
  expect(await leaver.working()).toEqual([false, false]);
  expect(await trySignIn(vrai, leaver.browser, leaver)).toBe('/owner?sign_in=no_team');
  expect((await vrai.operator.listPeople()).people.slice(0, 2)).toMatchObject([{ teams: [team.name] }, { teams: [] }]);

  const { events } = await colleague.browser.listOwnerEvents();
  const makers = events
    .filter(({ event }) => event.type === 'token.created')
    .map(({ event }) => event.correlation.actorId);
  expect(makers.sort()).toEqual([leaver.id, colleague.id]);
  expect((await colleague.browser.getActor(leaver.id)).untrusted_name).toBe(leaver.email);
  expect(await colleague.browser.getActor(leaver.tokens[0].token_id)).toMatchObject({
    untrusted_name: 'Dashboard',
    team: team.name,
  });
});

test('the owner of one agent resolves nobody', async () => {
  const team = await vrai.team();
  const [{ id }, browser] = [await listedIn(team), await vrai.ownerOf(await team.enroll())];
  expect(await codeOf(browser.getActor(id))).toBe('forbidden');
});

test('where the provider decides who is in a team, only the operator adds an address', async () => {
  const team = await groupTeam(vrai);
  const person = newPerson(vrai, { groups: [team.name] });
  await signedIn(vrai, newPerson(vrai, { groups: [`${team.name}-alumni`, (await groupTeam(vrai)).name] }));
  const browser = await signedIn(vrai, person);
  expect(await codeOf(browser.changeMembers(team.name, { add: ['private@example.org'] }))).toBe('forbidden');
  await vrai.operator.changeMembers(team.name, { add: ['contractor@example.org'] });
  expect(await browser.listMembers(team.name)).toMatchObject({
    untrusted_emails: ['contractor@example.org'],
    people: [{ untrusted_email: person.email }],
  });

  await vrai.operator.updateTeam(team.name, { group: 'another' });
  expect(await codeOf(browser.listMembers(team.name))).toBe('session_required');
});

test('a list holds 1,000 addresses', async () => {
  const { name } = await vrai.team();
  const emails = Array.from({ length: 1000 }, (_, index) => `staff-${index}@example.com`);
  await vrai.operator.changeMembers(name, { add: emails });
  await signedIn(vrai, newPerson(vrai, { email: emails[999] }));
  expect((await vrai.operator.listMembers(name)).people).toHaveLength(1);
  expect((await refusal(vrai.operator.changeMembers(name, { add: ['one-more@example.com'] }))).field).toBe('add');
  expect((await vrai.operator.changeMembers(name, { remove: emails })).sessions).toBe(1);
});
