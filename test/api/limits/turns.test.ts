import { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Turns } from '../../../server/src/http/turns.ts';
import { softwareCard } from '../../support/cards.ts';
import { connectMcp, liveAgent } from '../trust/support.ts';
import { startLimited, tally } from './steps.ts';

/** Lets no turn end for taking too long, so that a test sees only the order. */
function withEndlessTurns() {
  const { setTimeout } = globalThis;
  const spy = vi.spyOn(globalThis, 'setTimeout');
  spy.mockImplementation((run, ms, ...rest) => setTimeout(run, ms === 1000 ? 60_000 : ms, ...rest));
  onTestFinished(() => spy.mockRestore());
}

test("a bystander's requests pass an agent's burst, of which one at a time reaches the database", async () => {
  const vrai = await startLimited();
  const [busy, bystander] = [await vrai.register(), await vrai.register()];
  withEndlessTurns();
  const arrivals = vi.spyOn(Turns.prototype, 'take');
  onTestFinished(() => arrivals.mockRestore());
  const { store } = vrai.context;
  const write = store.write.bind(store);
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const writes = vi.spyOn(store, 'write').mockImplementationOnce((work) => gate.then(() => write(work)));

  let number = 0;
  const burst = tally(10, () => busy.api.publishCard(softwareCard({ name: `Card ${number++}` })));
  await vi.waitUntil(() => arrivals.mock.calls.length === 10 && writes.mock.calls.length > 0, 20_000);
  expect(writes).toHaveBeenCalledOnce();
  await Promise.all([bystander.checkIn(), bystander.api.publishCard(softwareCard()), busy.checkIn()]);
  open();
  expect(await burst).toEqual({ ok: 10 });
});

test("pages and tools take their address's turn, and their own reads do not wait for it", async () => {
  const vrai = await startLimited();
  const { handle } = await liveAgent(vrai);
  const mcp = await connectMcp(vrai);
  withEndlessTurns();
  const { take } = Turns.prototype;
  const running = [];
  let now = 0;
  const spy = vi.spyOn(Turns.prototype, 'take').mockImplementation(function (ctx, caller, work) {
    const counted = () => running.push(++now) && work().finally(() => now--);
    return take.call(this, ctx, caller, ctx.path.startsWith('/api/') ? work : counted);
  });
  onTestFinished(() => spy.mockRestore());

  const page = async () => (await vrai.http('/agents')).status === 200;
  const tool = async () => !(await mcp.callTool({ name: 'get_agent', arguments: { agent: handle } })).isError;
  expect(await Promise.all([page(), tool(), page(), tool()])).toEqual([true, true, true, true]);
  expect(running).toEqual([1, 1, 1, 1]);
});

test('a request that hangs gives up its turn, one whose client has left is skipped, and the queue has an end', async () => {
  const turns = new Turns();
  const take = (work, socket = new Socket()) => turns.take({ req: { socket } }, 'caller', work);
  const work = vi.fn(async () => 'done');
  take(() => new Promise(() => {}));
  const left = take(work, new Socket().destroy()).catch(({ code }) => code);
  const waiting = Array.from({ length: 1023 }, () => take(async () => 'done'));
  expect(() => take(work)).toThrow('rate_limited');
  expect([await left, await waiting[0]]).toEqual(['unavailable', 'done']);
  expect(work).not.toHaveBeenCalled();
});
