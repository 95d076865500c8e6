/** What an answer of the client says about the job, if anything. */
export type Progress = 'result' | 'failure' | 'working';

const isAsyncIterable = (value: unknown): value is object => Symbol.asyncIterator in Object(value);

/** Follows what the caller's function gets from its client, which tells the other agent's faults from the caller's own. */
export class ClientWatch {
  hasResult = false;
  /** A request went out, and the client made an error of what came back. */
  hasError = false;
  latest: Progress | undefined;
  readonly #progressOf: (answer: unknown) => Progress | undefined;
  readonly #requestsSoFar: () => number;
  #waiting = 0;

  constructor(progressOf: (answer: unknown) => Progress | undefined, requestsSoFar: () => number) {
    this.#progressOf = progressOf;
    this.#requestsSoFar = requestsSoFar;
  }

  get isWaitingForAgent(): boolean {
    return this.#waiting > 0 || this.latest === 'working';
  }

  /** The same client, with every method and stream followed. A stream is judged from the call that made it. */
  over<Watched extends object>(watched: Watched, streamSince?: number): Watched {
    return new Proxy(watched, {
      get: (target, name) => {
        const value: unknown = Reflect.get(target, name);
        if (typeof value !== 'function') return value;
        return (...args: unknown[]) => {
          const since = streamSince ?? this.#requestsSoFar();
          const returned: unknown = value.apply(target, args);
          if (returned instanceof Promise) return this.#follow(returned, since, streamSince !== undefined);
          return isAsyncIterable(returned) ? this.over(returned, since) : returned;
        };
      },
    });
  }

  async #follow(answering: Promise<unknown>, since: number, isStream: boolean): Promise<unknown> {
    this.#waiting++;
    try {
      const answer = await answering;
      this.latest = this.#progressOf(isStream ? (answer as IteratorResult<unknown>).value : answer) ?? this.latest;
      this.hasResult ||= this.latest === 'result';
      return answer;
    } catch (error) {
      this.hasError ||= this.#requestsSoFar() > since;
      throw error;
    } finally {
      this.#waiting--;
    }
  }
}
