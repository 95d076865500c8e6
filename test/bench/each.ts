// npm run bench:each      The time of single calls through the SDK, the pages, MCP and both commands, slowest first.

import { OPERATIONS } from '../../server/src/generated/operations.ts';
import { settingsFor } from '../api/owners/support.ts';
import { startChain } from '../stand-ins/chain.ts';
import { startDns } from '../stand-ins/dns.ts';
import { startGitHub } from '../stand-ins/github.ts';
import { startX } from '../stand-ins/x.ts';
import { actorsOf } from '../support/actors.ts';
import { timeAgents } from './each/agents.ts';
import { timeInterfaces } from './each/interfaces.ts';
import { timeJobs } from './each/jobs.ts';
import { timeOperator } from './each/operator.ts';
import { timeOwners } from './each/owners.ts';
import { timeProofs } from './each/proofs.ts';
import { timeTeams } from './each/teams.ts';
import { openStage } from './stage.ts';
import { timeOf } from './timing.ts';

const [x, github, dns, chain] = await Promise.all([
  startX({ now: () => stage.now() }),
  startGitHub(),
  startDns(),
  startChain(),
]);
const stage = await openStage(Number(process.argv[2] ?? 100_000), {
  VRAI_X_OEMBED_URL: x.oembedUrl,
  VRAI_CHAIN_RPC_URL: chain.rpcUrl,
  ...settingsFor(github, dns),
});
const actors = actorsOf({ url: stage.url, operatorToken: stage.env.VRAI_OPERATOR_TOKEN, x });

const times = [];
async function time(name, call, before = undefined, runs = undefined) {
  // Moving on ends what the server has cached.
  const prepare = async () => stage.advance(11).then(before);
  times.push({ call: name, ms: await timeOf(call, { before: prepare, runs }) });
}

try {
  const [small, large] = [await actors.claimed('small-one'), await actors.claimed('large-one')];
  for (const part of [timeAgents, timeOwners, timeProofs, timeOperator, timeTeams, timeJobs, timeInterfaces]) {
    await part({ ...actors, time, stage, x, github, dns, chain, small, large });
  }
} finally {
  await Promise.all([stage, x, github, dns, chain].map((running) => running.close()));
}
console.table(times.sort((a, b) => b.ms - a.ms));
const timed = new Set(times.flatMap(({ call }) => call.split(/\W+/)));
console.log('Not timed:', OPERATIONS.flatMap(({ id }) => (timed.has(id) ? [] : [id])).join(', '));
