import type { AgentViewer, OwnerViewer, Viewer } from './access/viewer.ts';
import type { Context } from './context.ts';
import type { CookieName, OPERATIONS, OperationTypes } from './generated/operations.ts';

// Where the request path and the features meet: a handler takes a validated call and gives a plain value.

export type OperationId = keyof OperationTypes;
export type Operation = (typeof OPERATIONS)[number];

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

export interface AnyCall<Who extends Viewer = Viewer> {
  operation: Operation;
  now: number;
  viewer: Who;
  /** The caller's network address, as the limits count it. */
  address: string;
  cookies: Cookies;
}

export type AgentCall = AnyCall<AgentViewer>;
export type OwnerCall = AnyCall<OwnerViewer>;

/** An answer that caches may share is made without knowing who asked, so it cannot depend on that. */
export type Call<Id extends OperationId> = OperationTypes[Id]['isShared'] extends true
  ? Pick<OperationTypes[Id], 'params' | 'query'> & { now: number }
  : AnyCall<Extract<Viewer, { kind: OperationTypes[Id]['viewer'] }>> &
      Pick<OperationTypes[Id], 'params' | 'query' | 'headers' | 'body'> & { rawBody: Buffer };

export type Handler<Id extends OperationId> = (
  context: Context,
  call: Call<Id>,
) => Promise<OperationTypes[Id]['result']>;

/** An operation without a handler does not compile. */
export type Handlers = { [Id in OperationId]: Handler<Id> };
