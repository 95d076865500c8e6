import { Operations } from '../generated/methods.ts';

export { ConnectionError, CredentialsError, isVraiError, NotFromVraiError, VraiError } from './errors.ts';
export { originFolder, resolveOrigin } from './origin.ts';
export type { Paged } from './pagination.ts';
export type { CallOptions, IdempotentCallOptions } from './route.ts';
export type { ClientOptions } from './transport.ts';

/** A client of one Vrai server, with a method for each of its operations. */
export class Vrai extends Operations {}
