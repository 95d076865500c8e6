import type { Document, OperationObject } from './contract.ts';

export const ANONYMOUS = 'anonymous';

/** What an operation's `security` means for the server and the SDK. */
export interface Security {
  /** Who may call: the names of the schemes, each an alternative, and `anonymous` if no credential is needed. */
  viewers: string[];
  /** Browsers send cookies by themselves, so a change through such an operation has to show Vrai's own origin. */
  usesCookies: boolean;
}

export function securityOf({ components }: Document, { operationId, security }: OperationObject): Security {
  const alternatives = (security.length > 0 ? security : [{}]).map((requirement) => {
    const [name, another] = Object.keys(requirement);
    const scheme = components.securitySchemes[name ?? ''];
    if (another) throw new Error(`${operationId} asks for two credentials at once. List them as alternatives.`);
    if (name && !scheme) throw new Error(`${operationId} names ${name}, which is not a security scheme.`);
    return { viewer: !name || scheme?.['x-anonymous'] ? ANONYMOUS : name, isCookie: scheme?.in === 'cookie' };
  });
  return {
    viewers: [...new Set(alternatives.map(({ viewer }) => viewer))],
    usesCookies: alternatives.some(({ isCookie }) => isCookie),
  };
}

export function cookieNames({ components }: Document): string[] {
  return Object.values(components.securitySchemes).flatMap((scheme) =>
    scheme.in === 'cookie' ? (scheme.name ?? []) : [],
  );
}
