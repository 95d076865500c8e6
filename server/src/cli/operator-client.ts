import { Vrai } from '@vrai/sdk';
import { findSecret } from '../core/data-folder.ts';
import { readSettings } from '../core/settings.ts';
import { StartError } from '../core/start-error.ts';

/** A client for the server that the same environment would start, or for the one at `url`. */
export function operatorClient(url: string | undefined): Vrai {
  const { PORT, HOST, VRAI_DATA_DIR, VRAI_OPERATOR_TOKEN } = process.env;
  const settings = readSettings({ PORT, HOST, VRAI_DATA_DIR, VRAI_OPERATOR_TOKEN });
  const operatorToken = findSecret(settings, 'VRAI_OPERATOR_TOKEN');
  if (!operatorToken) {
    throw new StartError(
      `There is no operator token in ${settings.VRAI_DATA_DIR}. Set VRAI_DATA_DIR to the server's data folder, or set VRAI_OPERATOR_TOKEN.`,
    );
  }
  // Never VRAI_URL: that names the registry an agent uses, which may be somebody else's.
  const host = ['0.0.0.0', '::'].includes(settings.HOST) ? 'localhost' : settings.HOST.replace(/^.*:.*$/, '[$&]');
  try {
    return new Vrai({ baseUrl: url || `http://${host}:${settings.PORT}`, operatorToken });
  } catch {
    throw new StartError('--url must be an origin, such as https://vrai.example.com.');
  }
}
