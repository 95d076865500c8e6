import { Refusal } from '../core/refusal.ts';
import type { Agent, Job, Prisma } from '../storage/db.ts';
import { isOperator, type KnownViewer } from './viewer.ts';

// A job belongs to the owners that its agents had when it was opened, so it does not follow a key to the next owner.

export type Side = 'caller' | 'callee';
type Party = Pick<Agent, 'id' | 'ownerId'>;

const isOn = (side: Side, job: Job, { id, ownerId }: Party): boolean =>
  job[`${side}Id`] === id && job[`${side}OwnerId`] === ownerId;

/** The job, provided that this agent may answer for that side of it. To a third party it does not exist. */
export function jobToAnswer(job: Job | undefined, side: Side, agent: Party): Job {
  if (job && isOn(side, job, agent)) return job;
  const isOtherSide = job && isOn(side === 'caller' ? 'callee' : 'caller', job, agent);
  throw new Refusal(isOtherSide ? 'forbidden' : 'not_found');
}

/** One side of the jobs of an agent that the viewer covers. */
export function jobsReadableBy(viewer: KnownViewer, side: Side, { id, ownerId }: Party): Prisma.JobWhereInput {
  return { [`${side}Id`]: id, [`${side}OwnerId`]: isOperator(viewer) ? undefined : (ownerId ?? '') };
}
