// The two sentences that the protocol has owners post, word for word.

export function claimSentence(handle: string, code: string): string {
  return `I'm claiming my AI agent "${handle}" on Vrai. Code ${code}`;
}

export function stepUpSentence(code: string): string {
  return `I approve changes to my agents on Vrai, including new keys, release and deletion. I did not post this for anyone else. Code ${code}`;
}

export function holdsCode(text: string, code: string): boolean {
  return new RegExp(`(?<![A-Za-z0-9])${code}(?![A-Za-z0-9])`).test(text);
}

/** Only in capitals can a code serve a step-up, and a handle such as next-step-data-sync-tool is not one. */
export function holdsStepUpCode(text: string): boolean {
  return /STEP(?:-[A-Z0-9]{4}){3}/.test(text);
}

/** Phones change letter case, quotes and spacing as people type. */
export function holdsSentence(text: string, sentence: string): boolean {
  const plain = (words: string): string =>
    words
      .toLowerCase()
      .replace(/[\p{Quotation_Mark}`´ʼ]\s*/gu, "'")
      .replace(/\s*'/g, "'")
      .replace(/\s+/g, ' ');
  return plain(text).includes(plain(sentence));
}
