import { isSampleKey, isStandIn, looksGenerated, namesCoins, readsAsWords, secretKindOf } from './credential-names.ts';

// Cards are hostile input. Each pattern here either has a bounded length or can start only once
// in a run of the characters it repeats, which keeps a scan linear.

const TOKEN_FORMATS = [
  /vrai_(?:sk|tk)_[A-Za-z\d]{20}/,
  /\bsk-(?:[A-Za-z\d]{20}|(?:proj|svcacct|admin|ant|or)-[\w-]{32})/, // OpenAI, Anthropic
  /\b(?:gh[pousr]_[A-Za-z\d]{30}|github_pat_\w{30})/,
  /\bglpat-[\w-]{20}/, // GitLab
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/, // AWS
  /\b(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{9}/, // Slack
  /hooks\.slack\.com\/services\/T\w{1,20}\/B\w{1,20}\/\w{20}/,
  /discord(?:app)?\.com\/api\/webhooks\/\d{1,22}\/[\w-]{30}/,
  /\b(?:[sr]k_(?:live|test)_[A-Za-z\d]{16}|whsec_[A-Za-z\d+/]{24})/, // Stripe, signed webhooks
  /\b(?:AIza[\w-]{35}|ya29\.[\w-]{20}|GOCSPX-[\w-]{20})/, // Google
  /\b(?:npm_|hf_|gsk_|r8_|xai-|pplx-|dop_v1_|shpat_)[A-Za-z\d]{32}/,
  /\bpypi-AgE[\w-]{30}/,
  /\bSG\.[\w-]{22}\.[\w-]{43}/, // SendGrid
  /(?<!\d)\d{8,10}:AA[\w-]{33}/, // Telegram
  /\bAGE-SECRET-KEY-1[A-Z\d]{20}/,
  /(?<![\w-])eyJ[\w-]{8,}\.(?:eyJ[\w-]+|e30)\./, // JWT
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY/,
];

const SIGN_IN_LINK = /\/(?:claim|owner)\/?#([\w.=-]+)/g;
const BEARER = /\bbearer {1,4}([\w.~+/=-]+)/gi;
const BASIC = /\bBasic ((?:[A-Za-z\d+/]{4}){2,200})/g;
const URL_PASSWORD = /:\/\/[^\s/?#:@"]*:([^\s/?#@"]+)@/g;
const URL_PARAMETER = /[?&#]([\w.-]{1,64})=([^\s?&#"'`)]+)/g;
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})["']? ?[:=] ?["']?(?=([\w+/.~-]{16,100}))/g;

const SAMPLE_PASSWORD = /^(?:pass|password|pwd)$/i;
const SENTENCE_END = /[.,;:!\]>*]{1,4}$/;
// A named gap in an address: `:token`, `$key`, `%s`, `%7Bkey%7D`, or the first word of `<your key>`.
const SLOT = /^(?:[:$<{[]|%7B|%3C)[a-z_-]{1,24}(?:%7D|%3E)?$|^%s$/i;
const SIGNING_PARAMETER = /^(?:key|auth|sig|(?:x-\w+-)?signature)$/i;
const USER_AND_PASSWORD = /^[!-9;-~]+:[ -~]*$/;

/** Whether a credential shows in the text itself, whatever key it is stored under. */
export function containsCredential(text: string): boolean {
  const has = (pattern: RegExp, isSecret: (first: string, second: string) => boolean): boolean => {
    for (const [, first = '', second = ''] of text.matchAll(pattern)) {
      if (isSecret(first, second)) return true;
    }
    return false;
  };
  return (
    TOKEN_FORMATS.some((format) => format.test(text)) ||
    (/[#:= ]/.test(text) &&
      (has(SIGN_IN_LINK, looksGenerated) ||
        has(BEARER, (token) => looksGenerated(token) && !isStandIn(token)) ||
        has(BASIC, (encoded) => USER_AND_PASSWORD.test(atob(encoded))) ||
        has(URL_PASSWORD, (password) => !SAMPLE_PASSWORD.test(password) && !isStandIn(password)) ||
        has(URL_PARAMETER, isSecretParameter) ||
        has(ASSIGNMENT, isSecretAssignment)))
  );
}

function isSecretParameter(name: string, written: string): boolean {
  const kind = secretKindOf(name);
  if (kind === undefined) return SIGNING_PARAMETER.test(name) && looksGenerated(written) && !isStandIn(written);
  const value = written.replace(SENTENCE_END, '');
  if (isStandIn(written, kind) || isStandIn(value, kind)) return false;
  if (SLOT.test(value) && readsAsWords(value.replace(/%../g, ''))) return false;
  // People do choose "test" and "secret" as passwords.
  if (kind === 'password') return !SAMPLE_PASSWORD.test(value) && !/^x{3,}$/i.test(value);
  return !isSampleKey(value) && !(name.toLowerCase() === 'token' && namesCoins(value));
}

function isSecretAssignment(name: string, value: string): boolean {
  const kind = secretKindOf(name);
  // In prose, a bare "token:" is as likely to introduce a coin's address; "//" starts a URL.
  if (kind === undefined || name.toLowerCase() === 'token' || value.startsWith('//')) return false;
  return looksGenerated(value) && !isStandIn(value, kind);
}
