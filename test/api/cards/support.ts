import { Vrai } from '@vrai/sdk';
import { afterAll, beforeAll } from 'vitest';
import { openVrai } from '../../support/index.ts';

/** One server for a whole file. It is there from the first test on. */
export function sharedVrai(options = {}) {
  const vrai = {} as Awaited<ReturnType<typeof openVrai>>;
  beforeAll(async () => void Object.setPrototypeOf(vrai, await openVrai(options)));
  afterAll(() => vrai.close());
  return vrai;
}

export async function everyItem(paged) {
  const items = [];
  for await (const item of paged) items.push(item);
  return items;
}

export async function handlesFound(vrai, query = {}) {
  return (await everyItem(vrai.anyone.searchCards(query))).map(({ handle }) => handle);
}

export async function published(vrai, card) {
  const agent = await vrai.claimed();
  return { ...agent, record: await agent.api.publishCard(card) };
}

/** The server must have been given `dns.server` as VRAI_DNS_SERVERS. */
export async function proveDomain(vrai, dns, agent, domain) {
  const owner = await vrai.strongOwnerOf(agent);
  const challenge = await owner.startDomainProof({ domain });
  dns.setTxt(challenge.untrusted_record_name, challenge.record_value);
  await owner.proveDomain({ domain });
  return owner;
}

/** Publishes with the generated method, which unlike the client's own fills in no times. */
export const publishAsIs = (api, card) => Object.getPrototypeOf(Vrai.prototype).publishCard.call(api, card);
