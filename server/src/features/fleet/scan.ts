import { setImmediate } from 'node:timers/promises';
import type { Agent, Db } from '../../storage/db.ts';
import { among, rowsAfter } from '../../storage/selections.ts';
import { LIVENESS_COLUMNS, type LivenessAgent, type LivenessState, livenessAt } from '../liveness/liveness.ts';
import { readSigns } from '../liveness/read.ts';

const AGENTS_A_READ = 500;

export interface Scan {
  /** Without it, every agent. */
  ownerId: string | undefined;
  /** A handle. */
  after: string;
  /** Those whose handle lacks it are passed over before their liveness is read. */
  part?: string;
  now: number;
}

export interface Stretch {
  agents: { agent: LivenessAgent & Pick<Agent, 'handle'>; state: LivenessState }[];
  lastHandle: string;
}

/** Liveness depends on the time, so no index can hold it. This reads it in the order of handles, a stretch at a time. */
export async function* scanFleet({ bulk }: Db, { ownerId, after, part = '', now }: Scan): AsyncGenerator<Stretch> {
  for (let lastHandle = after; ; await setImmediate()) {
    const page = rowsAfter('Agent', 'handle', lastHandle, AGENTS_A_READ, [...LIVENESS_COLUMNS, 'handle']);
    const [rows] = await bulk.selectAll(ownerId ? among(page, 'ownerId', ownerId) : page);
    lastHandle = rows.at(-1)?.handle ?? lastHandle;
    const { signs, windows } = await readSigns(
      bulk,
      rows.filter(({ handle }) => handle.includes(part)),
    );
    yield { agents: signs.map((each) => ({ agent: each.agent, state: livenessAt(each, windows, now) })), lastHandle };
    if (rows.length < AGENTS_A_READ) return;
  }
}
