import { startVrai } from '../../support/index.ts';
import { outcomes } from '../check-ins/steps.ts';

const AT_ONCE = 20;

/** A server with the limits as shipped. `from(address)` is a client whose requests a proxy has forwarded. */
export async function startLimited(env = {}) {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '1', VRAI_TRUSTED_PROXIES: 'loopback', ...env } });
  const from = (address, options = {}) =>
    vrai.client({
      ...options,
      fetch(request) {
        request.headers.set('x-forwarded-for', address);
        return fetch(request);
      },
    });
  return Object.assign(vrai, { from });
}

/** Makes a call many times, and counts each outcome. */
export async function tally(times, call) {
  const counts = {};
  for (let left = times; left > 0; left -= AT_ONCE) {
    const calls = Array.from({ length: Math.min(left, AT_ONCE) }, () => call());
    for (const outcome of await outcomes(calls)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
