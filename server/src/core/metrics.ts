import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: 'vrai_request_duration_seconds',
    help: 'Requests answered, by operation and status.',
    labelNames: ['operation', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5],
    registers: [this.#registry],
  });
  readonly #jobRuns = new Counter({
    name: 'vrai_job_runs_total',
    help: 'Runs of background jobs, by name and result.',
    // Prometheus keeps the label `job` for itself.
    labelNames: ['name', 'result'],
    registers: [this.#registry],
  });
  readonly #agents = new Gauge({
    name: 'vrai_team_agents',
    help: "Each team's agents, by liveness.",
    labelNames: ['team', 'liveness'],
    registers: [this.#registry],
  });
  #watchingProcess = false;

  requestAnswered(operation: string, status: number, seconds: number): void {
    this.#requests.observe({ operation, status }, seconds);
  }

  jobRan(name: string, result: 'ok' | 'failed'): void {
    this.#jobRuns.inc({ name, result });
  }

  text(fleets: Map<string, Record<string, number>>): Promise<string> {
    this.#agents.reset();
    for (const [team, counts] of fleets) {
      for (const [liveness, count] of Object.entries(counts)) this.#agents.set({ team, liveness }, count);
    }
    // Watching the event loop wakes an idle process a hundred times a second, so it waits until somebody looks.
    if (!this.#watchingProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchingProcess = true;
    return this.#registry.metrics();
  }
}
