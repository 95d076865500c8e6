import { PROOF_POINTS, PROOF_TYPE_VALUES, type Service, scoreCeiling } from '@vrai/sdk';
import { number } from './format.ts';

/** How high a score can go, given the open modules and the proofs that are set up. */
export function ceilingOn({ modules, methods }: Service): string {
  const open = scoreCeiling(modules);
  const outOfReach = PROOF_TYPE_VALUES.reduce((sum, type) => sum + (methods[type] ? 0 : PROOF_POINTS[type]), 0);
  const ceiling = number(open - outOfReach);
  // Each further voice brings Track record closer to its maximum, and adds less than the one before.
  const most = modules.includes('ratings')
    ? `On this server a score can approach ${ceiling}`
    : `On this server a score can reach ${ceiling}`;
  return outOfReach > 0 ? `${most}, or ${number(open)} if every kind of proof were set up.` : `${most}.`;
}
