import { onTestFinished } from 'vitest';
import { newTab, signIn } from '../browser.ts';
import { openSurroundedVrai } from '../surroundings.ts';

export async function signedIn({ strong }) {
  const { vrai, close } = await openSurroundedVrai();
  onTestFinished(close);
  const agent = await vrai.claimed('tide-reader', 'ada');
  const link = await (strong ? vrai.operator.createRecoveryLink(agent.id) : agent.api.createOwnerLink());
  return { vrai, agent, page: await signIn(await newTab(), link) };
}
