import { expect } from 'vitest';
import { checkInBody, codeOf, secretOf } from '../../support/index.ts';
import { AgentModel, stamp } from './model.ts';

/** Chances for each hour or so: of waking, of falling silent, and of being claimed. */
const TEMPERAMENTS = {
  steady: { wakes: 0.5, sleeps: 0.01, claimed: 0.2 },
  fitful: { wakes: 0.04, sleeps: 0.25, claimed: 0.03 },
  unwanted: { wakes: 0.1, sleeps: 0.3, claimed: 0.001 },
  abandoned: { wakes: 0.01, sleeps: 0.5, claimed: 0.002 },
};

/** Does each thing both to the server and to the model, and compares what they say. */
export class SimulatedAgent {
  model;
  #world;
  #agent;
  #api;
  #random;
  #temperament;
  #awake = false;
  #sent = [];

  /** Each agent has its own source of chance, so that the order in which answers arrive changes nothing. */
  constructor(world, agent, temperament, random) {
    this.model = new AgentModel(world.service);
    this.#world = world;
    this.#agent = agent;
    this.#api = agent.api;
    this.#random = random;
    this.#temperament = TEMPERAMENTS[temperament];
  }

  async act() {
    const { model } = this;
    const { wakes, sleeps, claimed } = this.#temperament;
    const chance = (odds) => this.#random() < odds;
    this.#awake = this.#awake ? !chance(sleeps) : chance(wakes);
    if (this.#awake) await this.#checkIn(checkInBody());

    const earlier = this.#sent.at(-1 - Math.floor(this.#random() ** 3 * 30));
    if (earlier && chance(0.006)) await this.#checkIn(earlier);
    if (earlier && chance(0.002)) await this.#checkIn({ ...earlier, status: [] });
    if (chance(0.003)) await this.#rotate();

    if (model.suspended) {
      if (chance(0.05)) await this.#reinstate(chance(0.5));
    } else if (!model.claimedAt) {
      if (chance(claimed)) await this.#claim();
    } else if (chance(0.0014)) await (chance(0.5) ? this.#suspend() : this.#release());
  }

  async compare() {
    const { model } = this;
    const { anyone } = this.#world.vrai;
    const profile = await anyone.getAgent(this.#agent.id);
    expect(profile.heartbeats.daily, this.#where()).toEqual(model.record());
    expect(profile, this.#where()).toMatchObject({ score: model.suspended ? null : model.score });
  }

  /** As the directory should show it; null while it is on no list. */
  listed() {
    const { claimedAt, suspended, score, signature } = this.model;
    const shown = suspended ? { score: null, signature: null } : { score: { value: score?.value }, signature };
    return claimedAt && { agent_id: this.#agent.id, ...shown };
  }

  async expectGone() {
    expect(await codeOf(this.#world.vrai.anyone.getAgent(this.#agent.id)), this.#where()).toBe('not_found');
    expect(await codeOf(this.#api.getMe()), this.#where()).toBe('invalid_key');
  }

  async #checkIn(body, api = this.#api) {
    const { kind, expected } = this.model.checkIn(body);
    this.#world.saw(kind);
    this.#sent.push(body);
    expect(await api.checkIn(body).catch((error) => error), `${this.#where()}: ${kind}`).toMatchObject(expected);
  }

  async #rotate() {
    const old = this.#api;
    this.#api = this.#world.vrai.client({ apiKey: (await old.rotateKey()).api_key });
    this.#world.saw('rotation');
    await this.#checkIn(checkInBody(), old);
  }

  async #claim() {
    const { claim } = await this.#api.getMe();
    expect(claim, this.#where()).toMatchObject(this.model.currentClaim());
    expect(await this.#world.vrai.claim({ secret: secretOf(claim.url) })).toMatchObject({ state: 'completed' });
    this.#world.saw('claim');
    this.model.claim();
  }

  async #release() {
    await (await this.#world.vrai.strongOwnerOf(this.#agent)).releaseAgent(this.#agent.id);
    this.#world.saw('release');
    this.model.release();
  }

  async #suspend() {
    await this.#world.vrai.operator.suspendAgent(this.#agent.id, { reason: 'spam' });
    this.model.suspend();
  }

  async #reinstate(overturned) {
    await this.#world.vrai.operator.reinstateAgent(this.#agent.id, { overturned });
    this.#world.saw('reinstatement');
    this.model.reinstate(overturned);
  }

  #where() {
    return `${this.#agent.handle} at ${stamp(this.#world.service.now)}`;
  }
}
