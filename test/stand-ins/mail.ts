/**
 * A real SMTP server on loopback, which asks for a password and keeps what it is sent.
 *
 *   const mail = await startMail();   // VRAI_SMTP_URL is mail.url
 *   mail.inbox('ada@example.com');    // { from, subject, text }
 *   mail.refuseWith(550);             // until mail.refuseWith(null)
 *
 * With a `certificate` it offers STARTTLS, and with `secure` too it speaks TLS from the start.
 */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export async function startMail({ certificate = undefined, secure = false } = {}) {
  const received = [];
  const signIns = [];
  let refusal = null;
  const smtp = new SMTPServer({
    ...(certificate
      ? { secure, key: readFileSync(certificate.key), cert: readFileSync(certificate.cert) }
      : { disabledCommands: ['STARTTLS'] }),
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, session, done) {
      signIns.push(session.secure ? 'encrypted' : 'clear');
      return password === 'mail/password' ? done(null, { user: username }) : done(new Error('Wrong password'));
    },
    onRcptTo: ({ address }, _, done) =>
      done(refusal && Object.assign(new Error(`No mail for ${address}`), { responseCode: refusal })),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  // A client that refuses the certificate breaks off.
  smtp.on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');

  const inbox = (address) => received.filter(({ recipients }) => recipients.includes(address));
  return {
    url: `${secure ? 'smtps' : 'smtp'}://vrai:mail%2Fpassword@127.0.0.1:${smtp.server.address().port}`,
    inbox,
    /** How each password arrived. */
    signIns,
    /** In the latest mail to this address. */
    linkFor: (address) => /http\S+#\w+/.exec(inbox(address).at(-1).text)[0],
    refuseWith: (code) => (refusal = code),
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
