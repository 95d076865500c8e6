import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionError, DAY_S, MIN_CHECK_IN_GAP_S, Vrai } from '@vrai/sdk';
import { checkInBody } from '../support/actors.ts';
import { softwareCard } from '../support/cards.ts';
import { checkedFetch } from '../support/conformance.ts';
import { spawnServer } from '../support/process.ts';

const WORKERS = 24;

/**
 * Kills the built server at a random moment under mixed load, again and again. After each restart the calls that got
 * no answer are sent again, as a client would. Throws if anything acknowledged is lost, or anything counts twice.
 */
export async function survivesKills(env, kills) {
  const agents = [];
  const totals = { kills, acknowledged: 0, interrupted: 0 };
  let shiftMs = 0;
  let [server, grader] = [];
  const start = async () => {
    server = await spawnServer({ ...env, VRAI_LIMIT_SCALE: '100000', VRAI_CLAIM_METHOD: 'operator' }, { shiftMs });
  };
  const advance = (seconds) => {
    shiftMs += seconds * 1000;
    return server.shiftClock(shiftMs);
  };
  const client = (apiKey = undefined) =>
    new Vrai({
      baseUrl: server.url,
      apiKey,
      operatorToken: env.VRAI_OPERATOR_TOKEN,
      maxRetries: 0,
      fetch: checkedFetch,
    });

  /** Each step is safe to run again, and notes its effect only once it has been answered. */
  function stepsFor(known) {
    const agent = known ?? { handle: `crash-${randomUUID().slice(0, 18)}`, checkIns: 0, revisions: 0, grades: 0 };
    const [registration, rotation, body] = [randomUUID(), randomUUID(), checkInBody()];
    let jobId;
    const steps = {
      async register() {
        const answer = await client().register({ handle: agent.handle }, { idempotencyKey: registration });
        agents.push(Object.assign(agent, { id: answer.agent_id, key: answer.api_key, code: answer.claim.code }));
      },
      async claim() {
        // The claim has ended if the first try did commit; the final check tells.
        await client()
          .approveClaim(agent.code, { owner_name: agent.handle })
          .catch((error) => {
            if (error.code !== 'link_expired') throw error;
          });
      },
      async checkIn() {
        await client(agent.key).checkIn(body);
        agent.checkIns++;
      },
      async rotate() {
        agent.key = (await client(agent.key).rotateKey({ idempotencyKey: rotation })).api_key;
      },
      async publish() {
        await client(agent.key).publishCard(softwareCard({ version: `1.0.${agent.revisions}` }));
        agent.revisions++;
      },
      async openJob() {
        jobId = (await client(grader.key).openJob({ agent: agent.id })).job_id;
      },
      grade: () => client(grader.key).gradeJob(jobId, { grade: 'good' }),
      async recordOutcome() {
        await client(agent.key).recordOutcome(jobId, { outcome: 'completed' });
        agent.grades++;
      },
      renewPresence: () => client(agent.key).renewPresence({ ttl_s: 60 }),
    };
    return [
      ...(known ? [] : [steps.register, steps.claim]),
      steps.checkIn,
      ...[[steps.rotate], [steps.publish, steps.renewPresence], [steps.openJob, steps.grade, steps.recordOutcome]][
        randomInt(3)
      ],
    ];
  }

  /** Gives the steps that are left when the server goes away. */
  async function work(steps) {
    for (const [index, step] of steps.entries()) {
      try {
        await step();
        totals.acknowledged++;
      } catch (error) {
        if (error instanceof ConnectionError) return steps.slice(index);
        throw error;
      }
    }
    return null;
  }

  await start();
  try {
    await client().setModules({ open: ['ratings', 'ledger', 'shield'] });
    await client().createTeam({ name: 'graders' });
    grader = { key: (await client().enroll('graders', { handle: 'grader' })).api_key };
    for (let kill = 0; kill < kills; kill++) {
      const rested = agents.filter(() => randomInt(2));
      const workers = Array.from({ length: WORKERS }, async () => {
        let left = null;
        while (!left) left = await work(stepsFor(randomInt(4) ? rested.pop() : undefined));
        return left;
      });
      const [unanswered] = await Promise.all([
        Promise.all(workers),
        sleep(randomInt(200, 1200)).then(() => server.stop('SIGKILL')),
      ]);
      totals.interrupted += unanswered.length;
      await start();
      for (const left of await Promise.all(unanswered.map(work))) assert.equal(left, null);
      await advance(MIN_CHECK_IN_GAP_S);
    }

    await advance(DAY_S);
    for (const { id, handle, key, checkIns, revisions, grades } of agents) {
      const own = await client(key).getMe();
      const { heartbeats } = await client().getAgent(handle);
      const revision = revisions && (await client(key).getMyCard()).revision;
      assert.deepEqual([own.agent_id, own.claimed, heartbeats.received, revision], [id, true, checkIns, revisions]);
      assert.equal((await client().getRatings(id)).vouched.good, grades);
    }
    assert.equal((await client().getStats()).claimed_agents, agents.length + 1);
    return { ...totals, agents: agents.length };
  } finally {
    await server.stop('SIGKILL');
  }
}
