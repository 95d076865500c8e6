import { InvalidArgumentError, Option } from 'commander';
import { KEY_PREFIX } from '../agent/key.ts';
import { MODEL_FAMILY_VALUES, RUNTIME_VALUES } from '../generated/enums.ts';
import { HANDLE_PATTERN } from '../rules/handle.ts';

export const TOKEN_PREFIX = 'vrai_tk_';

export const holdsSecret = (text: string): boolean => text.includes(KEY_PREFIX) || text.includes(TOKEN_PREFIX);

export function teamName(text: string): string {
  if (HANDLE_PATTERN.test(text)) return text;
  throw new InvalidArgumentError(
    "A team's name is 3 to 32 lower-case letters and digits, with single hyphens between them.",
  );
}

export function teamsOption(): Option {
  return new Option('--team <names>', 'is in one of these teams, separated by commas').argParser(
    (text, earlier: string[] = []) => [...earlier, ...text.split(',').map((name) => teamName(name.trim()))],
  );
}

export function detailOptions(): Option[] {
  return [
    new Option('--runtime <name>', 'what the agent runs on').choices(RUNTIME_VALUES),
    new Option('--model-family <name>', 'which models it uses').choices(MODEL_FAMILY_VALUES),
  ];
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
    }
    return Number(text);
  };
}

export function needOption(): Option {
  return new Option('--need <request>', 'fits this task, in plain language; the closest come first');
}

/** What `search`, `choose` and `check` can all require of an agent. */
export function requirementOptions(): Option[] {
  return [
    new Option('--capability <id>', 'has this capability'),
    new Option('--protocol <name>', 'has an endpoint of this protocol, such as a2a or mcp'),
    new Option('--min-score <score>', 'has at least this score').argParser(wholeNumber(0)),
    new Option('--online', 'is online: it holds a presence lease, or is checking in on time'),
  ];
}
