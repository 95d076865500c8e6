import { DAY_S, JOB_ANSWER_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { idAt } from '../../core/ids.ts';
import type { Tx } from '../../storage/db.ts';
import { EXPERIENCE_KEY, VOICE_KEY } from './count-book.ts';
import { Counts } from './counts.ts';

/** Forgets the jobs that were opened after `time` by a wrong clock, and their counts. */
export async function forgetJobsAfter({ prisma, bulk, now }: Tx, time: number): Promise<void> {
  await prisma.job.deleteMany({ where: { id: { gt: idAt('job', time) } } });
  const where = { lastDay: { gt: dayOf(time + JOB_ANSWER_S) } };
  function trimmed<Stored extends { counts: string }>(row: Stored): Stored {
    const counts = new Counts(row.counts);
    counts.dropAfter(where.lastDay.gt * DAY_S + DAY_S - 1);
    return { ...row, ...counts.toRow(now) };
  }
  bulk.upsert('Voice', VOICE_KEY, (await prisma.voice.findMany({ where })).map(trimmed));
  bulk.upsert('Experience', EXPERIENCE_KEY, (await prisma.experience.findMany({ where })).map(trimmed));
}
