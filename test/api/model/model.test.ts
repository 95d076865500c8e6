import { expect, test } from 'vitest';
import { START, startVrai } from '../../support/index.ts';
import { INTERRUPTIONS } from './interruptions.ts';
import { DAY, HOUR, ServiceModel, stamp } from './model.ts';
import { randomFrom, SEED } from './random.ts';
import { SimulatedAgent } from './simulated-agent.ts';

const DAYS = 45;
const CAST = { steady: 3, fitful: 15, unwanted: 9, abandoned: 9 };
/** Seconds from one moment to the next: mostly an hour, and now and then either side of a boundary. */
const STEPS = [...Array(16).fill(HOUR), 3598, 3603, 1199, 1200, 4200, 4200, 4201, 7200, 7800, 7801];

class World {
  vrai;
  service = new ServiceModel(Date.parse(START) / 1000);
  agents = [];
  seen = {};
  #random = randomFrom('world');
  #scoredDay = null;
  #joining = Object.entries(CAST)
    .flatMap(([temperament, count]) => Array(count).fill(temperament))
    .map((temperament, index) => ({ temperament, index, at: this.service.now + this.#random() ** 3 * 30 * DAY }));

  constructor(vrai) {
    this.vrai = vrai;
  }

  saw(kind) {
    this.seen[kind] = (this.seen[kind] ?? 0) + 1;
  }

  async nextMoment() {
    await this.#disturb();
    this.#advance(this.#pick(STEPS));
    await this.#runJobs();
    for (const { temperament, index } of this.#joining.filter(({ at }) => at <= this.service.now)) {
      const handle = `${temperament}-${index}`;
      this.agents.push(new SimulatedAgent(this, await this.vrai.register(handle), temperament, randomFrom(handle)));
    }
    this.#joining = this.#joining.filter(({ at }) => at > this.service.now);
    await Promise.all(this.agents.map((agent) => agent.act()));
  }

  async #disturb() {
    const { service, vrai } = this;
    const roll = this.#random();
    if (roll < 0.02) {
      await this.#interrupt(this.#pick(INTERRUPTIONS));
    } else if (roll < 0.03) {
      const start = service.now + this.#pick([-2 * HOUR, 0, HOUR, 4200]);
      const end = start + this.#pick([60, HOUR, 6 * HOUR]);
      await vrai.operator.declareWindow({ starts_at: stamp(start), ends_at: stamp(end) });
      service.declare(start, end);
    } else if (roll < (service.busy ? 0.1 : 0.04)) {
      service.busy = !service.busy;
      await vrai.operator.setBusy({ busy: service.busy });
    }
  }

  async #interrupt(interruption) {
    const { service } = this;
    const from = service.now;
    service.now += await interruption.run(this.vrai, this.#pick(interruption.seconds));
    service.declare(from, service.now);
    // The server scores everyone again after a wrong clock.
    if (interruption.name === 'wrong clock') this.#scoredDay = null;
    if (service.now - from > 600 || interruption.name === 'wrong clock') service.jumpedAt = service.now;
    this.saw(interruption.name);
  }

  /** Whenever the model has work for them, and at times when it has none. */
  async #runJobs() {
    const day = Math.floor((this.service.now - 300) / DAY);
    const doomed = this.agents.filter(({ model }) => model.deletion());
    const scoresAreDue = day !== this.#scoredDay;
    if (!scoresAreDue && doomed.length === 0 && this.#random() > 0.15) return;

    const { jobs } = await this.vrai.operator.runJobs();
    expect(jobs, stamp(this.service.now)).toContainEqual({ name: 'deletions', handled: doomed.length });
    for (const { model } of doomed) this.saw(model.deletion());
    await Promise.all(doomed.map((agent) => agent.expectGone()));
    this.agents = this.agents.filter((agent) => !doomed.includes(agent));
    if (!scoresAreDue) return;

    this.#scoredDay = day;
    for (const { model } of this.agents) model.scoreIfDue();
    await Promise.all([this.#compareDirectory(), ...this.agents.map((agent) => agent.compare())]);
  }

  async #compareDirectory() {
    const rank = ({ score }) => score?.value ?? -1;
    const expected = this.agents
      .flatMap((agent) => agent.listed() ?? [])
      .sort((a, b) => rank(b) - rank(a) || (a.agent_id < b.agent_id ? -1 : 1));
    const listed = [];
    for await (const item of this.vrai.anyone.listAgents()) listed.push(item);
    expect(listed, stamp(this.service.now)).toMatchObject(expected);
  }

  #advance(seconds) {
    this.service.now += seconds;
    this.vrai.clock.advance(seconds);
  }

  #pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }
}

test(`records, scores and deletions equal a simple model's through ${DAYS} random days (seed ${SEED})`, async () => {
  const world = new World(await startVrai());
  const end = world.service.now + DAYS * DAY;
  while (world.service.now < end) await world.nextMoment();
  await Promise.all(world.agents.map((agent) => agent.compare()));

  // A history in which one of these never happened would prove little.
  const checkIns = ['first', 'on time', 'late', 'excused', 'too soon', 'replay', 'conflict', 'suspended'];
  const changes = ['claim', 'release', 'rotation', 'reinstatement', ...INTERRUPTIONS.map(({ name }) => name)];
  const deletions = ['deleted when idle', 'deleted after 7 days'];
  expect(Object.keys(world.seen).sort()).toEqual([...checkIns, ...changes, ...deletions].sort());
  expect(world.agents.some(({ model }) => model.score?.state === 'established')).toBe(true);
}, 300_000);
