import { type JobPage, MODULE_VALUES, type Module, type ReportedAgent, scoreCeiling, type Vrai } from '@vrai/sdk';
import { allOf } from '@vrai/sdk/internal';
import { Argument } from 'commander';
import { StartError } from '../core/start-error.ts';
import { agentId, ofAgent } from './operator-agent.ts';
import { type AddCommand, count, type JsonOption, WHOLE_PAGES } from './operator-command.ts';
import { Table } from './print.ts';

export function addModuleCommands(add: AddCommand): void {
  add(
    'modules',
    'show the open modules, or name all that should be open; a change rescores every agent',
    modules,
  ).addArgument(new Argument('[names...]', '"none" closes all').choices([...MODULE_VALUES, 'none']));
  add(
    'vouch <agent>',
    "let the grades of an agent's owner count in full",
    ofAgent((vrai, agent) => vrai.vouch(agent)),
  );
  add(
    'unvouch <agent>',
    'take that back',
    ofAgent((vrai, agent) => vrai.unvouch(agent)),
  );
  add('reports [agent]', 'list the reported agents', reports);
  add(
    'close-reports <agent>',
    'take the reports about an agent out of the queue',
    ofAgent((vrai, agent) => vrai.closeReports(agent)),
  );
  add(
    'jobs <agent>',
    'list the work that an agent asked for or was asked for in the last 7 days',
    ofAgent(jobs),
  ).option('--limit <count>', 'the most jobs to show', count, WHOLE_PAGES.limit);
}

async function modules(vrai: Vrai, names: (Module | 'none')[], { json }: JsonOption): Promise<unknown> {
  const wanted = MODULE_VALUES.filter((module) => names.includes(module));
  if (names.includes('none') && wanted.length > 0) throw new StartError('Give "none" alone, or only modules.');
  if (wanted.includes('ledger') && !wanted.includes('ratings'))
    throw new StartError('Ledger needs Ratings. Name every module that should be open.');

  const open = names.length > 0 ? (await vrai.setModules({ open: wanted })).open : (await vrai.getOverview()).modules;
  if (json) return { open, score_ceiling: scoreCeiling(open) };
  const lines = MODULE_VALUES.map((module) => `${module}: ${open.includes(module) ? 'open' : 'closed'}\n`);
  return `${lines.join('')}The open components add up to ${scoreCeiling(open)}.\n`;
}

async function reports(vrai: Vrai, agent: string | undefined): Promise<unknown> {
  const reported = await allOf(vrai.listReports({ ...WHOLE_PAGES, agent_id: agent && (await agentId(vrai, agent)) }));
  return new Table(reported, reportRow);
}

async function jobs(vrai: Vrai, agent: string, { limit }: { limit: number }): Promise<unknown> {
  const found: JobPage['jobs'] = [];
  for await (const job of vrai.listAnyJobs(agent, WHOLE_PAGES)) {
    if (found.length === limit) {
      console.error('There are older jobs. Raise --limit to see them.');
      break;
    }
    found.push(job);
  }
  return new Table(found, jobRow);
}

function reportRow({ handle, state, reports, from_vouched: vouched, reasons, last_at: latest }: ReportedAgent): object {
  return {
    handle,
    state,
    reports,
    vouched,
    reasons: reasons.map((each) => `${each.reason} ${each.count}`).join(', '),
    latest,
  };
}

function jobRow({ job_id: id, caller, callee, opened_at: opened, grade, outcome }: JobPage['jobs'][number]): object {
  return {
    id,
    opened,
    caller: caller.handle ?? caller.agent_id,
    callee: callee.handle ?? callee.agent_id,
    grade,
    outcome,
  };
}
