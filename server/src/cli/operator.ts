import { type QueuedClaim, type RecoveryQueue, SUSPENSION_REASON_VALUES, type Vrai } from '@vrai/sdk';
import { allOf } from '@vrai/sdk/internal';
import { Argument, type Command, Option } from 'commander';
import { StartError } from '../core/start-error.ts';
import { ofAgent } from './operator-agent.ts';
import { commandAdder, WHOLE_PAGES } from './operator-command.ts';
import { addEventsCommand } from './operator-events.ts';
import { addModuleCommands } from './operator-modules.ts';
import { Table } from './print.ts';

const DAILY_SCORING_MS = 30 * 60_000;

/** The operator's subcommands. Each calls the SDK, and prints its answer. */
export function addOperatorCommands(program: Command): void {
  const add = commandAdder(program);

  program.commandsGroup('Claims and owners:');
  add(
    'claims [search]',
    'list the review queue, or those whose handle or code holds some text',
    async (vrai, q: string | undefined, { open }: { open?: true }) => {
      const claims = await allOf(vrai.listClaims({ ...WHOLE_PAGES, state: open ? 'open' : 'in_review', q }));
      return new Table(claims, claimRow);
    },
  ).option('--open', 'list the open claims instead');
  add(
    'approve <code>',
    'approve a claim that is open or in review',
    (vrai, code: string, named: { xHandle?: string; ownerName?: string; override?: true }) =>
      vrai.approveClaim(claimCode(code), {
        x_handle: named.xHandle,
        owner_name: named.ownerName,
        override: named.override,
      }),
  )
    .option('--x-handle <handle>', "the owner's handle on X, where the claim has none")
    .option('--owner-name <name>', 'or a name for the owner, which is never published')
    .option('--override', 'join an existing owner although the handle is unchecked');
  add('reject <code>', 'reject a claim', (vrai, code: string) => vrai.rejectClaim(claimCode(code)));
  add(
    'owner-link <agent>',
    "make a strong sign-in link for an agent's owner",
    ofAgent((vrai, agent) => vrai.createRecoveryLink(agent)),
  );
  add(
    'recoveries',
    'list the owner recoveries that are waiting',
    async (vrai) => new Table((await vrai.listRecoveries()).recoveries, recoveryRow),
  );
  add('approve-recovery <id>', 'let a recovery sign in now', (vrai, id: string) => vrai.approveRecovery(id));
  add('reject-recovery <id>', 'end a recovery', (vrai, id: string) => vrai.rejectRecovery(id));
  add(
    'owners [name]',
    'list the owners who have no agent, by X handle or name',
    (vrai, name: string | undefined, { all }: { all?: true }) =>
      allOf(vrai.listOwnersWithoutAgents({ ...WHOLE_PAGES, name, all })),
  ).option('--all', 'also teams, and the owners who have agents');
  add('delete-owner <id>', 'delete the record of such an owner', (vrai, id: string) => vrai.deleteAnyOwner(id));

  program.commandsGroup('Agents:');
  add(
    'inspect <agent>',
    'show an agent, hidden text included',
    ofAgent((vrai, agent) => vrai.inspectAgent(agent)),
  );
  add(
    'card <agent>',
    "show an agent's card, even a hidden one",
    ofAgent((vrai, agent) => vrai.getAnyCard(agent)),
  );
  add(
    'suspend <agent>',
    'suspend an agent',
    ofAgent((vrai, agent, { reason }: Parameters<Vrai['suspendAgent']>[1]) => vrai.suspendAgent(agent, { reason })),
  ).addOption(new Option('--reason <reason>').choices(SUSPENSION_REASON_VALUES).makeOptionMandatory());
  add(
    'reinstate <agent>',
    'end a suspension',
    ofAgent((vrai, agent, { overturned }: { overturned?: true }) => vrai.reinstateAgent(agent, { overturned })),
  ).option('--overturned', 'it was a mistake, and costs no points');
  add(
    'hide-text <agent>',
    "hide an agent's description and card",
    ofAgent((vrai, agent) => vrai.hideText(agent)),
  );
  add(
    'show-text <agent>',
    'show them again',
    ofAgent((vrai, agent) => vrai.showText(agent)),
  );
  addEventsCommand(add);
  add(
    'evidence <agent> <task>',
    'show the evidence pack of a task',
    ofAgent((vrai, agent, task: string) => vrai.getAnyEvidence(agent, task)),
  );

  program.commandsGroup('Ratings, Ledger and Shield:');
  addModuleCommands(add);

  program.commandsGroup('The service:');
  add('windows', 'list the declared windows', async (vrai) => (await vrai.listDeclaredWindows()).windows);
  add(
    'declare-window <start> <end>',
    'excuse a period, with times like 2027-01-09T02:00:00Z',
    (vrai, start: string, end: string) => vrai.declareWindow({ starts_at: start, ends_at: end }),
  );
  add('remove-window <id>', 'remove a window', (vrai, id: string) => vrai.removeWindow(id));
  add('busy', 'ask agents to check in every two hours, or hourly again', (vrai, state: string) =>
    vrai.setBusy({ busy: state === 'on' }),
  ).addArgument(new Argument('<state>').choices(['on', 'off']));
  add('rotate-signing-key', 'replace the key that signs tokens', (vrai) => vrai.rotateSigningKey());
  add(
    'run-jobs',
    'run the background jobs that are due, and wait for them',
    async (vrai) => (await vrai.runJobs({ timeoutMs: DAILY_SCORING_MS })).jobs,
  );
}

function claimCode(typed: string): string {
  if (/^VRAI(-\w{4}){2}$/i.test(typed)) return typed.toUpperCase();
  throw new StartError('Name the claim by its code, such as VRAI-3F8K-W2QD. `claims --open` lists the open ones.');
}

function claimRow({ code, review, expires_at: expires, ...claim }: QueuedClaim): object {
  const handle = marked(claim.handle, claim.agent_suspended);
  if (!review) return { code, handle, expires };
  const author = review.x_handle && `@${review.x_handle} (${review.author_checked ? 'checked' : 'only typed'})`;
  const post = review.post_id && `https://x.com/i/status/${review.post_id}`;
  return { code, handle, reason: review.reason, author, post, due: review.due_at };
}

function recoveryRow(recovery: RecoveryQueue['recoveries'][number]): object {
  return {
    id: recovery.recovery_id,
    state: recovery.approved ? 'approved' : recovery.state,
    owner: recovery.owner_x,
    author: recovery.x_handle,
    post: `https://x.com/i/status/${recovery.post_id}`,
    agents: recovery.agents.map((handle) => marked(handle, recovery.suspended_agents.includes(handle))).join(', '),
    ready: recovery.ready_at,
  };
}

function marked(handle: string, isSuspended: boolean): string {
  return isSuspended ? `${handle} (suspended)` : handle;
}
