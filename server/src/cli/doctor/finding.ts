import { proxyFor } from '@vrai/sdk/internal';
import type { Settings } from '../../core/settings.ts';

const TIMEOUT_MS = 10_000;

export interface Finding {
  state: 'ok' | 'off' | 'warning' | 'FAILED';
  /** What was found and, unless all is well, what to change. */
  text: string;
}

/** A throw counts as a failure. */
export type Check = (settings: Settings) => Promise<Finding>;

export const working = (text: string): Finding => ({ state: 'ok', text });
export const off = (text: string): Finding => ({ state: 'off', text });
export const warning = (text: string): Finding => ({ state: 'warning', text });
export const failed = (text: string): Finding => ({ state: 'FAILED', text });

export interface Answer {
  status: number;
  text: string;
  /** Empty unless the answer is JSON. */
  fields: Record<string, unknown>;
}

/** Unlike the server's own clients, this says why there was no answer. It names only the origin, since a path may hold a key. */
export async function ask(settings: Settings, url: string, advice: string, init?: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS), ...init });
    const text = await response.clone().text();
    return { status: response.status, text, fields: Object(await response.json().catch(() => ({}))) };
  } catch (error) {
    const target = new URL(url);
    const proxy = proxyFor(target, settings);
    const reason = rootCause(error as Error);
    const route = proxy ? ` through the proxy ${proxy.host}` : '';
    const remedy = /certificate/i.test(reason)
      ? "If your company's own CA signed it, name that CA's file in NODE_EXTRA_CA_CERTS."
      : `${advice}${proxy ? ' Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY too.' : ''}`;
    throw new Error(`Cannot reach ${target.origin}${route} (${reason}). ${remedy}`);
  }
}

function rootCause(error: Error & { code?: unknown }): string {
  return error.cause instanceof Error ? rootCause(error.cause) : error.message || String(error.code);
}
