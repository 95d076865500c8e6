import type { Command } from 'commander';
import { Agent } from '../agent/agent.ts';
import { Vrai } from '../client/index.ts';
import { EXIT } from './failure.ts';
import { type Line, printJson, printLines } from './output.ts';

interface GlobalOptions {
  url?: string;
  handle?: string;
  json?: boolean;
}

/** What every command shares: the server, the agent, and the way results are shown. */
export class Session {
  exitCode: number = EXIT.done;
  readonly #program: Command;

  constructor(program: Command) {
    this.#program = program;
  }

  get json(): boolean {
    return this.#options.json === true;
  }

  get baseUrl(): string | undefined {
    return this.#options.url;
  }

  get handle(): string | undefined {
    return this.#options.handle || undefined;
  }

  get #options(): GlobalOptions {
    return this.#program.opts();
  }

  client(): Vrai {
    return new Vrai({ baseUrl: this.baseUrl });
  }

  agent(): Promise<Agent> {
    return Agent.resume({ baseUrl: this.baseUrl, handle: this.handle });
  }

  show(data: unknown, lines: Line[]): void {
    if (this.json) printJson(data);
    else printLines(lines, process.stdout);
  }

  /** Shows the result of a check, and ends in failure unless it passed. */
  showVerdict(passed: boolean, data: unknown, lines: Line[]): void {
    this.show(data, lines);
    if (!passed) this.exitCode = EXIT.refused;
  }
}
