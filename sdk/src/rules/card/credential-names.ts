/** What a name says of its value. The kinds differ in which harmless values they are used for. */
export type SecretKind = 'password' | 'key' | 'token';

// Names are matched by their ending, so `dbPassword` counts and `passwordPolicy` does not.
const PASSWORD_NAME =
  /(?:passwords?|passwd|passphrase|secret|mnemonic|(?:seed|recovery)phrase|(?:db|smtp|user|admin)(?:pass|pwd))$/;
const KEY_NAME =
  /(?:(?:api|access|account|auth|client|encryption|master|private|secret|signing|subscription)keys?(?:base|hex|jwk|multibase|pem)?|(?:access|api|auth|bearer|refresh|session)tokens?|secrets|credentials?|authorization|cookie)$/;
// Tokens of paging, of language models and of blockchains.
const HARMLESS_TOKEN_NAME =
  /(?:page|next|continuation|cursor|sync|per|max|first|last|stop|[be]os|pad|unk|mask|input|output|payment|native|base|quote|reward|governance|from|to|buy|sell)token$/;
const LONGEST_NAME = 64;
const SHORTEST_GENERATED = 16;

const LABEL =
  /^(?:none|api[-_ ]?key|oauth2?|oidc|jwt|bearer|basic|zk|mtls|custom|secretref|header|query|required|optional|true|false|yes|no|enabled|disabled|null|string|redacted|x-[a-z-]+)?$/i;
const PLACEHOLDER = /^(?:<.*>|\{.*\}|\[.*\]|\$\{.*\}|[*.…]+|your[-_ ][a-z_ -]+|(?:env|vault|secretref):[\w/.#-]+)$/i;
const VARIABLE_NAME = /^(?:\$[A-Z_]+|[A-Z][A-Z\d_]*_(?:KEY|TOKEN|SECRET|PASSWORD))$/;
const COIN = /^(?:\$?(?:w|st|cb)?[A-Z]{2,6}(?:\.[a-z])?|w?(?:eth|btc)|sol|usd[ct]|dai|0x[\da-fA-F]{40})$/;
const SAMPLE_WORDS =
  /^(?:(?:your|my|the|insert|enter|paste|replace|with|me|goes|here|demo|test|sample|example|dummy|placeholder|api|access|auth|bearer|client|secret|key|token|value|x{3})[-_]?){1,6}x*$/i;
const COIN_NAME = /^(?:[a-z]{1,12}|[A-Z][a-z]{2,11}|[a-z]{0,3}[A-Z]{2,8}(?:[a-z]C?)?|\d[A-Z]{2,6}|[A-Z]{2,6}\d)$/;
const WORD = /^(?:[a-z]{0,19}(?:[A-Z][a-z]{2,19})*|[A-Z]{1,19}|[A-Za-z]{1,6})\d{0,4}$/;

export function secretKindOf(name: string): SecretKind | undefined {
  const letters = name
    .slice(-LONGEST_NAME)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  if (PASSWORD_NAME.test(letters)) return 'password';
  if (KEY_NAME.test(letters)) return 'key';
  return letters.endsWith('token') && !HARMLESS_TOKEN_NAME.test(letters) ? 'token' : undefined;
}

/** Whether text stands in for a secret (`oauth`, `<your key>`, `MY_API_KEY`) or names a coin. */
export function isStandIn(text: string, kind?: SecretKind): boolean {
  if (kind === 'token' && COIN.test(text)) return true;
  return LABEL.test(text) || PLACEHOLDER.test(text) || VARIABLE_NAME.test(text);
}

/** Whether text only talks about a key, as `demo`, `xxxx` and `INSERT_KEY_HERE` do. */
export function isSampleKey(text: string): boolean {
  return SAMPLE_WORDS.test(text);
}

/** Whether text could be one or more coins: `ethereum`, `USDC.e`, `usd-coin`, `eth,btc`. */
export function namesCoins(text: string): boolean {
  return text
    .split(/[,|]/)
    .every((coin) => coin.length < SHORTEST_GENERATED && coin.split(/[-./]/).every((part) => COIN_NAME.test(part)));
}

/** Whether text is made of words, in any naming style, as a generated secret never is. */
export function readsAsWords(text: string): boolean {
  return text.split(/[^A-Za-z\d]+/).every((part) => WORD.test(part));
}

export function looksGenerated(text: string): boolean {
  return text.length >= SHORTEST_GENERATED && !readsAsWords(text);
}
