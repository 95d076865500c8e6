export { createGate, type Gate, type GateOptions } from './work/gate.ts';
export type { IncomingJob } from './work/open-job.ts';
