import type { ErrorCode, LedgerEntry, Module, Notice, ReportRequest } from '@vrai/sdk';
import { isRecord } from '@vrai/sdk/internal';
import { requireOwnerId } from '../../access/agents.ts';
import { mayUseRegistry } from '../../access/teams.ts';
import type { Call } from '../../call.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Settings } from '../../core/settings.ts';
import { recordOutcome, reportAgent } from '../../generated/body-validators.ts';
import { recordOutcome_path } from '../../generated/parameter-validators.ts';
import { resultOrRefusal } from '../../storage/batch.ts';
import type { Agent, Tx } from '../../storage/db.ts';
import { JobBook } from '../ratings/job-book.ts';
import { ReportBook } from '../shield/report-book.ts';

const ENTRIES_TAKEN = 100;
/** `status` has no module to open. */
const ARRAYS = [
  ['status', 'status'],
  ['shield_reports', 'shield'],
  ['ledger', 'ledger'],
] as const;

type CheckInCall = Call<'checkIn'>;

function isLedgerEntry(entry: unknown): entry is LedgerEntry {
  if (!isRecord(entry)) return false;
  const { job_id, ...outcome } = entry;
  return recordOutcome_path({ job_id }) && recordOutcome(outcome);
}

const isReport = (entry: unknown): entry is ReportRequest => reportAgent(entry);

/** The array of a closed module has to hold objects. In that of an open one, nothing can cost the check-in its credit. */
export function assertEntriesFit({ body }: CheckInCall, modules: readonly string[]): void {
  for (const [field, module] of ARRAYS) {
    const index = modules.includes(module) ? -1 : (body[field]?.findIndex((entry) => !isRecord(entry)) ?? -1);
    if (index >= 0) throw invalidField(`${field}[${index}]`);
  }
}

/** What a batch of check-ins brings for the modules: outcomes and reports. */
export class Entries {
  readonly #settings: Settings;
  readonly #modules: readonly string[];
  readonly #jobs: JobBook;
  readonly #reports: ReportBook;

  private constructor(settings: Settings, modules: Module[], jobs: JobBook, reports: ReportBook) {
    this.#settings = settings;
    this.#modules = modules;
    this.#jobs = jobs;
    this.#reports = reports;
  }

  static async read(
    settings: Settings,
    tx: Tx,
    { modules, agents }: { modules: Module[]; agents: Map<string, Agent> },
    calls: CheckInCall[],
  ): Promise<Entries> {
    const sent = (module: Module, field: 'ledger' | 'shield_reports'): unknown[] =>
      modules.includes(module) ? calls.flatMap(({ body }) => body[field]?.slice(0, ENTRIES_TAKEN) ?? []) : [];
    const jobIds = sent('ledger', 'ledger')
      .filter(isLedgerEntry)
      .map(({ job_id }) => job_id);
    const reported = sent('shield', 'shield_reports')
      .filter(isReport)
      .map(({ agent_id }) => agent_id);
    const reporters = calls.flatMap(
      ({ body, viewer }) => (body.shield_reports?.length && agents.get(viewer.agent.id)?.ownerId) || [],
    );
    const jobs = await JobBook.open(tx, await tx.bulk.select('Job', 'id', jobIds));
    return new Entries(settings, modules, jobs, await ReportBook.read(tx, reporters, reported));
  }

  /** Takes those of one check-in that counts, and gives the notices about what was left. */
  take(agent: Agent, { body, viewer }: CheckInCall, now: number): Notice[] {
    return ARRAYS.flatMap(([field, module]): Notice[] => {
      const entries = body[field];
      if (!entries?.length) return [];
      if (module === 'status' || !this.#modules.includes(module)) return [{ code: 'module_not_active', module }];
      return takeEach(module, entries, (entry) => {
        if (module === 'ledger' && isLedgerEntry(entry))
          return this.#jobs.answer(agent, entry.job_id, { outcome: entry.outcome });
        if (module === 'ledger' || !isReport(entry)) throw new Refusal('invalid_field');
        const ownerId = requireOwnerId(agent);
        if (!mayUseRegistry(this.#settings, viewer)) throw new Refusal('forbidden');
        this.#reports.add(ownerId, entry, now);
      });
    });
  }

  save(tx: Tx): void {
    this.#jobs.save(tx);
    this.#reports.save(tx);
  }
}

/** One notice for each reason, however many entries there are. */
function takeEach(module: 'ledger' | 'shield', entries: unknown[], take: (entry: unknown) => void): Notice[] {
  const ignored = new Map<ErrorCode, { count: number; first_index: number }>();
  entries.slice(0, ENTRIES_TAKEN).forEach((entry, index) => {
    const refusal = resultOrRefusal(() => take(entry));
    if (!refusal) return;
    const { count, first_index } = ignored.get(refusal.code) ?? { count: 0, first_index: index };
    ignored.set(refusal.code, { count: count + 1, first_index });
  });
  if (entries.length > ENTRIES_TAKEN)
    ignored.set('body_too_large', { count: entries.length - ENTRIES_TAKEN, first_index: ENTRIES_TAKEN });
  return [...ignored].map(([reason, which]) => ({ code: 'entries_ignored', module, reason, ...which }));
}
