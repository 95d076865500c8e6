import type { DestinationRequest } from '@vrai/sdk';
import * as z from 'zod';
import type { Context } from '../../context.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import { isHttpUrl } from '../../outbound/webhooks.ts';

const EMAIL_ADDRESS = z.email().max(254);
/** Vrai sets these itself, or they would change how the request travels. */
const RESERVED_HEADER =
  /^(host|connection|keep-alive|expect|te|trailer|transfer-encoding|upgrade|(content|proxy|webhook)-.*)$/i;

/** Refuses now what the sender would refuse later. The sender checks again, since a name can move. */
export async function checkedUrl({ webhooks }: Context, text: string, field: string): Promise<string> {
  const url = isHttpUrl(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password) throw invalidField(field);
  if (await webhooks.refuses(url)) throw new Refusal('address_not_allowed', { field });
  return url.href;
}

export async function checkedAddress(context: Context, { type, address }: DestinationRequest): Promise<string> {
  if (type !== 'email') return checkedUrl(context, address, 'address');
  if (!EMAIL_ADDRESS.safeParse(address).success) throw invalidField('address');
  return address;
}

/** The header by which a webhook's receiver lets Vrai in. */
export function checkedHeaders({
  type,
  basic_auth: basic,
  header,
}: DestinationRequest): Record<string, string> | undefined {
  if (header && (type !== 'webhook' || basic || RESERVED_HEADER.test(header.name))) throw invalidField('header');
  if (basic && type !== 'webhook') throw invalidField('basic_auth');
  if (basic) return { authorization: `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}` };
  return header && { [header.name.toLowerCase()]: header.value };
}
