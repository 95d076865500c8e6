const LOOK_EVERY_MS = 250;

/** Resolves when the process is asked to stop. */
export function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    // The listeners stay, because npm passes a Ctrl-C on, and the second signal must not cut the shutdown short.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    // npx passes a signal only to the shell that it put in between, which dies of it and tells nobody.
    if (process.env.npm_lifecycle_event !== 'npx') return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve(undefined), LOOK_EVERY_MS).unref();
  });
}
