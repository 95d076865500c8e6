const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

type Cleanup = () => Promise<void>;
type Counter = { count?: number } | undefined;

const cleanups = new Set<Cleanup>();

/**
 * Runs `cleanup` when the process is told to stop, and gives the way to withdraw it. If the program has no listener of
 * its own, the signal then ends the process as it would have.
 */
export function beforeShutdown(cleanup: Cleanup): () => void {
  // In front, so that the program's `once` listeners are still there to be counted.
  if (cleanups.size === 0) for (const signal of SIGNALS) process.prependListener(signal, shutDown);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) for (const signal of SIGNALS) process.off(signal, shutDown);
  };
}

async function shutDown(signal: NodeJS.Signals): Promise<void> {
  const programListens = process.listenerCount(signal) > 1 + passiveListeners();
  await Promise.allSettled([...cleanups].map((cleanup) => cleanup()));
  if (!programListens) process.kill(process.pid, signal);
}

/** The libraries that lock and write files listen through signal-exit 3 and 4, which only ever pass a signal on. */
function passiveListeners(): number {
  const counters: Counter[] = [
    Reflect.get(process, '__signal_exit_emitter__'),
    Reflect.get(globalThis, Symbol.for('signal-exit emitter')),
  ];
  return counters.reduce((sum: number, counter) => sum + (counter?.count ?? 0), 0);
}
