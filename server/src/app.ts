import type { RequestListener } from 'node:http';
import Koa from 'koa';
import type { Context } from './context.ts';
import { createDailyLimit } from './features/windows/daily-limit.ts';
import * as handlers from './handlers.ts';
import { createAddressReader } from './http/address.ts';
import { answerAndRecord } from './http/errors.ts';
import { createLocalClient } from './http/local-client.ts';
import { serveMcp } from './http/mcp/serve.ts';
import { contractRoutes, refuseUnrouted } from './http/routes.ts';
import { serveSite } from './http/site.ts';
import { boundHeldBytes, guardConnections } from './http/slow-clients.ts';
import { tidyAddress } from './http/tidy-address.ts';
import { Turns } from './http/turns.ts';

export function createApp(context: Context): RequestListener {
  const addressOf = createAddressReader(context.settings.VRAI_TRUSTED_PROXIES, context.log);
  const localClient = createLocalClient(context.publicUrl, addressOf, () => handle);
  const turns = new Turns();

  const app = new Koa();
  app.use(answerAndRecord(context));
  app.use(boundHeldBytes(addressOf));
  app.use(tidyAddress);
  app.use(contractRoutes(context, { handlers, addressOf, turns, dailyLimit: createDailyLimit(context) }));
  app.use(serveMcp(context, { localClient, addressOf, turns }));
  app.use(serveSite(context, { localClient, addressOf, turns }));
  app.use(refuseUnrouted);
  // What is left for Koa to report is a connection that broke while the answer was on its way.
  app.silent = true;

  const handle = app.callback();
  return guardConnections(handle);
}
