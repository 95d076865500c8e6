import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ByteBudget } from '../../../server/src/http/byte-budget.ts';
import { softwareCard } from '../../support/cards.ts';
import { codeOf } from '../../support/index.ts';
import { liveAgent } from '../trust/support.ts';
import { startLimited, tally } from './steps.ts';

const HOME = '203.0.113.7';
const REVISIONS = 2600;
const until = (condition) => vi.waitUntil(condition, 20_000);

/** The server's side of each request from now on. */
function watchResponses() {
  const responses = [];
  const note = ({ response }) => responses.push(response);
  subscribe('http.server.request.start', note);
  onTestFinished(() => unsubscribe('http.server.request.start', note));
  return responses;
}

/** A revision list of 7 MB, which is more than the system's own buffers take. */
async function withLargeAnswer() {
  const vrai = await startLimited();
  const agent = await liveAgent(vrai);
  const body = JSON.stringify(softwareCard({ description: 'Tides. '.repeat(290) }));
  const [revision] = await vrai.context.store.read.prisma.cardRevision.findMany();
  const reads = vi.spyOn(vrai.context.store.read.prisma.cardRevision, 'findMany');
  reads.mockResolvedValue(Array(REVISIONS).fill({ ...revision, body }));
  return { vrai, agent, path: `/api/v1/agents/${agent.id}/card/revisions` };
}

function open(vrai, path, options = {}) {
  const call = request(vrai.url + path, { agent: false, ...options });
  call.setHeader('x-forwarded-for', HOME).on('error', () => {});
  onTestFinished(() => void call.destroy());
  return call;
}
const headOf = async (call) => (await once(call.end(), 'response'))[0];

function pipeline(vrai, paths) {
  const socket = connect(new URL(vrai.url).port, 'localhost').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const last = (index) => (index === paths.length - 1 ? 'connection: close\r\n' : '');
  socket.write(paths.map((path, index) => `GET ${path} HTTP/1.1\r\nhost: vrai\r\n${last(index)}\r\n`).join(''));
  return socket;
}

test('unread answers are bounded for an address, arrive whole when read late, and are dropped when they stall', async () => {
  const { vrai, agent, path } = await withLargeAnswer();
  const responses = watchResponses();
  const [late, stalled] = [await headOf(open(vrai, path)), await headOf(open(vrai, path))];
  expect([late.statusCode, stalled.statusCode]).toEqual([200, 200]);
  expect(await json(await headOf(open(vrai, path)))).toMatchObject({ error: { code: 'rate_limited' } });
  expect(await tally(1, () => vrai.from(HOME).getAgent(agent.id))).toEqual({ ok: 1 });
  expect((await vrai.anyone.listCardRevisions(agent.id)).revisions).toHaveLength(REVISIONS);

  const { socket } = responses[1];
  expect(socket.timeout).toBe(60_000);
  socket.setTimeout(20);
  await until(() => responses[1].closed);
  expect((await vrai.from(HOME).listCardRevisions(agent.id)).revisions).toHaveLength(REVISIONS);
  expect((await json(late)).revisions).toHaveLength(REVISIONS);
});

test('a pipelined request is not served until the answer before it has been read', async () => {
  const { vrai, path } = await withLargeAnswer();
  const responses = watchResponses();
  const socket = pipeline(vrai, [path, '/healthz', '/healthz']);
  await until(() => responses[0]?.writableEnded);
  expect(responses.map(({ writableEnded }) => writableEnded)).toEqual([true, false, false]);
  expect((await text(socket)).match(/HTTP\/1.1 200/g)).toHaveLength(3);
});

test('a connection may have 32 requests waiting, and is closed at one more', async () => {
  const vrai = await startLimited();
  const answersTo = async (count) => {
    const received = await text(pipeline(vrai, Array(count).fill('/healthz'))).catch(() => '');
    return received.split('HTTP/1.1 200').length - 1;
  };
  expect(await answersTo(33)).toBe(33);
  expect(await answersTo(34)).toBeLessThan(2);
});

test("unfinished uploads are bounded for an address, and take nobody's turn", async () => {
  const vrai = await startLimited();
  const agent = await vrai.register();
  const responses = watchResponses();
  const headers = {
    authorization: `Bearer ${agent.key}`,
    'content-type': 'application/json',
    'content-length': 65_536,
  };
  const uploads = Array.from({ length: 130 }, () => open(vrai, '/api/v1/agents/me', { method: 'PATCH', headers }));
  for (const upload of uploads) upload.write('{');
  await until(() => responses.length === 130);

  const home = vrai.from(HOME, { apiKey: agent.key });
  const upload = () => codeOf(home.updateMe({ description: 'x'.repeat(65_000) }));
  expect(await upload()).toBe('rate_limited');
  await home.publishCard(softwareCard());
  for (const unfinished of uploads) unfinished.destroy();
  await until(() => responses.every(({ closed }) => closed));
  expect(await upload()).toBe('invalid_field');
});

test('any number of addresses stay within the budget, and leave room for a smaller answer', () => {
  const budget = new ByteBudget(1000);
  const releases = Array.from({ length: 8 }, (_, address) => budget.reserve(String(address), 90));
  expect(budget.reserve('ninth', 90)).toBeTypeOf('function');
  expect(() => budget.reserve('tenth', 90)).toThrow('unavailable');
  expect(budget.reserve('tenth', 10)).toBeTypeOf('function');
  releases[0]();
  expect(budget.reserve('eleventh', 80)).toBeTypeOf('function');
});
