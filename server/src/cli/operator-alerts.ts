import {
  ALERT_KIND_VALUES,
  type AlertKind,
  DESTINATION_TYPE_VALUES,
  type Destination,
  type DestinationType,
} from '@vrai/sdk';
import { Argument, type Command, InvalidArgumentError } from 'commander';
import { StartError } from '../core/start-error.ts';
import { commandAdder } from './operator-command.ts';
import { Table } from './print.ts';

type Pair = [string, string];

interface AddOptions {
  kinds?: AlertKind[];
  basicAuth?: Pair;
  header?: Pair;
}

/** The subcommands for a team's destinations. */
export function addAlertCommands(program: Command): void {
  const add = commandAdder(program);
  program.commandsGroup('Alerts:');

  add(
    'destinations <team>',
    "list where a team's alerts go",
    async (vrai, team: string) => new Table((await vrai.listTeamDestinations(team)).destinations, destinationRow),
  );
  add(
    'add-destination <team>',
    "send a team's alerts to a webhook, Slack, Discord or an email address",
    async (vrai, team: string, type: DestinationType, address: string, { kinds, basicAuth, header }: AddOptions) => {
      const added = await vrai.addTeamDestination(team, {
        type,
        address,
        kinds,
        basic_auth: basicAuth && { username: basicAuth[0], password: basicAuth[1] },
        header: header && { name: header[0], value: header[1].trim() },
      });
      if (type !== 'email') return added;
      assertDelivered(added.destination, `${added.destination.destination_id} is added, but its link was not sent`);
      console.error('The address gets alerts once someone confirms the link that it was sent.');
      return added;
    },
  )
    .addArgument(new Argument('<type>', 'the kind of receiver').choices(DESTINATION_TYPE_VALUES))
    .argument('<address>', 'its URL or email address')
    .option('--kinds <kinds>', 'the kinds of alert, with commas between (default: all)', kindList)
    .option('--basic-auth <user:password>', 'for a webhook that asks for Basic authentication', pair)
    .option('--header <name:value>', 'for a webhook that asks for a header', pair);
  add(
    'update-destination <team> <id>',
    'choose the kinds of alert that a destination gets',
    (vrai, team: string, id: string, { kinds }: { kinds: AlertKind[] | 'all' }) =>
      vrai.updateTeamDestination(team, id, { kinds: kinds === 'all' ? null : kinds }),
  ).requiredOption('--kinds <kinds>', 'with commas between, or "all"', (text) =>
    text === 'all' ? text : kindList(text),
  );
  add(
    'test-destination <team> <id>',
    'send a test, or a new link to an unconfirmed address',
    async (vrai, team: string, id: string) => {
      const destination = await vrai.testTeamDestination(team, id);
      assertDelivered(destination, 'The test failed');
      return destination;
    },
  );
  add('remove-destination <team> <id>', 'stop sending alerts there', (vrai, team: string, id: string) =>
    vrai.removeTeamDestination(team, id),
  );
}

function assertDelivered({ type, last_result: result, last_status: status }: Destination, lead: string): void {
  if (result === 'delivered') return;
  if (result === 'refused') throw new StartError(`${lead}: the address is internal. See VRAI_ALLOWED_INTERNAL_HOSTS.`);
  const receiver = type === 'email' ? 'the mail server at VRAI_SMTP_URL' : 'the receiver';
  throw new StartError(`${lead}: ${receiver} ${status === null ? 'did not answer' : `answered ${status}`}.`);
}

function destinationRow(destination: Destination): object {
  const { destination_id: id, type, untrusted_address: address, kinds, state, last_result, last_status } = destination;
  return {
    id,
    type,
    address,
    kinds: kinds?.join(',') ?? 'all',
    state,
    last: [last_result, last_status].join(' ').trim(),
  };
}

function kindList(text: string): AlertKind[] {
  const kinds = text.split(',').map((kind) => kind.trim()) as AlertKind[];
  if (kinds.every((kind) => ALERT_KIND_VALUES.includes(kind))) return kinds;
  throw new InvalidArgumentError(`The kinds are ${ALERT_KIND_VALUES.join(', ')}.`);
}

function pair(text: string): Pair {
  const colon = text.indexOf(':');
  if (colon < 0) throw new InvalidArgumentError('It needs a colon between its two parts.');
  return [text.slice(0, colon), text.slice(colon + 1)];
}
