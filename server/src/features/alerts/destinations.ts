import {
  DESTINATION_TYPE_VALUES,
  type DestinationList,
  type Destination as DestinationView,
  type NewDestination,
} from '@vrai/sdk';
import { coveredAgents, maySeeOwnersAffairs } from '../../access/agents.ts';
import { writeAsOwner } from '../../access/credentials.ts';
import { actorOf } from '../../access/viewer.ts';
import type { Call, Handler, OperationId } from '../../call.ts';
import type { Context } from '../../context.ts';
import { refuse } from '../../core/refusal.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Db, Destination, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { requireTeam } from '../owner-identity/teams.ts';
import { checkedAddress, checkedHeaders } from './addresses.ts';
import { prepareConfirmation } from './confirmation.ts';
import {
  assertRoom,
  destinationsChanged,
  destinationView,
  newSigningSecret,
  noteOutcome,
  storedKinds,
} from './destination.ts';
import { alertAt } from './outbox.ts';
import { isForPeople } from './schedule.ts';
import { sendDigest, sendSigned } from './send.ts';

// Each operation has two forms: one for the session's own owner, and one that names a team and so serves the operator too.

type Change<Verb extends string> = Call<Extract<OperationId, `${Verb}Destination` | `${Verb}TeamDestination`>>;
type AnyChange = Change<'add' | 'update' | 'remove' | 'test'>;

export const listDestinations: Handler<'listDestinations'> = async (context, { viewer }) => {
  const maySee = maySeeOwnersAffairs(viewer.session, await coveredAgents(context.store.read, viewer));
  return listOf(context, maySee ? await destinationsOf(context.store.read, viewer.session.ownerId) : []);
};

export const listTeamDestinations: Handler<'listTeamDestinations'> = async (context, { params }) => {
  const { ownerId } = await requireTeam(context.store.read, params.team);
  return listOf(context, await destinationsOf(context.store.read, ownerId));
};

export const addDestination: Handler<'addDestination'> = add;
export const addTeamDestination: Handler<'addTeamDestination'> = add;
export const updateDestination: Handler<'updateDestination'> = update;
export const updateTeamDestination: Handler<'updateTeamDestination'> = update;
export const removeDestination: Handler<'removeDestination'> = remove;
export const removeTeamDestination: Handler<'removeTeamDestination'> = remove;
export const testDestination: Handler<'testDestination'> = sendTest;
export const testTeamDestination: Handler<'testTeamDestination'> = sendTest;

function destinationsOf({ prisma }: Db, ownerId: string): Promise<Destination[]> {
  return prisma.destination.findMany({ where: { ownerId }, orderBy: { id: 'asc' } });
}

function listOf(context: Context, destinations: Destination[]): DestinationList {
  return {
    destinations: destinations.map((each) => destinationView(context, each)),
    available_types: DESTINATION_TYPE_VALUES.filter((type) => type !== 'email' || context.mail),
  };
}

async function add(context: Context, call: Change<'add'>): Promise<NewDestination> {
  const { keyring } = context;
  const { type, kinds } = call.body;
  const headers = checkedHeaders(call.body);
  const address = await checkedAddress(context, call.body);
  const secret = type === 'webhook' ? newSigningSecret() : null;

  const { destination, send } = await writeForOwner(context, call, async (tx, ownerId) => {
    await assertRoom(tx, ownerId);
    const destination = await tx.prisma.destination.create({
      data: {
        id: tx.newId('dst'),
        ownerId,
        type,
        kinds: storedKinds(kinds),
        state: type === 'email' ? 'unconfirmed' : 'active',
        sealedAddress: keyring.seal(address),
        sealedSecret: secret && keyring.seal(secret),
        sealedHeaders: headers && keyring.seal(JSON.stringify(headers)),
      },
    });
    await changed(tx, call, 'destination.added', destination);
    return { destination, send: type === 'email' ? await prepareConfirmation(context, tx, destination) : undefined };
  });
  return {
    destination: send ? await attempt(context, destination, send) : destinationView(context, destination),
    secret,
  };
}

function update(context: Context, call: Change<'update'>): Promise<DestinationView> {
  return writeForOwner(context, call, async (tx, ownerId) => {
    const { id } = await requireDestination(tx, ownerId, call.params.destination_id);
    const updated = await tx.prisma.destination.update({
      where: { id },
      data: { kinds: storedKinds(call.body.kinds) },
    });
    await changed(tx, call, 'destination.updated', updated);
    return destinationView(context, updated);
  });
}

function remove(context: Context, call: Change<'remove'>): Promise<void> {
  return writeForOwner(context, call, async (tx, ownerId) => {
    const { id } = await requireDestination(tx, ownerId, call.params.destination_id);
    await changed(tx, call, 'destination.removed', await tx.prisma.destination.delete({ where: { id } }));
  });
}

async function sendTest(context: Context, call: Change<'test'>): Promise<DestinationView> {
  const { destination, send } = await writeForOwner(context, call, async (tx, ownerId) => {
    const destination = await requireDestination(tx, ownerId, call.params.destination_id);
    if (destination.state === 'unconfirmed')
      return { destination, send: await prepareConfirmation(context, tx, destination) };
    const alert = alertAt(tx.now, { ownerId, type: 'webhook.test' });
    const delivery = { id: tx.newId('msg'), body: JSON.stringify(alert) };
    const send = (): Promise<Outcome> =>
      isForPeople(destination) ? sendDigest(context, destination, [alert]) : sendSigned(context, destination, delivery);
    return { destination, send };
  });
  return attempt(context, destination, send);
}

/** Sends while the caller waits, so that they see the receiver's answer. */
async function attempt(
  context: Context,
  destination: Destination,
  send: () => Promise<Outcome>,
): Promise<DestinationView> {
  const { id, ownerId } = destination;
  const outcome = await send();
  return context.store.writeKeepingCache(async (tx) => {
    await noteOutcome(tx, destination, outcome);
    if (outcome.result === 'delivered' && destination.state === 'disabled') {
      await tx.prisma.destination.updateMany({ where: { id }, data: { state: 'active' } });
      await destinationsChanged(tx, ownerId);
    }
    return destinationView(context, await requireDestination(tx, ownerId, id));
  });
}

function writeForOwner<Result>(
  context: Context,
  call: AnyChange,
  work: (tx: Tx, ownerId: string) => Promise<Result>,
): Promise<Result> {
  const { viewer } = call;
  if (viewer.kind === 'ownerSession')
    return writeAsOwner(context, { ...call, viewer }, (tx, { ownerId }) => work(tx, ownerId));
  // The operator has only the form that names a team.
  const { team } = call.params as { team: string };
  return context.store.write(async (tx) => work(tx, (await requireTeam(tx, team)).ownerId));
}

async function requireDestination({ prisma }: Db, ownerId: string, id: string): Promise<Destination> {
  return (await prisma.destination.findUnique({ where: { id, ownerId } })) ?? refuse('not_found');
}

async function changed(
  tx: Tx,
  { viewer }: AnyChange,
  type: `destination.${'added' | 'updated' | 'removed'}`,
  { id, ownerId }: Destination,
): Promise<void> {
  await destinationsChanged(tx, ownerId);
  await recordEvent(tx, { type, actor: actorOf(viewer), ownerId, data: { destination_id: id } });
}
