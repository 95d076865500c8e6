/** The version of the skill files, which this SDK follows too. */
export const SKILL_VERSION = '1.3.0';

/** The `typ` headers that keep one kind of signed token from passing for the other. */
export const ATTESTATION_TYPE = 'vrai-attestation+jwt';
export const IDENTITY_TOKEN_TYPE = 'vrai-identity+jwt';
