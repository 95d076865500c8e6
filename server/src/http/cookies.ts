import { parseCookie, stringifySetCookie } from 'cookie';
import type { Context as KoaContext } from 'koa';
import type { Cookies } from '../call.ts';

/** Koa's own cookies refuse to be Secure on the plain connection from a TLS proxy; the public URL decides here. */
export class RequestCookies implements Cookies {
  readonly #ctx: KoaContext;
  readonly #publicUrl: string;

  constructor(ctx: KoaContext, publicUrl: string) {
    this.#ctx = ctx;
    this.#publicUrl = publicUrl;
  }

  get(name: string): string | undefined {
    return parseCookie(this.#ctx.get('cookie'))[name];
  }

  set(name: string, value: string, lifetimeS: number): void {
    const secure = this.#publicUrl.startsWith('https:');
    // Lax, not Strict, so that the way back from GitHub carries them.
    const cookie = { name, value, maxAge: lifetimeS, path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
    this.#ctx.append('set-cookie', stringifySetCookie(cookie));
  }

  clear(name: string): void {
    this.set(name, '', 0);
  }
}
