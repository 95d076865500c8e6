import { type Grade, JOB_ANSWER_S, type Outcome } from '@vrai/sdk';
import { jobToAnswer } from '../../access/jobs.ts';
import { indexBy } from '../../core/collections.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Agent, Job, Tx } from '../../storage/db.ts';
import { CountBook } from '../grades/count-book.ts';
import type { Counted } from '../grades/counts.ts';

export type Answer = { grade: Grade } | { outcome: Outcome };

export function closingTimeOf({ openedAt }: Pick<Job, 'openedAt'>): number {
  return openedAt + JOB_ANSWER_S;
}

/** The jobs that one batch answers: read once, changed in memory, and written once. */
export class JobBook {
  readonly #jobs: Map<string, Job>;
  readonly #counts: CountBook;
  readonly #now: number;
  readonly #changed = new Set<Job>();

  private constructor(jobs: Job[], counts: CountBook, now: number) {
    this.#jobs = indexBy(jobs, 'id');
    this.#counts = counts;
    this.#now = now;
  }

  /** `toGrade` are the ids of those that may get a grade. An outcome alone changes no count. */
  static async open(tx: Tx, jobs: Job[], toGrade: ReadonlySet<string> = new Set()): Promise<JobBook> {
    const counted = jobs.filter(({ id, grade }) => grade || toGrade.has(id));
    return new JobBook(jobs, await CountBook.read(tx, counted), tx.now);
  }

  /** A refusal changes nothing. */
  answer(agent: Pick<Agent, 'id' | 'ownerId'>, jobId: string, answer: Answer): void {
    const now = this.#now;
    const isGrade = 'grade' in answer;
    const job = jobToAnswer(this.#jobs.get(jobId), isGrade ? 'caller' : 'callee', agent);
    const earlier = isGrade ? job.grade : job.outcome;
    if (earlier === (isGrade ? answer.grade : answer.outcome)) return;
    if (earlier) throw new Refusal('idempotency_conflict');
    if (now >= closingTimeOf(job)) throw new Refusal('job_closed');

    if (job.grade) this.#counts.voiceOf(job)?.add(countedAs(job), now, -1);
    Object.assign(job, answer);
    this.#changed.add(job);
    if (!job.grade) return;
    job.shownAt = job.outcome ? now : closingTimeOf(job);
    this.#counts.voiceOf(job)?.add(countedAs(job), now);
    // A grade is no secret from the one who gave it, so it guides that agent's choices at once.
    if (isGrade) this.#counts.experienceOf(job).add({ grade: answer.grade, agreed: false, shownAt: now }, now);
  }

  save(tx: Tx): void {
    const answers = [...this.#changed].map(({ id, grade, outcome, shownAt }) => ({ id, grade, outcome, shownAt }));
    tx.bulk.update('Job', 'id', answers);
    this.#counts.save(tx);
  }
}

function countedAs({ grade, outcome, shownAt }: Job): Counted {
  const agreed = outcome === (grade === 'failed' ? 'failed' : 'completed');
  return { grade: grade as Grade, agreed, shownAt: shownAt as number };
}
