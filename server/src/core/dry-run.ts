class RolledBack<Result> extends Error {
  readonly result: Result;

  constructor(result: Result) {
    super('This was a dry run.');
    this.result = result;
  }
}

/** A dry run is the real transaction, rolled back. `write` hands its result to `keep` as its transaction's last step. */
export async function unlessDryRun<Result>(
  { query }: { query: { dry_run?: boolean } },
  write: (keep: (result: Result) => Result) => Promise<Result>,
): Promise<Result> {
  try {
    return await write((result) => {
      if (query.dry_run) throw new RolledBack(result);
      return result;
    });
  } catch (error) {
    if (error instanceof RolledBack) return error.result;
    throw error;
  }
}
