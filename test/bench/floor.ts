// The floor: Koa and its router take a check-in, validate it with Ajv and give a fixed answer, with no storage.

import Router from '@koa/router';
import Koa from 'koa';
import getRawBody from 'raw-body';
import { checkIn as validate } from '../../server/src/generated/body-validators.ts';

const router = new Router().post('/api/v1/heartbeat', async (ctx) => {
  ctx.status = validate(JSON.parse(await getRawBody(ctx.req))) ? 200 : 422;
  ctx.body = {
    claimed: true,
    claim: null,
    next_heartbeat_s: 3600,
    skill: { version: '1.3.0', update_required: false },
    jobs: [],
    shield_feed: { since: '2027-01-04T09:20:00Z', added: [], removed: [] },
    notices: [],
    score: { value: 318, state: 'provisional' },
  };
});

const app = new Koa().use(router.routes());
app.silent = true;
const server = app.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
