import type { Settings } from '../../core/settings.ts';
import { ask, type Check, failed, warning, working } from './finding.ts';

export const publicUrlOf = (settings: Settings): string =>
  settings.VRAI_PUBLIC_URL ?? `http://localhost:${settings.PORT}`;

export const checkPublicUrl: Check = async (settings) => {
  const url = publicUrlOf(settings);
  const advice = 'Start the server, or check VRAI_PUBLIC_URL and whatever forwards it to PORT.';
  const health = await ask(settings, `${url}/healthz`, advice);
  if (health.fields.status !== 'ok') {
    return failed(`Something other than Vrai answers at ${url} (HTTP ${health.status}). ${advice}`);
  }
  if ((await ask(settings, `${url}/readyz`, advice)).status !== 200) {
    return failed(`The server at ${url} cannot use its database. See its log.`);
  }
  const skill = await ask(settings, `${url}/skill.json`, advice);
  if (skill.status === 200 && !skill.text.includes(`"${url}/`)) {
    return failed(`The server at ${url} puts another address in its links. Restart it with VRAI_PUBLIC_URL=${url}.`);
  }
  return /^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1])(:|$)/.test(url)
    ? working(`Vrai answers at ${url}.`)
    : warning(`Keys travel to ${url} unencrypted. Put a TLS proxy in front, and use https in VRAI_PUBLIC_URL.`);
};
