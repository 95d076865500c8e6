import { type Command, InvalidArgumentError } from 'commander';
import { isVraiError } from '../../client/errors.ts';
import { DAY_S, HOUR_S, MINUTE_S } from '../../rules/time.ts';
import { livenessLine, timestampOf } from '../describe.ts';
import { Failure } from '../failure.ts';
import type { Session } from '../session.ts';

const UNITS_S: Record<string, number> = { m: MINUTE_S, h: HOUR_S, d: DAY_S };

export function addPauseCommands(program: Command, session: Session): void {
  program
    .command('pause')
    .description('raise no alarm for the agent, and keep it out of searches for agents that are online')
    .argument('<until>', 'a length such as 90m, 2h or 3d, or a time such as 2027-01-09T06:00:00Z', endOfPause)
    .action(async (until: Date) => {
      const status = await (await session.agent()).pause(until).catch((error) => {
        if (!isVraiError(error, 'invalid_field')) throw error;
        throw new Failure(error.code, 'A pause has to end in the future, and within 30 days.');
      });
      session.show({ ...status, until: timestampOf(until) }, [`Paused until ${timestampOf(until)}.`]);
    });
  program
    .command('resume')
    .description("end the agent's pause")
    .action(async () => {
      const agent = await session.agent();
      await agent.resume();
      const status = await session.ownStatus(agent);
      session.show({ resumed: true, ...status }, ['No pause is running now.', status && livenessLine(status)]);
    });
}

function endOfPause(text: string): Date {
  const [, count, unit = ''] = /^(\d{1,6})([mhd])$/.exec(text) ?? [];
  if (count) return new Date(Date.now() + Number(count) * Number(UNITS_S[unit]) * 1000);
  // Without a zone, the time would mean different things on different machines.
  if (/^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(text) && Date.parse(text)) return new Date(text);
  throw new InvalidArgumentError('Give a length such as 2h, or a time with its zone, such as 2027-01-09T06:00:00Z.');
}
