import { DAY_S, HOUR_S, MINUTE_S } from './time.ts';

/** The version of the skill files, which this SDK follows too. */
export const SKILL_VERSION = '1.3.0';

/** The `typ` headers that keep one kind of signed token from passing for another. */
export const ATTESTATION_TYPE = 'vrai-attestation+jwt';
export const IDENTITY_TOKEN_TYPE = 'vrai-identity+jwt';
export const JOB_TOKEN_TYPE = 'vrai-job+jwt';
export const LONGEST_TOKEN_LIFETIME_S = HOUR_S;
export const JOB_TOKEN_LIFETIME_S = 5 * MINUTE_S;

/** Carries a job's token, which leaves `Authorization` to the endpoint. */
export const JOB_HEADER = 'Vrai-Job';
/** How long each side of a job has to answer. */
export const JOB_ANSWER_S = DAY_S;
