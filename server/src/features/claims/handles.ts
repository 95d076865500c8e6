import { distance } from 'fastest-levenshtein';

const words = (text: string): string[] => text.trim().split(/\s+/);

const ROUTE_WORDS = words(`
  agent agents api assets card cards claim claims directory docs healthz heartbeat latest login logout mcp metrics
  openapi owner owners readyz register schema search skill stats www`);
const STAFF_WORDS = words('abuse admin administrator help moderator official operator root security staff support');
/** Flagged wherever they occur. */
const TELLING_WORDS = words(`
  vrai amazon anthropic binance chatgpt claude coinbase copilot deepseek elonmusk facebook gemini github google
  microsoft mistral nvidia openai openclaw paypal robinhood twitter
  disregard ignore instruction jailbreak override prompt system`);
/** Too short or too common inside other words, so flagged only between hyphens. */
const TELLING_PARTS = words('admin apple aws gpt grok meta moderator official sudo xai');
/** Shorter words are one letter away from too many honest names: root from robot, agent from agent-x. */
const SHORTEST_MISSPELLED = { staff: 5, route: 7 };

const LOOK_ALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  l: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  8: 'b',
  9: 'g',
  '-': '',
};

function fold(text: string): string {
  return text.replace(/[-l0-9]/g, (character) => LOOK_ALIKES[character] ?? character);
}

const FOLDED = {
  routes: ROUTE_WORDS.map(fold),
  staff: STAFF_WORDS.map(fold),
  words: new RegExp(TELLING_WORDS.map(fold).join('|')),
  parts: new Set(TELLING_PARTS.map(fold)),
};

export function isReserved(handle: string): boolean {
  return handle.includes('vrai') || ROUTE_WORDS.includes(handle) || STAFF_WORDS.includes(handle);
}

/** Whether the handle could mislead a person or steer an agent, so that a person has to decide its claim. */
export function needsReview(handle: string): boolean {
  const folded = fold(handle);
  return (
    FOLDED.words.test(folded) ||
    handle.split('-').some((part) => FOLDED.parts.has(fold(part))) ||
    resembles(folded, ['vrai'], 0) ||
    resembles(folded, FOLDED.staff, SHORTEST_MISSPELLED.staff) ||
    // A number at the end counts agents: agent-5 does not imitate "agents".
    (!/\d$/.test(handle) && resembles(folded, FOLDED.routes, SHORTEST_MISSPELLED.route))
  );
}

function resembles(folded: string, names: string[], shortestMisspelled: number): boolean {
  return names.some((name) => {
    const allowed = name.length >= shortestMisspelled ? 1 : 0;
    return Math.abs(name.length - folded.length) <= allowed && distance(name, folded) <= allowed;
  });
}
