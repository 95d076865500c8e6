import { readFileSync } from 'node:fs';

/** The most memory that a process has ever had in use. Linux only. */
export const peakMemoryMb = (pid) =>
  Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);
