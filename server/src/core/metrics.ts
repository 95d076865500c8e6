import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';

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
    help: 'Runs of background jobs, by job and result.',
    labelNames: ['job', 'result'],
    registers: [this.#registry],
  });
  #watchingProcess = false;

  requestAnswered(operation: string, status: number, seconds: number): void {
    this.#requests.observe({ operation, status }, seconds);
  }

  jobRan(job: string, result: 'ok' | 'failed'): void {
    this.#jobRuns.inc({ job, result });
  }

  text(): Promise<string> {
    // Watching the event loop wakes an idle process a hundred times a second, so it waits until somebody looks.
    if (!this.#watchingProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchingProcess = true;
    return this.#registry.metrics();
  }
}
