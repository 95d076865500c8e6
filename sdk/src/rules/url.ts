/** Instead of `URL.canParse`, which in Node 20 starts to refuse hosts such as bücher.example once it has been called often. */
export function parseUrl(address: string, base?: string | URL): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}
