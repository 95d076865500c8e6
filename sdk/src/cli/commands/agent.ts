import type { Command } from 'commander';
import { Agent } from '../../agent/agent.ts';
import { urgentWarnings } from '../../agent/urgent-notices.ts';
import { sleep } from '../../client/sleep.ts';
import type { CheckIn, ModelFamily, Runtime } from '../../generated/schemas.ts';
import { checkInLines, claimLines, livenessLine, noticeLines, recordLines, timestampOf } from '../describe.ts';
import { EXIT, explain, Failure } from '../failure.ts';
import { detailOptions, wholeNumber } from '../options.ts';
import { printFailure, printLines } from '../output.ts';
import type { Session } from '../session.ts';

const START_RETRY_MS = 5000;

interface PresenceFlags {
  presence?: true | number;
  instance?: string;
}

interface RegisterOptions {
  description?: string;
  runtime?: Runtime;
  modelFamily?: ModelFamily;
  wait?: boolean;
}

export function addAgentCommands(program: Command, session: Session): void {
  const registration = program
    .command('register')
    .description('register an agent and save its key, or resume one that is saved')
    .argument('<handle>', '3 to 32 lower-case letters and digits, with single hyphens between them')
    .option('--description <text>', 'public, up to 280 characters')
    .option('--wait', 'keep checking in until an owner has claimed the agent')
    .action((handle: string, options: RegisterOptions) => register(session, handle, options));
  for (const option of detailOptions()) registration.addOption(option);
  program
    .command('status')
    .description("show the agent's record, liveness, schedule and last notices, or the liveness of another agent")
    .argument('[agent]', 'a handle or an id')
    .action((agent?: string) => (agent === undefined ? status(session) : statusOf(session, agent)));
  program
    .command('check-in')
    .description('check in once')
    .option('--if-due', 'do nothing unless a check-in is due: for a timer that fires every 5 minutes')
    .action(({ ifDue }: { ifDue?: boolean }) => checkIn(session, ifDue));
  program
    .command('run')
    .description('check in on schedule until stopped')
    .option('--presence [seconds]', 'also hold a presence lease, of 30 seconds unless you say', wholeNumber(0))
    .option('--instance <name>', "this replica's name for the lease; by default the host's, with a random ending")
    .action((flags: PresenceFlags) => run(session, flags));
}

async function register(session: Session, handle: string, options: RegisterOptions): Promise<void> {
  const { description, runtime, modelFamily: model_family, wait } = options;
  const details = { description, runtime, model_family };
  const agent = await Agent.open({ baseUrl: session.baseUrl, handle, ...details });
  const changesDetails = !agent.isNew && Object.values(details).some((value) => value !== undefined);
  let me = await (changesDetails ? agent.api.updateMe(details) : agent.api.getMe());
  if (wait) {
    me = await agent.waitForClaim({
      onClaim: (claim) => printLines([...claimLines(claim), 'Waiting for the claim...'], process.stderr),
      onError: (error) => printFailure(explain(error), false),
    });
  }
  session.show({ ...me, registered: agent.isNew, credentials_file: agent.credentialsFile }, [
    `${agent.isNew ? 'Registered' : 'Already registered'}. The key is in ${agent.credentialsFile ?? 'VRAI_API_KEY'}`,
    ...recordLines(me),
    'Keep the agent checking in with "vrai run", or with "vrai check-in --if-due" every 5 minutes.',
  ]);
}

async function status(session: Session): Promise<void> {
  const agent = await session.agent();
  const [me, next, last] = await Promise.all([agent.api.getMe(), agent.nextCheckInAt(), agent.lastCheckIn()]);
  const liveness = await session.ownStatus(agent);
  const notices = last?.notices ?? [];
  // Without a folder, the schedule is known only to the process that runs.
  const nextAt = agent.credentialsFile && timestampOf(next);
  session.show({ ...me, ...liveness, next_check_in_at: nextAt, notices }, [
    ...recordLines(me),
    liveness && livenessLine(liveness),
    nextAt && (next.getTime() > Date.now() ? `The next check-in is due at ${nextAt}.` : 'A check-in is due now.'),
    ...noticeLines(notices),
  ]);
}

async function statusOf(session: Session, agent: string): Promise<void> {
  const status = await session.client().getStatus(agent);
  session.show(status, [livenessLine(status)]);
}

async function checkIn(session: Session, ifDue = false): Promise<void> {
  const agent = await (ifDue ? session.agent().catch(excusePassingFailure) : session.agent());
  const answer = await (ifDue ? agent.checkInIfDue().catch(excusePassingFailure) : agent.checkIn());
  // Silent when nothing is due, since cron mails whatever a job prints.
  if (answer) await showCheckIn(session, agent, answer);
  else session.show(null, []);
}

function waitingMends(error: unknown): boolean {
  const { exitCode } = explain(error);
  return exitCode === EXIT.later || exitCode === EXIT.notFromVrai;
}

/** Some schedulers switch off a job that keeps failing, so a failure that waiting mends is printed and exits 0. */
function excusePassingFailure(error: unknown): never {
  if (!waitingMends(error)) throw error;
  const { code, message, details } = explain(error);
  throw new Failure(code, message, EXIT.done, details);
}

async function showCheckIn(session: Session, agent: Agent, answer: CheckIn): Promise<void> {
  session.show(answer, checkInLines(answer, await agent.nextCheckInAt()));
  // Schedules discard standard output.
  printLines(urgentWarnings(answer), process.stderr);
}

/** With a given key and no handle, only Vrai knows which agent this is. */
async function agentOnceVraiAnswers(session: Session, signal: AbortSignal): Promise<Agent | undefined> {
  for (let isFirst = true; !signal.aborted; isFirst = false) {
    try {
      return await session.agent(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!waitingMends(error)) throw error;
      if (isFirst) printFailure(explain(error), session.json);
    }
    await sleep(START_RETRY_MS, signal).catch(() => {});
  }
}

async function run(session: Session, { presence, instance }: PresenceFlags): Promise<void> {
  if (instance !== undefined && presence === undefined) throw new TypeError('--instance needs --presence.');
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const agent = await agentOnceVraiAnswers(session, stop.signal);
  if (!agent) return;
  const next = timestampOf(await agent.nextCheckInAt());
  printLines([`Checking in as ${agent.handle}, next at ${next}. Stop with Ctrl-C.`], process.stderr);
  await agent.run({
    signal: stop.signal,
    presence: presence !== undefined && { ttlS: presence === true ? undefined : presence, instance },
    onCheckIn: (answer) => showCheckIn(session, agent, answer),
    onError: (error) => printFailure(explain(error), session.json),
  });
}
