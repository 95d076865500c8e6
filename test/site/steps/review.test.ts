import { giveToken, press } from '../browser.ts';
import { inReview, recovering } from '../operator/queues.ts';
import { expectEvents, survivesMishaps } from './survives.ts';

const enter = (page, { vrai }) => giveToken(page, vrai);

const aClaim = {
  enter,
  async reach(vrai) {
    await inReview(vrai, 'system-helper', 'ada');
    return { url: `${vrai.url}/operator` };
  },
  reloaded: 'Nothing waits for review',
};

const aRecovery = {
  enter,
  async reach(vrai) {
    await recovering(vrai, await vrai.claimed('tide-reader', 'ada'));
    return { url: `${vrai.url}/operator?tab=Recoveries` };
  },
  lost: 'It is safe to try again',
};

const approving = { prepare: (page) => press(page, 'Approve'), path: '/approve' };
const rejecting = { prepare: (page) => press(page, 'Reject'), path: '/reject' };

survivesMishaps('approving a claim', {
  ...aClaim,
  ...approving,
  button: 'Approve system-helper',
  done: 'system-helper is claimed by @ada',
  lost: 'The answer was lost. system-helper is claimed by @ada',
  late: 'nothing was changed. system-helper is claimed by @ada',
  check: (world) => expectEvents(world, 'claim.completed'),
});

survivesMishaps('rejecting a claim', {
  ...aClaim,
  ...rejecting,
  button: 'Reject system-helper',
  done: 'The claim of system-helper is rejected',
  lost: 'The answer was lost. The claim of system-helper was rejected',
  late: 'nothing was changed. The claim of system-helper was rejected',
  check: (world) => expectEvents(world, 'claim.rejected'),
});

survivesMishaps('approving a recovery', {
  ...aRecovery,
  ...approving,
  button: 'Let @ada in',
  done: 'The recovery by @ada is approved',
  retried: 'The recovery by @ada is approved',
  reloaded: 'Approved',
  check: (world) => expectEvents(world, 'recovery.approved'),
});

survivesMishaps('rejecting a recovery', {
  ...aRecovery,
  ...rejecting,
  button: 'Reject the recovery by @ada',
  done: 'The recovery by @ada is rejected',
  retried: 'This recovery is over',
  reloaded: 'No recovery is under way',
  late: 'This recovery is over',
  check: (world) => expectEvents(world, 'recovery.cancelled'),
});
