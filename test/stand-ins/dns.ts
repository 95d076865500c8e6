/**
 * A DNS server for TXT and A records, on loopback UDP.
 *
 *   const dns = await startDns();                  // the server's setting is dns.server
 *   dns.setTxt('_vrai-challenge.example.com', 'one record', ['another, ', 'in two strings']);
 *   dns.fail('servfail');                          // until dns.fail(null)
 */
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import packet from 'dns-packet';

const RESPONSE_CODES = { ok: 0, servfail: 2, nxdomain: 3, refused: 5 };

export type DnsOutage = 'servfail' | 'refused' | 'hang';

export type DnsStandIn = Awaited<ReturnType<typeof startDns>>;

export async function startDns() {
  const zone = new Map<string, (string | string[])[]>();
  const hosts = new Map<string, string>();
  const requests: string[] = [];
  let outage: DnsOutage | null = null;

  const socket = createSocket('udp4', (message, sender) => {
    const { id, questions = [] } = packet.decode(message);
    const name = questions[0]?.name ?? '';
    requests.push(name.toLowerCase());
    if (outage === 'hang') return;

    const records = zone.get(name.toLowerCase());
    const address = hosts.get(name.toLowerCase());
    if (address === 'hang') return;
    const result = outage ?? (records || address ? 'ok' : 'nxdomain');
    const answers = result === 'ok' && questions[0]?.type === 'TXT' ? records : [];
    const response = packet.encode({
      type: 'response',
      id,
      flags: packet.RECURSION_DESIRED | packet.RECURSION_AVAILABLE | RESPONSE_CODES[result],
      questions,
      answers:
        address && questions[0]?.type === 'A'
          ? [{ type: 'A', name, ttl: 300, data: address }]
          : answers?.map((data) => ({ type: 'TXT', name, ttl: 300, data })),
    });
    socket.send(response, sender.port, sender.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');

  return {
    server: `127.0.0.1:${socket.address().port}`,
    /** The names asked for, in order. */
    requests,
    /** Replaces a name's records. With none, the name exists but has no TXT. */
    setTxt(name, ...records) {
      zone.set(name.toLowerCase(), records);
    },
    /** With 'hang' for the address, no question about the name is answered. */
    setAddress(name, address) {
      hosts.set(name.toLowerCase(), address);
    },
    /** The name stops existing. */
    removeTxt(name) {
      zone.delete(name.toLowerCase());
    },
    fail(mode) {
      outage = mode;
    },
    close: () => new Promise((resolve) => socket.close(resolve)),
  };
}
