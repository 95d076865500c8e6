import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
    }
    return Number(text);
  };
}

/** What `search` and `choose` can both require of an agent. */
export function requirementOptions(): Option[] {
  return [
    new Option('--need <request>', 'fits this task, in plain language; the closest come first'),
    new Option('--capability <id>', 'has this capability'),
    new Option('--protocol <name>', 'has an endpoint of this protocol, such as a2a or mcp'),
    new Option('--min-score <score>', 'has at least this score').argParser(wholeNumber(0)),
    new Option('--online', 'is checking in on time'),
  ];
}
