import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startCompanySignIn } from '../../stand-ins/company-sign-in.ts';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { fromNow } from '../owners/support.ts';
import {
  finishSignIn,
  groupTeam,
  newPerson,
  OPERATORS,
  sharedCompanyVrai,
  signedIn,
  startSignIn,
  trySignIn,
} from './support.ts';

const vrai = sharedCompanyVrai();
const READ = { scopes: ['read'] };

async function newMember() {
  const team = await groupTeam(vrai);
  return { team, person: newPerson(vrai, { groups: ['everyone', team.name] }), browser: vrai.client() };
}

describe('a person', () => {
  test("in a team's group gets a session for 12 hours, strong for 30 minutes, on the page that they came from", async () => {
    const { team, person, browser } = await newMember();
    expect(await trySignIn(vrai, browser, person, { return_to: '/cards?need=translate' })).toBe(
      '/cards?need=translate',
    );
    expect(await browser.getStaff()).toMatchObject({
      person: { untrusted_email: person.email, is_operator: false },
      teams: [team.name],
      session: { expires_at: fromNow(vrai, 12 * HOUR_S), strong_until: fromNow(vrai, 30 * MINUTE_S) },
    });
    await browser.createToken(team.name, READ);
    vrai.clock.advance(30 * MINUTE_S);
    expect(await codeOf(browser.createToken(team.name, READ))).toBe('step_up_required');
    expect((await browser.getOwner()).team).toBe(team.name);
    vrai.clock.advance(11.5 * HOUR_S);
    expect(await codeOf(browser.getStaff())).toBe('session_required');
  });

  test("is strong from the provider's time, not from Vrai's, and never without one", async () => {
    const { team, person, browser } = await newMember();
    vrai.company.forge({ auth_time: vrai.clock.now() - 20 * MINUTE_S });
    await trySignIn(vrai, browser, person);
    expect((await browser.getStaff()).session.strong_until).toBe(fromNow(vrai, 10 * MINUTE_S));

    for (const auth_time of [vrai.clock.now() - HOUR_S, undefined]) {
      vrai.company.forge({ auth_time });
      expect(await trySignIn(vrai, browser, person, { strong: true })).toBe('/owner?sign_in=not_recent');
      expect(await codeOf(browser.createToken(team.name, READ))).toBe('step_up_required');
    }
    expect((await startSignIn(browser, { strong: true })).searchParams.get('max_age')).toBe('300');
  });

  test("on a team's list needs a verified address, in any letter case", async () => {
    const team = await vrai.team();
    await vrai.operator.changeMembers(team.name, { add: ['Grace@Example.com'] });
    const impostor = newPerson(vrai, { email: 'grace@example.com', email_verified: false });
    expect(await trySignIn(vrai, vrai.client(), impostor)).toBe('/owner?sign_in=email_unverified');
    const browser = await signedIn(vrai, newPerson(vrai, { email: 'GRACE@example.com' }));
    expect((await browser.getStaff()).teams).toEqual([team.name]);
  });

  test('in no team gets no session, and nothing is kept about them', async () => {
    const [stranger, browser] = [newPerson(vrai, { groups: ['everyone'] }), vrai.client()];
    expect(await trySignIn(vrai, browser, stranger)).toBe('/owner?sign_in=no_team');
    expect(await codeOf(browser.getStaff())).toBe('session_required');
    expect(JSON.stringify([await vrai.operator.listPeople({ limit: 100 }), vrai.logs])).not.toContain(stranger.email);
  });

  test('is an issuer and a subject: a new address keeps the id, and the same address does not share it', async () => {
    const { team, person } = await newMember();
    const idOf = async (who) => (await (await signedIn(vrai, who)).getStaff()).person.person_id;
    const id = await idOf(person);
    expect(await idOf(newPerson(vrai, { email: person.email, groups: [team.name] }))).not.toBe(id);
    vrai.company.people.get(person.name).email = 'married@example.com';
    expect(await idOf(person)).toBe(id);
  });

  test('can be in more groups than SQLite takes in one statement', async () => {
    const { team, person } = await newMember();
    vrai.company.people
      .get(person.name)
      .groups.unshift(...Array.from({ length: 1100 }, (_, index) => `group-${index}`));
    expect((await (await signedIn(vrai, person)).getStaff()).teams).toEqual([team.name]);
  });

  test('who has left the group loses their other sessions and their tokens by trying again', async () => {
    const { team, person } = await newMember();
    const earlier = await signedIn(vrai, person);
    const reader = vrai.client({ token: (await earlier.createToken(team.name, READ)).token });
    await signedIn(vrai, person);
    await reader.getTeam(team.name);
    vrai.company.people.get(person.name).groups = [];
    expect(await trySignIn(vrai, vrai.client(), person)).toBe('/owner?sign_in=no_team');
    expect(await codeOf(earlier.getStaff())).toBe('session_required');
    expect(await codeOf(reader.getTeam(team.name))).toBe('invalid_key');
  });

  test('in two teams has to say which one a change is for', async () => {
    const [first, second] = [await groupTeam(vrai), await groupTeam(vrai)];
    const person = newPerson(vrai, { groups: [first.name, second.name] });
    const [undecided, decided] = [await signedIn(vrai, person), await signedIn(vrai, person, { team: second.name })];
    expect((await refusal(undecided.startDomainProof({ domain: 'example.com' }))).field).toBe('Vrai-Team');
    const { id } = await second.enroll();
    await undecided.revokeKeys(id);
    expect((await undecided.listOwnerEvents({ agent_id: id })).events).toHaveLength(2);
    expect(await decided.getOwner()).toMatchObject({ team: second.name, teams: [first.name, second.name].sort() });
  });

  test("in the operators' group acts as the operator, under their own name, and strongly for a change", async () => {
    const person = newPerson(vrai, { groups: [OPERATORS] });
    const [browser, agent] = [await signedIn(vrai, person), await vrai.claimed()];
    await browser.suspendAgent(agent.id, { reason: 'spam' });
    const [{ event }] = (await browser.listAllEvents({ agent_id: agent.id })).events.filter(
      ({ event }) => event.type === 'agent.suspended',
    );
    expect(await browser.getActor(event.correlation.actorId)).toMatchObject({ untrusted_name: person.email });
    vrai.clock.advance(30 * MINUTE_S);
    expect(await codeOf(browser.reinstateAgent(agent.id))).toBe('step_up_required');
    await browser.signOut();
    expect(await codeOf(browser.getStaff())).toBe('session_required');
  });

  test('can sign in from two tabs at once', async () => {
    const { person, browser } = await newMember();
    const [first, second] = [await startSignIn(browser, { return_to: '/agents' }), await startSignIn(browser)];
    expect(await finishSignIn(browser, await vrai.company.authorize(first, person.name))).toBe('/agents');
    expect(await finishSignIn(browser, await vrai.company.authorize(second, person.name))).toBe('/owner');
  });
});

describe('a sign-in is refused clearly', () => {
  async function expectRefused(browser, page, problem) {
    expect(page).toBe(`/owner?sign_in=${problem}`);
    expect(await codeOf(browser.getStaff())).toBe('session_required');
  }

  test.each([
    ['iss', 'https://other.example'],
    ['aud', 'another-client'],
    ['nonce', 'another-nonce'],
    ['exp', 1],
  ])('for an ID token with a wrong %s, which the log names', async (claim, value) => {
    const { person, browser } = await newMember();
    vrai.company.forge({ [claim]: value });
    await expectRefused(browser, await trySignIn(vrai, browser, person), 'provider_misconfigured');
    expect(JSON.parse(vrai.logs.findLast((line) => line.includes('sign-in failed'))).detail).toContain(`"${claim}"`);
  });

  test('for a wrong state, another browser, a slow return or a second one', async () => {
    const { person, browser } = await newMember();
    const callback = await vrai.company.authorize(await startSignIn(browser), person.name);
    const altered = new URL(callback);
    altered.searchParams.set('state', `A${callback.searchParams.get('state')}`);
    await expectRefused(browser, await finishSignIn(browser, altered), 'expired');
    const other = vrai.client();
    await startSignIn(other);
    await expectRefused(other, await finishSignIn(other, callback), 'expired');

    expect(await finishSignIn(browser, callback)).toBe('/owner');
    await browser.signOut();
    await expectRefused(browser, await finishSignIn(browser, callback), 'expired');
    const slow = await vrai.company.authorize(await startSignIn(browser), person.name);
    vrai.clock.advance(10 * MINUTE_S);
    await expectRefused(browser, await finishSignIn(browser, slow), 'expired');
  });

  test('and the next one asks the provider for another account, if this one is in no team', async () => {
    const browser = vrai.client();
    const prompt = async () => (await startSignIn(browser)).searchParams.get('prompt');
    expect(await prompt()).toBeNull();
    await trySignIn(vrai, browser, newPerson(vrai));
    expect(await prompt()).toBe('login');
    expect(await trySignIn(vrai, browser, (await newMember()).person)).toBe('/owner');
    expect(await prompt()).toBeNull();
  });

  test('and keeps the page that the person was going to', async () => {
    const [browser, query] = [vrai.client(), { return_to: '/cards?q=a&tag=b' }];
    const page = (problem) => `/owner?${new URLSearchParams({ sign_in: problem, ...query })}`;
    expect(await trySignIn(vrai, browser, null, query)).toBe(page('denied'));
    expect(await trySignIn(vrai, browser, newPerson(vrai), query)).toBe(page('no_team'));
    const callback = await vrai.company.authorize(await startSignIn(browser, query), newPerson(vrai).name);
    expect(await finishSignIn(vrai.client(), callback)).toBe(page('expired'));
  });

  test('when the person cancels', async () => {
    const browser = vrai.client();
    await expectRefused(browser, await trySignIn(vrai, browser, null), 'denied');
  });

  test.each([502, 'drop'])('when the provider is down (%s), and works once it is back', async (outage) => {
    const { person, browser } = await newMember();
    const callback = await vrai.company.authorize(await startSignIn(browser), person.name);
    vrai.company.fail(outage);
    await expectRefused(browser, await finishSignIn(browser, callback), 'provider_unavailable');
    await vrai.restart();
    expect((await startSignIn(browser)).search).toBe('?sign_in=provider_unavailable');
    vrai.company.fail(null);
    expect(await trySignIn(vrai, browser, person)).toBe('/owner');
  });

  test('when it would end on another site', async () => {
    for (const address of ['https://other.example', '/\\other.example', '@other.example']) {
      const { json } = await vrai.http(`/api/v1/staff/sign-in?${new URLSearchParams({ return_to: address })}`);
      expect(json.error.field).toBe('return_to');
    }
  });

  test('with a wrong client secret, or no provider at all', async () => {
    const company = await startCompanySignIn({ claimsInIdToken: true });
    onTestFinished(company.close);
    const other = { ...(await startVrai({ env: { ...company.env, VRAI_OIDC_CLIENT_SECRET: 'wrong' } })), company };
    const [browser, person] = [other.client(), newPerson(other, { groups: [(await groupTeam(other)).name] })];
    await expectRefused(browser, await trySignIn(other, browser, person), 'provider_misconfigured');
    expect(other.logs.join()).toContain('invalid_client');
    await other.restart(company.env);
    expect(await trySignIn(other, browser, person)).toBe('/owner');

    await other.restart({ VRAI_OIDC_ISSUER: '', VRAI_OIDC_CLIENT_ID: '' });
    expect(await codeOf(browser.getStaff())).toBe('session_required');
    expect((await other.http('/api/v1/staff/sign-in')).json.error.code).toBe('method_unavailable');
  });
});

test("with a provider, the operator's link opens no team", async () => {
  const team = await vrai.team();
  expect(await codeOf(team.member())).toBe('method_unavailable');
  expect(await codeOf(vrai.strongOwnerOf(await team.enroll()))).toBe('method_unavailable');
});
