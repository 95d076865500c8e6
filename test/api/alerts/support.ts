import { afterEach, expect, onTestFinished } from 'vitest';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { contract, misfit } from '../../support/conformance.ts';
import { owned, runJobsAfter, sharedVrai } from '../owners/support.ts';

export const sharedVraiWithWebhooks = () => sharedVrai(async () => ({ VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' }));

/** An owner with one agent and a webhook. */
export async function listening(vrai, given = undefined) {
  const { agent, owner } = given ?? (await owned(vrai));
  const receiver = await startWebhookReceiver();
  const { secret } = await owner.setWebhook({ url: receiver.url });
  // Otherwise its retries could reach a later test's receiver on the same port.
  onTestFinished(async () => {
    await vrai.context.store.write(({ prisma }) => prisma.destination.deleteMany());
    await receiver.close();
  });

  let read = 0;
  /** Moves the clock, runs the jobs, and gives what has arrived since the last call, signed and in the contract's shape. */
  async function alertsAfter(seconds = 0) {
    await runJobsAfter(vrai, seconds);
    const alerts = receiver.events<{ type: string }>(secret).slice(read);
    read += alerts.length;
    for (const alert of alerts) expect(misfit(contract.components.schemas.Alert, alert)).toBeNull();
    return alerts;
  }
  const typesAfter = async (seconds = 0) => (await alertsAfter(seconds)).map(({ type }) => type).sort();
  return { agent, owner, receiver, secret, alertsAfter, typesAfter };
}

/** Otherwise their retries could reach a later test's receiver on the same port. */
export function forgetDestinationsAfterEach(vrai) {
  afterEach(() => vrai.context.store.write(({ prisma }) => prisma.destination.deleteMany()));
}
