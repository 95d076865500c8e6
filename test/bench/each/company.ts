import { finishSignIn, groupTeam, newPerson, signedIn, startSignIn } from '../../api/teams/support.ts';
import { serverCommandTimer } from './server-commands.ts';

const CROWD = 100;

/** What needs a provider for staff, and an operator who approves claims. */
export async function timeCompany(vrai) {
  const { time, stage, anyone, operator, client, register, company } = vrai;
  // The provider keeps real time.
  const catchUp = () => stage.advance((Date.now() - stage.now()) / 1000);
  const { name } = await groupTeam(vrai);
  const newMember = () => newPerson(vrai, { groups: [name] });
  const member = () => catchUp().then(() => signedIn(vrai, newMember()));
  const memberId = async () => (await (await member()).getStaff()).person.person_id;

  await time('startStaffSignIn', () => startSignIn(client()));
  await time(
    'finishStaffSignIn',
    async ([browser, callback]) => {
      const page = await finishSignIn(browser, callback);
      if (page !== '/owner') throw new Error(`The sign-in ended on ${page}.`);
    },
    async () => {
      await catchUp();
      const browser = client();
      return [browser, await company.authorize(await startSignIn(browser), newMember().name)];
    },
  );
  await time('createToken', (browser) => browser.createToken(name, { scopes: ['read'] }), member);
  await time('getActor', (id) => operator.getActor(id), memberId);
  await time('removePerson', (id) => operator.removePerson(id), memberId);
  for (let count = 0; count < CROWD; count++) await member();
  await time(`listPeople, ${CROWD}`, () => operator.listPeople({ limit: CROWD }));
  await time(`listMembers, over ${CROWD}`, () => operator.listMembers(name));
  const command = serverCommandTimer(vrai);
  await command('people');
  await command('remove-person', async () => [await memberId(), '--yes']);

  const ask = ({ secret }) => anyone.requestClaimApproval({ secret }).then(() => secret);
  await time('requestClaimApproval', ask, () => register());
  await time(
    'lookupClaimReview',
    (secret) => anyone.lookupClaimReview({ secret }),
    () => register().then(ask),
  );
}
