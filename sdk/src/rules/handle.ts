export const HANDLE_RULE = 'A handle is 3 to 32 lower-case letters and digits, with single hyphens between them.';
export const HANDLE_PATTERN = /^(?=.{3,32}$)[a-z0-9]+(-[a-z0-9]+)*$/;

export function assertHandle(handle: string): void {
  if (typeof handle !== 'string' || !HANDLE_PATTERN.test(handle)) throw new TypeError(HANDLE_RULE);
}
