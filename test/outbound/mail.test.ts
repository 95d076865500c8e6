import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { createMailer } from '../../server/src/outbound/mail.ts';
import { startMail } from '../stand-ins/mail.ts';
import { certificateFor } from '../support/certificate.ts';
import { forThisTest } from './support.ts';

const HOST = 'mail.outside.test';
const TO = 'ada@example.com';

// The name looks like another machine's, and leads to the stand-in.
beforeEach(() => {
  const { lookup } = dns;
  vi.spyOn(dns, 'lookup').mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest));
  vi.spyOn(dns.Resolver.prototype, 'resolve4').mockImplementation((_name, done) => done(null, ['127.0.0.1']));
  vi.spyOn(dns.Resolver.prototype, 'resolve6').mockImplementation((_name, done) => done(null, []));
});

function mailerFor(mail, query = {}, host = HOST) {
  const url = `${mail.url.replace('127.0.0.1', host)}?${new URLSearchParams(query)}`;
  const mailer = createMailer({ url, from: 'vrai@example.com' });
  return { verify: mailer.verify, send: () => mailer.send({ to: TO, subject: 'Overdue', text: 'It is silent.' }) };
}

const trusting = ({ cert }) => ({ 'tls.ca': readFileSync(cert, 'utf8') });

const WAYS = [
  ['smtps://', true],
  ['STARTTLS', false],
];

test.each(WAYS)('mail goes over %s, and so does the password', async (_, secure) => {
  const certificate = certificateFor(HOST);
  const mail = await forThisTest(startMail({ certificate, secure }));
  expect(await mailerFor(mail, trusting(certificate)).send()).toEqual({ result: 'delivered', status: 250 });
  expect([mail.signIns, mail.inbox(TO)]).toMatchObject([['encrypted'], [{ subject: 'Overdue' }]]);
});

test.each(WAYS)("over %s, an unknown certificate or another host's gets no password", async (_, secure) => {
  const certificate = certificateFor('other.outside.test');
  const mail = await forThisTest(startMail({ certificate, secure }));
  await expect(mailerFor(mail, {}, 'other.outside.test').verify()).rejects.toThrow(/self.signed/);
  await expect(mailerFor(mail, trusting(certificate)).verify()).rejects.toThrow(/altnames/);
  expect(mail.signIns).toEqual([]);
});

test('a server that offers no TLS gets no password, unless it is on this machine or the operator allows it', async () => {
  const mail = await forThisTest(startMail());
  expect(await mailerFor(mail).send()).toMatchObject({ result: 'failed', code: 'ETLS' });
  await expect(mailerFor(mail).verify()).rejects.toMatchObject({ code: 'ETLS' });
  expect(await mailerFor(mail, { requireTLS: true }, '127.0.0.1').send()).toMatchObject({ code: 'ETLS' });
  expect(mail.signIns).toEqual([]);

  await mailerFor(mail, {}, 'localhost').send();
  await mailerFor(mail, { requireTLS: false }).send();
  expect([mail.signIns, mail.inbox(TO).length]).toEqual([['clear', 'clear'], 2]);
});
