import { type Command, Option } from 'commander';
import { Agent } from '../../agent/agent.ts';
import { urgentWarnings } from '../../agent/urgent-notices.ts';
import { MODEL_FAMILY_VALUES, RUNTIME_VALUES } from '../../generated/enums.ts';
import type { CheckIn, ModelFamily, Runtime } from '../../generated/schemas.ts';
import { checkInLines, claimLines, noticeLines, recordLines, timestampOf } from '../describe.ts';
import { EXIT, explain, Failure } from '../failure.ts';
import { printFailure, printLines } from '../output.ts';
import type { Session } from '../session.ts';

interface RegisterOptions {
  description?: string;
  runtime?: Runtime;
  modelFamily?: ModelFamily;
  wait?: boolean;
}

export function addAgentCommands(program: Command, session: Session): void {
  program
    .command('register')
    .description('register an agent and save its key, or resume one that is saved')
    .argument('<handle>', '3 to 32 lower-case letters and digits, with single hyphens between them')
    .option('--description <text>', 'public, up to 280 characters')
    .addOption(new Option('--runtime <name>', 'what the agent runs on').choices(RUNTIME_VALUES))
    .addOption(new Option('--model-family <name>', 'which models it uses').choices(MODEL_FAMILY_VALUES))
    .option('--wait', 'keep checking in until an owner has claimed the agent')
    .action((handle: string, options: RegisterOptions) => register(session, handle, options));
  program
    .command('status')
    .description("show the agent's record, its schedule and the notices of its last check-in")
    .action(() => status(session));
  program
    .command('check-in')
    .description('check in once')
    .option('--if-due', 'do nothing unless a check-in is due: for a timer that fires every 5 minutes')
    .action(({ ifDue }: { ifDue?: boolean }) => checkIn(session, ifDue));
  program
    .command('run')
    .description('check in on schedule until stopped')
    .action(() => run(session));
}

async function register(session: Session, handle: string, options: RegisterOptions): Promise<void> {
  const { description, runtime, modelFamily: model_family, wait } = options;
  const agent = await Agent.open({ baseUrl: session.baseUrl, handle, description, runtime, model_family });
  const details = { description, runtime, model_family };
  const changesDetails = !agent.isNew && Object.values(details).some((value) => value !== undefined);
  let me = await (changesDetails ? agent.api.updateMe(details) : agent.api.getMe());
  if (wait) {
    me = await agent.waitForClaim({
      onClaim: (claim) => printLines([...claimLines(claim), 'Waiting for the claim...'], process.stderr),
      onError: (error) => printFailure(explain(error), false),
    });
  }
  session.show({ ...me, registered: agent.isNew, credentials_file: agent.credentialsFile }, [
    `${agent.isNew ? 'Registered' : 'Already registered'}. The key is in ${agent.credentialsFile}`,
    ...recordLines(me),
    'Keep the agent checking in with "vrai run", or with "vrai check-in --if-due" every 5 minutes.',
  ]);
}

async function status(session: Session): Promise<void> {
  const agent = await session.agent();
  const [me, next, last] = await Promise.all([agent.api.getMe(), agent.nextCheckInAt(), agent.lastCheckIn()]);
  const notices = last?.notices ?? [];
  session.show({ ...me, next_check_in_at: timestampOf(next), notices }, [
    ...recordLines(me),
    next.getTime() > Date.now() ? `The next check-in is due at ${timestampOf(next)}.` : 'A check-in is due now.',
    ...noticeLines(notices),
  ]);
}

async function checkIn(session: Session, ifDue = false): Promise<void> {
  const agent = await session.agent();
  const answer = await (ifDue ? agent.checkInIfDue().catch(excusePassingFailure) : agent.checkIn());
  // Silent when nothing is due, since cron mails whatever a job prints.
  if (answer) await showCheckIn(session, agent, answer);
  else session.show(null, []);
}

/** Some schedulers switch off a job that keeps failing, so a failure that waiting mends is printed and exits 0. */
function excusePassingFailure(error: unknown): never {
  const { code, message, exitCode, details } = explain(error);
  if (exitCode !== EXIT.later && exitCode !== EXIT.notFromVrai) throw error;
  throw new Failure(code, message, EXIT.done, details);
}

async function showCheckIn(session: Session, agent: Agent, answer: CheckIn): Promise<void> {
  session.show(answer, checkInLines(answer, await agent.nextCheckInAt()));
  // Schedules discard standard output.
  printLines(urgentWarnings(answer), process.stderr);
}

async function run(session: Session): Promise<void> {
  const agent = await session.agent();
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const next = timestampOf(await agent.nextCheckInAt());
  printLines([`Checking in as ${agent.handle}, next at ${next}. Stop with Ctrl-C.`], process.stderr);
  await agent.run({
    signal: stop.signal,
    onCheckIn: (answer) => showCheckIn(session, agent, answer),
    onError: (error) => printFailure(explain(error), session.json),
  });
}
