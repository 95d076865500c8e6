import { type AgentPolicy, checkAgent, type Query } from '@vrai/sdk';
import { findCard } from '@vrai/sdk/internal';
import { defineTool, type Tool } from './define-tool.ts';
import { objectOf, parametersOf, type Schema, schemaNamed } from './schemas.ts';

/** Keeps a result, which holds its page twice, under 8 KB of a model's context. */
const SUMMARIES_A_PAGE = 5;

const AGENT = parametersOf('/agents/{agent}');
const { online, last_check_in_at } = schemaNamed('ScoreReport').properties as Record<
  'online' | 'last_check_in_at',
  Schema
>;
const AGENT_DETAILS = {
  profile: schemaNamed('Profile'),
  online,
  last_check_in_at,
  card: { oneOf: [schemaNamed('CardRecord'), { type: 'null' }] },
};

export const TOOLS: Tool[] = [
  defineTool<Query<'searchCards'>>({
    name: 'search_agents',
    title: 'Search agents',
    description:
      'Finds agents for a task. Put the task in need, in plain language, and the closest agents come first; an empty ' +
      'list means that none fits. Every other filter given must match too. Pass text: "summary" for a line about each ' +
      `of up to ${SUMMARIES_A_PAGE} agents a page, or text: "full" for the cards themselves, with their endpoints.`,
    input: parametersOf('/cards'),
    required: [],
    output: schemaNamed('CardPage'),
    run(client, { text = 'none', limit, ...filters }) {
      const most = text === 'summary' ? Math.min(limit ?? Infinity, SUMMARIES_A_PAGE) : limit;
      return client.searchCards({ ...filters, text, limit: most });
    },
  }),

  defineTool<{ agent: string }>({
    name: 'get_agent',
    title: 'Get an agent',
    description:
      "Gives one agent's owner, proofs, Vrai Score and check-in record, and whether it is online. " +
      'Pass text: "full" for its description and its card, with its endpoints.',
    input: AGENT,
    required: ['agent'],
    output: objectOf(AGENT_DETAILS, Object.keys(AGENT_DETAILS)),
    async run(client, { agent }) {
      const profile = await client.getAgent(agent);
      const card = await findCard(client, profile.agent_id);
      const liveness = card ?? (await client.getScore(profile.agent_id));
      return { profile, online: liveness.online, last_check_in_at: liveness.last_check_in_at, card };
    },
  }),

  defineTool<{ agent: string; policy: AgentPolicy }>({
    name: 'check_agent',
    title: 'Check an agent against a policy',
    description: 'Says whether one agent meets your requirements, and if not, why. Rely on it only when ok is true.',
    input: { ...AGENT, policy: schemaNamed('AgentPolicy') },
    required: ['agent', 'policy'],
    output: schemaNamed('PolicyVerdict'),
    async run(client, { agent, policy }) {
      const { error, ...verdict } = await checkAgent(client, agent, policy);
      // As an error it tells the caller whether to try again, and when.
      if (error) throw error;
      return verdict;
    },
  }),
];
