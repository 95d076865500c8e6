import { admitAgent, KEY_COLUMNS } from '../../access/credentials.ts';
import { assertOpen, modulesIn, OPEN_MODULES } from '../../access/modules.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import { rowsOf } from '../../storage/selections.ts';
import { JobBook } from './job-book.ts';

export const gradeJob: Handler<'gradeJob'> = (context, call) => answerTogether(context, call);

export const recordOutcome: Handler<'recordOutcome'> = (context, call) => answerTogether(context, call);

/** Answers that arrive together share one transaction, as check-ins do. */
const answerTogether = batched(({ store }: Context, calls: (Call<'gradeJob'> | Call<'recordOutcome'>)[]) =>
  store.writeKeepingCache(async (tx) => {
    const [facts, keyRows, jobs] = await tx.bulk.selectAll(
      OPEN_MODULES,
      rowsOf(
        'Agent',
        'id',
        calls.map(({ viewer }) => viewer.agent.id),
        [...KEY_COLUMNS, 'ownerId'],
      ),
      rowsOf(
        'Job',
        'id',
        calls.map(({ params }) => params.job_id),
      ),
    );
    const modules = modulesIn(facts);
    const agents = indexBy(keyRows, 'id');
    const toGrade = new Set(calls.flatMap(({ body, params }) => ('grade' in body ? [params.job_id] : [])));
    const book = await JobBook.open(tx, jobs, toGrade);
    const results = calls.map((call) =>
      resultOrRefusal((): undefined => {
        assertOpen(modules, 'grade' in call.body ? 'ratings' : 'ledger');
        book.answer(admitAgent(agents.get(call.viewer.agent.id), call, tx.now), call.params.job_id, call.body);
      }),
    );
    book.save(tx);
    return results;
  }),
);
