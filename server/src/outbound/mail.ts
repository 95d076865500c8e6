import { isThisMachine } from '@vrai/sdk/internal';
import type { Transporter } from 'nodemailer';
import type { Outcome } from './outcome.ts';

const TIMEOUT_MS = 10_000;

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  /** `code`, such as EAUTH, is for the operator's log, since a fault of the mail server is theirs to mend. */
  send(mail: Mail): Promise<Outcome & { code?: string }>;
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<void>;
}

export function createMailer({ url, from }: { url: string; from: string }): Mailer {
  return {
    async send(mail) {
      const transport = await transportTo(url);
      try {
        // The header keeps out-of-office replies away.
        const { response } = await transport.sendMail({
          ...mail,
          from,
          headers: { 'Auto-Submitted': 'auto-generated' },
        });
        return { result: 'delivered', status: Number.parseInt(response ?? '', 10) || undefined };
      } catch (error) {
        const { responseCode: status, code } = error as { responseCode?: number; code?: string };
        return { result: 'failed', status, code };
      } finally {
        transport.close();
      }
    },
    async verify() {
      const transport = await transportTo(url);
      await transport.verify().finally(() => transport.close());
    },
  };
}

async function transportTo(url: string): Promise<Transporter> {
  // Loaded on first use, to keep it out of the server's start.
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    ...(needsTls(new URL(url)) && { requireTLS: true }),
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

/** Anyone on the way can hide a server's offer of STARTTLS, and would then be sent the password. */
function needsTls(url: URL): boolean {
  return Boolean(url.username || url.password) && !isThisMachine(url) && url.searchParams.get('requireTLS') !== 'false';
}
