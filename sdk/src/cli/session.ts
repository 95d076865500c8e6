import type { Command } from 'commander';
import { Agent } from '../agent/agent.ts';
import { secretFor } from '../agent/environment.ts';
import { AgentFolder, savedHandles } from '../agent/folder.ts';
import { ignoring } from '../client/errors.ts';
import { Vrai } from '../client/index.ts';
import type { Status } from '../generated/schemas.ts';
import { agentRef } from '../rules/agent-ref.ts';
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

  /** For reads, with whatever a private registry would take: the token, the given key or the saved one. */
  client(): Vrai {
    const { baseUrl } = this;
    const savedKey = async (): Promise<string> => new AgentFolder((await this.savedHandle()) ?? '', { baseUrl }).key();
    return new Vrai({
      baseUrl,
      token: secretFor(baseUrl, 'VRAI_TOKEN'),
      apiKey: secretFor(baseUrl, 'VRAI_API_KEY') ?? savedKey,
    });
  }

  /** The handle that was named, or else the only one that is saved. There may be no home to look in. */
  async savedHandle(): Promise<string | undefined> {
    if (this.handle) return this.handle;
    const [saved, another] = await savedHandles({ baseUrl: this.baseUrl }).catch(() => []);
    return another ? undefined : saved;
  }

  async namedOrOwn(agent: string | undefined): Promise<string> {
    return agent ? agentRef(agent) : (this.handle ?? (await this.agent()).handle);
  }

  /** Undefined for an agent that may not read a private registry. */
  ownStatus(agent: Agent): Promise<Status | undefined> {
    return agent.status().catch(ignoring('authentication_required'));
  }

  agent(signal?: AbortSignal): Promise<Agent> {
    return Agent.resume({ baseUrl: this.baseUrl, handle: this.handle, signal });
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
