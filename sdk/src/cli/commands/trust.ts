import { type Command, Option } from 'commander';
import { PROOF_TYPE_VALUES } from '../../generated/enums.ts';
import { needOption, requirementOptions, teamsOption } from '../options.ts';
import type { Session } from '../session.ts';

const OWN_BY_DEFAULT = ['[agent]', 'a handle or an id; by default the saved agent'] as const;

// Only these commands need the libraries that verify signatures.
const actions = (): Promise<typeof import('../trust-actions.ts')> => import('../trust-actions.ts');

function withPolicyOptions(command: Command): Command {
  for (const option of requirementOptions()) command.addOption(option);
  return command
    .addOption(teamsOption())
    .addOption(new Option('--proof <types...>', 'has all of these proofs').choices(PROOF_TYPE_VALUES))
    .option('--card-digest <digest>', 'has exactly this card');
}

export function addTrustCommands(program: Command, session: Session): void {
  program
    .command('attestation')
    .description("print Vrai's signed statement about an agent, good for an hour")
    .argument(...OWN_BY_DEFAULT)
    .action(async (agent) => (await actions()).attestation(session, agent));
  program
    .command('token')
    .description('print a token that tells one service which agent is calling, good for 5 minutes')
    .argument('<audience>', "the service's origin, such as https://translator.example")
    .action(async (audience) => (await actions()).token(session, audience));
  program
    .command('verify')
    .description('check the attestation on standard input, or with --audience the identity token or job token')
    .option('--audience <you>', "your own origin for an identity token, or your agent's id for a job token")
    .option('--keys <file>', "a saved copy of the server's /.well-known/jwks.json, to verify offline")
    .addOption(teamsOption())
    .action(async (options) => (await actions()).verify(session, options));

  withPolicyOptions(program.command('choose').addOption(needOption()))
    .description('find the agents that meet a policy, and say why the others do not')
    .argument('[agents...]', 'check these handles or ids instead of searching')
    .action(async (agents, options) => (await actions()).choose(session, agents, options));
  withPolicyOptions(program.command('check'))
    .description('fail unless every agent named meets a policy')
    .argument('<agents...>', 'handles or ids')
    .action(async (agents, options) => (await actions()).check(session, agents, options));

  program
    .command('score')
    .description('work a score out again from public data, and say whether it matches')
    .argument(...OWN_BY_DEFAULT)
    .action(async (agent) => (await actions()).score(session, agent));
}
