// npm run bench:each -- [AGENTS] [RUNS]      The time of each operation, page and command, slowest first.
// It fails if one was not timed. RUNS is the most runs of one call, for a quick check.

import { settingsFor } from '../api/owners/support.ts';
import { startChain } from '../stand-ins/chain.ts';
import { startCompanySignIn } from '../stand-ins/company-sign-in.ts';
import { startDns } from '../stand-ins/dns.ts';
import { startGitHub } from '../stand-ins/github.ts';
import { startMail } from '../stand-ins/mail.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startX } from '../stand-ins/x.ts';
import { actorsOf } from '../support/actors.ts';
import { timeAgentCommands } from './each/agent-commands.ts';
import { timeAgents } from './each/agents.ts';
import { timeAlerts } from './each/alerts.ts';
import { timeCompany } from './each/company.ts';
import { notTimed } from './each/coverage.ts';
import { timeInterfaces } from './each/interfaces.ts';
import { timeJobs } from './each/jobs.ts';
import { timeOperator } from './each/operator.ts';
import { timeOwners } from './each/owners.ts';
import { timeProofs } from './each/proofs.ts';
import { timeServerCommands } from './each/server-commands.ts';
import { timeTeams } from './each/teams.ts';
import { openStage } from './stage.ts';
import { timeOf } from './timing.ts';

const [agents = 100_000, mostRuns = Infinity] = process.argv.slice(2).map(Number);
const times = [];
let stage;

const standIns = {
  x: await startX({ now: () => stage.now() }),
  github: await startGitHub(),
  dns: await startDns(),
  chain: await startChain(),
  mail: await startMail(),
  receiver: await startWebhookReceiver(),
  company: await startCompanySignIn(),
};
const { x, github, dns, chain, mail, company } = standIns;

async function time(name, call, before = undefined, runs = 21) {
  // Moving on ends what the server has cached.
  const prepare = async () => stage.advance(11).then(before);
  const ms = await timeOf(call, { before: prepare, runs: Math.min(runs, mostRuns) }).catch((cause) => {
    throw new Error(`${name} failed.`, { cause });
  });
  times.push({ call: name, ms });
}

async function onStage(env, work) {
  stage = await openStage(agents, env);
  const actors = actorsOf({ url: stage.url, operatorToken: stage.env.VRAI_OPERATOR_TOKEN, x });
  await work({ ...actors, ...standIns, time, stage }).finally(stage.close);
}

try {
  const services = { VRAI_X_OEMBED_URL: x.oembedUrl, VRAI_CHAIN_RPC_URL: chain.rpcUrl, VRAI_SMTP_URL: mail.url };
  await onStage({ ...services, ...settingsFor(github, dns), VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' }, async (vrai) => {
    times.push({ call: 'vrai-server serve', ms: Math.round(stage.startMs) });
    const [small, large] = [await vrai.claimed('small-one'), await vrai.claimed('large-one')];
    const calls = [timeAgents, timeOwners, timeAlerts, timeProofs, timeOperator, timeTeams, timeJobs];
    for (const part of [...calls, timeInterfaces, timeAgentCommands, timeServerCommands])
      await part({ ...vrai, small, large });
  });
  // These two settings each turn off operations that the first server needs.
  await onStage({ ...company.env, VRAI_CLAIM_METHOD: 'operator' }, timeCompany);
} finally {
  await Promise.all(Object.values(standIns).map((running) => running.close()));
}
console.table(times.sort((a, b) => b.ms - a.ms));
const missed = await notTimed(times.map(({ call }) => call));
console.log(missed.length > 0 ? `Not timed: ${missed.join(', ')}` : 'Every operation, page and command was timed.');
process.exitCode = Number(missed.length > 0);
