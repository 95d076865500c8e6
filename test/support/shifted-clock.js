// Preloaded into a server process by tests and benchmarks, so that they can move its time. The product has no such switch.

const realNow = Date.now;
let shiftMs = Number(process.env.TEST_CLOCK_SHIFT_MS);
Date.now = () => realNow() + shiftMs;

process.on('message', (shift) => {
  shiftMs = shift;
  process.send('shifted');
});
process.channel.unref();
