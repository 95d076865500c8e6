import type { Context } from './context.ts';
import type { OPERATIONS, OperationTypes } from './generated/operations.ts';
import type { Agent, Session } from './storage/db.ts';

// Where the request path and the features meet: a handler takes a validated call and gives a plain value.

export type OperationId = keyof OperationTypes;
export type Operation = (typeof OPERATIONS)[number];

type CookieName = 'vrai_session' | 'vrai_github' | 'vrai_recovery';

export interface Cookies {
  get(name: CookieName): string | undefined;
  set(name: CookieName, value: string, lifetimeS: number): void;
  clear(name: CookieName): void;
}

/** Both refuse once the day's requests are used up. */
export interface DailyLimit {
  check(now: number): Promise<void>;
  spend(now: number): Promise<void>;
}

export interface AnyCall {
  operation: Operation;
  now: number;
  /** The caller's network address, as the limits count it. */
  address: string;
  cookies: Cookies;
}

export interface AgentCall extends AnyCall {
  /** As it was before the body was read. A change must go through `writeAsAgent`, which reads it again. */
  agent: Agent;
  keyHash: string;
}

export interface OwnerCall extends AnyCall {
  session: Session;
}

interface Callers {
  none: AnyCall;
  operatorToken: AnyCall;
  agentKey: AgentCall;
  ownerSession: OwnerCall;
}

export type Call<Id extends OperationId> = Callers[OperationTypes[Id]['auth']] &
  Pick<OperationTypes[Id], 'params' | 'query' | 'headers' | 'body'> & { rawBody: Buffer };

export type Handler<Id extends OperationId> = (
  context: Context,
  call: Call<Id>,
) => Promise<OperationTypes[Id]['result']>;

/** An operation without a handler does not compile. */
export type Handlers = { [Id in OperationId]: Handler<Id> };
