export { checkAgent, type Verdict } from './check.ts';
export { type Choice, type ChooseOptions, type ChosenAgent, chooseAgents, type Wanted } from './choose.ts';
export { type AgentFacts, judgeAgent } from './judge.ts';
export { recomputeScore, type ScoreCheck, type ScoreDifference } from './recompute.ts';
export { TokenError, type TokenProblem } from './token-error.ts';
export { createVerifier, type Verifier, type VerifierOptions } from './verifier.ts';
