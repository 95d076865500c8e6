export { A2AConversionError, type A2ARefusal } from './error.ts';
export { type A2AImport, type FromA2AOptions, fromA2A } from './from-a2a.ts';
export { type ToA2AOptions, toA2A } from './to-a2a.ts';
export type { A2ACard, LegacyA2ACard } from './types.ts';
