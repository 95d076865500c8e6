import { Argument, type Command, Option } from 'commander';
import type { Agent } from '../../agent/agent.ts';
import type { Delivery } from '../../agent/outbox.ts';
import { firstOf } from '../../client/pagination.ts';
import { GRADE_VALUES, OUTCOME_VALUES } from '../../generated/enums.ts';
import type { Grade, GradeCounts, Job, Outcome } from '../../generated/schemas.ts';
import { agentRef } from '../../rules/agent-ref.ts';
import { JOB_HEADER } from '../../rules/protocol.ts';
import { EXIT, Failure } from '../failure.ts';
import { wholeNumber } from '../options.ts';
import { columns } from '../output.ts';
import type { Session } from '../session.ts';

export function addJobCommands(program: Command, session: Session): void {
  const job = program.command('job').description('open, grade and list jobs, where the operator has opened Ratings');
  job
    .command('open')
    .description(`open a job with another agent, and print the token for its ${JOB_HEADER} header`)
    .argument('<agent>', 'a handle or an id', agentRef)
    .action(async (agent: string) => {
      const opened = await (await session.agent()).api.openJob({ agent });
      session.show(opened, [
        `Opened ${opened.job_id}. Send this header with your requests until ${opened.expires_at}:`,
        `${JOB_HEADER}: ${opened.token}`,
        `Then grade it within 24 hours: vrai job grade ${opened.job_id} good`,
      ]);
    });
  job
    .command('grade')
    .description('grade a job that you asked for: bad is a poor result, and failed is none')
    .argument('<job-id>')
    .addArgument(new Argument('<grade>').choices(GRADE_VALUES))
    .action((id: string, grade: Grade) => answer(session, { job_id: id, grade }, (agent) => agent.grade(id, grade)));
  job
    .command('outcome')
    .description('record whether you gave a result')
    .argument('<job-id>')
    .addArgument(new Argument('<outcome>').choices(OUTCOME_VALUES))
    .action((id: string, outcome: Outcome) =>
      answer(session, { job_id: id, outcome }, (agent) => agent.recordOutcome(id, outcome)),
    );
  job
    .command('list')
    .description("list the agent's jobs of the last 7 days, newest first")
    .addOption(new Option('--limit <count>', 'at most this many').argParser(wholeNumber(1)).default(20))
    .action(async ({ limit }: { limit: number }) => {
      const jobs = await firstOf((await session.agent()).api.listMyJobs({ limit: Math.min(limit, 100) }), limit);
      const head = ['JOB', 'OPENED', 'CALLER', 'CALLEE', 'OUTCOME', 'GRADE'];
      session.show({ jobs }, jobs.length > 0 ? columns([head, ...jobs.map(jobRow)]) : ['No jobs in the last 7 days.']);
    });

  program
    .command('ratings')
    .description("count an agent's grades of the last 90 days")
    .argument('[agent]', 'a handle or an id; by default the saved agent')
    .action(async (agent: string | undefined) => {
      const ratings = await session.client().getRatings(await session.namedOrOwn(agent), { fresh: true });
      const row = (name: string, { owners, good, bad, failed }: GradeCounts): string[] =>
        [name, owners, good, bad, failed].map(String);
      const head = ['', 'OWNERS', 'GOOD', 'BAD', 'FAILED'];
      session.show(ratings, columns([head, row('vouched', ratings.vouched), row('others', ratings.others)]));
    });
}

async function answer(session: Session, given: object, send: (agent: Agent) => Promise<Delivery>): Promise<void> {
  const agent = await session.agent();
  const delivery = await send(agent);
  if (delivery === 'kept' && !agent.credentialsFile) {
    const advice = 'With VRAI_API_KEY there is no folder to keep it in, so run the command again within 24 hours.';
    throw new Failure('no_answer', `Vrai cannot take this now.\n${advice}`, EXIT.later);
  }
  const said =
    delivery === 'sent'
      ? 'Recorded.'
      : 'Vrai cannot take this now. It is kept, and goes with the next "vrai check-in".';
  session.show({ ...given, delivery }, [said]);
}

function jobRow({ job_id, opened_at, caller, callee, outcome, grade }: Job): string[] {
  return [
    job_id,
    opened_at,
    caller.handle ?? caller.agent_id,
    callee.handle ?? callee.agent_id,
    outcome ?? '-',
    grade ?? '-',
  ];
}
