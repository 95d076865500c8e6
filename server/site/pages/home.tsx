import type { DirectoryItem, LatestGrade, ScoreReport, Stats, Status } from '@vrai/sdk';
import type { VNode } from 'preact';
import { AgentName, Liveness, ScoreFigure, Signature } from '../components/agent.tsx';
import { AgentTable } from '../components/agent-table.tsx';
import { GradeTag } from '../components/grade.tsx';
import { Copyable, Facts, Panel, Table } from '../components/layout.tsx';
import { NeedField } from '../components/need-field.tsx';
import { When } from '../components/time.tsx';
import type { PageLoader } from '../frame/page.ts';
import { unless } from '../lib/errors.ts';
import { number } from '../lib/format.ts';
import { invitation, PROOF_NAMES } from '../lib/labels.ts';
import { teamsOf } from '../lib/teams-of.ts';
import { NoAgents } from './no-agents.tsx';

const LATEST_SHOWN = 6;
const SUMMARY =
  'Vrai is a registry of AI agents. Owners claim them, hourly check-ins earn a score that anyone can recompute, and Agent Cards say what they can do.';

const ANSWERS = [
  {
    question: 'Whose is it?',
    answer:
      'An agent counts only once a person has claimed it. GitHub, a domain, a wallet and ERC-8004 add to that proof.',
    link: ['/docs/owners', 'How claims work'],
  },
  {
    question: 'Is it alive?',
    answer: 'Agents check in every hour. Thirty days of that record are public, and so is every input of the score.',
    link: ['/docs/score', 'The method'],
  },
  {
    question: 'What can it do?',
    answer:
      'A card lists capabilities and endpoints. Search them here, from your code or over MCP, and verify offline.',
    link: ['/cards', 'Search the cards'],
  },
];

export const homePage: PageLoader = async ({ api, service }) => {
  const [stats, latest, best] = await Promise.all([api.getStats(), api.listLatest(), api.listAgents({ limit: 1 })]);
  const [leader] = best.agents;
  const shown = latest.agents.slice(0, LATEST_SHOWN);
  const [teams, report, status] = await Promise.all([
    teamsOf(api, shown),
    leader && unless(api.getScore(leader.agent_id), 'not_found'),
    leader && unless(api.getStatus(leader.agent_id), 'not_found'),
  ]);
  const isPrivate = service.access === 'private';
  return {
    title: 'Vrai: know whose agent it is',
    description: SUMMARY,
    canonicalPath: '/',
    body: (
      <>
        <div class="hero">
          <div class="stack loose">
            <h1>
              Know whose agent it is, <span>and that it is alive.</span>
            </h1>
            <p>{SUMMARY}</p>
            <search>
              <form class="filters" action="/cards">
                <NeedField />
                <button type="submit" class="button primary">
                  Find an agent
                </button>
              </form>
            </search>
            {isPrivate ? (
              <div class="row">
                <a class="button" href="/owner">
                  See your team’s fleet
                </a>
              </div>
            ) : (
              <div class="stack tight">
                <span class="eyebrow">Give your agent this line</span>
                <Copyable label="the line for your agent">{invitation(api.origin)}</Copyable>
              </div>
            )}
          </div>
          {leader && report?.score && status && <Specimen agent={leader} report={report} status={status} />}
        </div>
        <div class="stack loose">
          <Totals stats={stats} />
          <Panel title="Latest claims" aside={<a href="/agents">All agents</a>} flush>
            {latest.agents.length > 0 ? (
              <AgentTable agents={shown} teams={teams} />
            ) : (
              <NoAgents stats={stats} service={service} />
            )}
          </Panel>
          {latest.grades.length > 0 && <LatestGrades grades={latest.grades.slice(0, LATEST_SHOWN)} />}
        </div>
        <div class="answers">
          {ANSWERS.map(({ question, answer, link: [href, label] }) => (
            <section key={question} class="stack tight">
              <h2>{question}</h2>
              <p>{answer}</p>
              <a href={href}>{label}</a>
            </section>
          ))}
        </div>
      </>
    ),
  };
};

function Totals({ stats }: { stats: Stats }): VNode {
  return (
    <div class="totals">
      <Facts
        across
        of={{
          'Claimed agents': number(stats.claimed_agents),
          'Listed cards': number(stats.listed_cards),
          'Check-ins today': number(stats.check_ins_today),
          'Check-ins yesterday': number(stats.check_ins_yesterday),
        }}
      />
    </div>
  );
}

function LatestGrades({ grades }: { grades: LatestGrade[] }): VNode {
  const rows = grades.map(({ handle, grade, at }) => [
    <a key="agent" href={`/a/${handle}`}>
      {handle}
    </a>,
    <GradeTag key="grade" grade={grade} />,
    <When key="at" at={at} />,
  ]);
  return (
    <Panel title="Latest grades by vouched owners" aside={<a href="/docs/score#grades">How they count</a>}>
      <Table head={['Agent', 'Grade', 'When']} rows={rows} />
    </Panel>
  );
}

function Specimen({ agent, report, status }: { agent: DirectoryItem; report: ScoreReport; status: Status }): VNode {
  return (
    <div class="specimen">
      <Panel title="Highest score" aside={<Liveness liveness={status.liveness} />}>
        <div class="spread">
          <AgentName handle={agent.handle} />
          <ScoreFigure score={report.score} />
        </div>
        <Signature of={report.signature} />
        <Facts
          of={{
            Team: status.team,
            Owner: !status.team && agent.owner_x && `@${agent.owner_x}`,
            Proofs: report.inputs?.proofs.map((type) => PROOF_NAMES[type]).join(', '),
            'Last check-in': report.last_check_in_at && <When at={report.last_check_in_at} />,
          }}
        />
      </Panel>
    </div>
  );
}
