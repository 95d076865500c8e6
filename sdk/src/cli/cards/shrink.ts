import { cut, LONGEST } from '../../a2a/fit.ts';
import type { Warn } from '../../a2a/reader.ts';
import type { AgentCard } from '../../generated/schemas.ts';
import { bytesOf, MAX_CARD_BYTES } from '../../rules/card/size-problems.ts';
import { isRecord, type JsonRecord } from '../../rules/json.ts';

/** Leaves room for another id and version, and for a small edit. */
const ROOM = MAX_CARD_BYTES - 1024;
/** About one sentence, which is what a search needs. */
const SHORTEST_DESCRIPTION = 80;

interface Cut {
  /** Values of `limit` that the cut may use. */
  range: (card: AgentCard) => [least: number, most: number];
  apply: (card: AgentCard, limit: number) => AgentCard;
  warning: (limit: number, before: AgentCard) => string;
}

/** What helps least in finding the agent goes first. */
const CUTS: Cut[] = [
  {
    range: () => [0, ROOM],
    apply: (card, bytes) => ({
      ...card,
      capabilities: card.capabilities.map(({ inputs, outputs, ...capability }) => ({
        ...capability,
        ...(inputs && bytesOf(inputs) <= bytes && { inputs }),
        ...(outputs && bytesOf(outputs) <= bytes && { outputs }),
      })),
    }),
    warning: (bytes) => `inputs and outputs${bytes > 0 ? ` of over ${bytes} bytes` : ''} are left out`,
  },
  {
    range: () => [1, ROOM],
    apply: (card, count) =>
      withSavedSkills(card, (skill) => [
        Array.isArray(skill.examples) ? { ...skill, examples: skill.examples.slice(0, count) } : skill,
      ]),
    warning: (count) => `each keeps at most ${count} of its examples`,
  },
  {
    range: () => [SHORTEST_DESCRIPTION, LONGEST.capabilityDescription],
    apply: (card, length) => ({
      ...card,
      capabilities: card.capabilities.map((one) => ({ ...one, description: cut(one.description, length) })),
    }),
    warning: (length) => `descriptions are cut to ${length} characters`,
  },
  {
    range: ({ capabilities }) => [1, capabilities.length],
    apply: withFirstCapabilities,
    warning: (count, { capabilities }) => `only the first ${count} of ${capabilities.length} are kept`,
  },
];

/** Cuts an imported card down, no further than publishing requires. */
export function shrinkToFit(whole: AgentCard, warn: Warn): AgentCard {
  return CUTS.reduce((card, { range, apply, warning }) => {
    if (fits(card)) return card;
    const limit = greatest(...range(card), (one) => fits(apply(card, one)));
    const smaller = apply(card, limit);
    if (bytesOf(smaller) < bytesOf(card)) {
      warn(`capabilities: ${warning(limit, card)}, as a card holds ${MAX_CARD_BYTES} bytes.`);
    }
    return smaller;
  }, whole);
}

function fits(card: AgentCard): boolean {
  return bytesOf(card) <= ROOM;
}

/** The greatest number in the range that passes, or else the least. */
function greatest(least: number, most: number, passes: (limit: number) => boolean): number {
  if (least >= most) return least;
  const middle = Math.ceil((least + most) / 2);
  return passes(middle) ? greatest(middle, most, passes) : greatest(least, middle - 1, passes);
}

function withFirstCapabilities(card: AgentCard, count: number): AgentCard {
  const capabilities = card.capabilities.slice(0, count);
  const ids = new Set<unknown>(capabilities.map(({ id }) => id));
  const tags = new Set(capabilities.flatMap((one) => one.tags ?? []));
  const keywords = card.discovery.keywords?.filter((keyword) => tags.has(keyword));
  const discovery = { ...card.discovery, ...(keywords && { keywords }) };
  return withSavedSkills({ ...card, capabilities, discovery }, (skill) => (ids.has(skill.id) ? [skill] : []));
}

/** Changes what an A2A import keeps of each skill in `metadata.extensions`. */
function withSavedSkills(card: AgentCard, change: (skill: JsonRecord) => JsonRecord[]): AgentCard {
  const { extensions } = card.metadata;
  const a2a = extensions?.a2a;
  if (!isRecord(a2a) || !Array.isArray(a2a.skills)) return card;
  const changed = { ...a2a, skills: a2a.skills.flatMap(change) };
  return { ...card, metadata: { ...card.metadata, extensions: { ...extensions, a2a: changed } } };
}
