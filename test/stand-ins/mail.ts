/**
 * A real SMTP server on loopback, which asks for a password and keeps what it is sent.
 *
 *   const mail = await startMail();   // VRAI_SMTP_URL is mail.url
 *   mail.inbox('ada@example.com');    // { from, subject, text }
 *   mail.refuseWith(550);             // until mail.refuseWith(null)
 */
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export async function startMail() {
  const received = [];
  let refusal = null;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      password === 'mail/password' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(refusal && Object.assign(new Error(`No mail for ${address}`), { responseCode: refusal })),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');

  const inbox = (address) => received.filter(({ recipients }) => recipients.includes(address));
  return {
    url: `smtp://vrai:mail%2Fpassword@127.0.0.1:${smtp.server.address().port}`,
    inbox,
    /** In the latest mail to this address. */
    linkFor: (address) => /http\S+#\w+/.exec(inbox(address).at(-1).text)[0],
    refuseWith: (code) => (refusal = code),
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
