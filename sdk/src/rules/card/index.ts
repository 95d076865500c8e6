export { redactCredentials, withoutCredentials } from './credentials.ts';
export { canonicalCard, cardDigest } from './digest.ts';
export { liveCard } from './live.ts';
export type { CardProblem } from './problem.ts';
export { MAX_CARD_BYTES } from './size-problems.ts';
export type { CardDraft } from './times.ts';
export {
  type EffectiveToolPolicy,
  effectiveToolPolicy,
  mayCallTool,
  type ToolCall,
  type ToolDecision,
} from './tool-policy.ts';
export { type CardValidation, validateCard } from './validate.ts';
export { type CardWarning, cardWarnings } from './warnings.ts';
export { checkWrittenCard, type LocatedProblem } from './written.ts';
