import type { Document, OperationObject } from './contract.ts';

export const ANONYMOUS = 'anonymous';

export const isBearer = (viewer: string): boolean => viewer !== ANONYMOUS && !viewer.endsWith('Session');

/** What an operation's `security` means for the server and the SDK. */
export interface Security {
  /** Who may call: the names of the schemes, each an alternative, and `anonymous` if no credential is needed. */
  viewers: string[];
  /** What a team's token must allow. */
  scope: string | null;
  /** Its answer is the same for every viewer, who only has to be a reader of the registry. */
  isRegistryRead: boolean;
  /** Browsers send cookies by themselves, so a change through such an operation has to show Vrai's own origin. */
  usesCookies: boolean;
}

export function securityOf(document: Document, operation: OperationObject): Security {
  const { components } = document;
  const { operationId, security = document.security ?? [] } = operation;
  const alternatives = (security.length > 0 ? security : [{}]).map((requirement) => {
    const [name, another] = Object.keys(requirement);
    const scheme = components.securitySchemes[name ?? ''];
    if (another) throw new Error(`${operationId} asks for two credentials at once. List them as alternatives.`);
    if (name && !scheme) throw new Error(`${operationId} names ${name}, which is not a security scheme.`);
    return { viewer: !name || scheme?.['x-anonymous'] ? ANONYMOUS : name, isCookie: scheme?.in === 'cookie' };
  });
  return {
    viewers: [...new Set(alternatives.map(({ viewer }) => viewer))],
    scope: security.find(({ teamToken }) => teamToken)?.teamToken?.[0] ?? null,
    isRegistryRead: !operation.security,
    usesCookies: alternatives.some(({ isCookie }) => isCookie),
  };
}

export function cookieNames({ components }: Document): string[] {
  const names = Object.values(components.securitySchemes).flatMap((scheme) =>
    scheme.in === 'cookie' ? (scheme.name ?? []) : [],
  );
  return [...new Set(names)];
}
