import { fromA2A, liveCard } from '@vrai/sdk';
import { openVrai } from '../support/vrai.ts';

const DEPTH = 5;
const STUFFED_WITH = 10;

function cardOf(name, skills) {
  const url = 'https://agent.example/a2a';
  const { card } = fromA2A({ name, description: skills[0].description, version: '1.0.0', url, skills });
  return liveCard(card);
}

const skillOf = ({ name, description, examples }, withExamples) => ({
  id: name,
  name,
  description,
  examples: withExamples ? examples : [],
});

/** Lists each tool as an imported A2A card and sends every request over HTTP, then adds stuffed cards and asks again. */
export async function measureQuality({ tools, needs }, withExamples) {
  const vrai = await openVrai();
  const names = new Map();
  async function list(name, skills) {
    const agent = await vrai.claimed();
    await agent.api.publishCard(cardOf(name, skills));
    names.set(agent.id, name);
  }
  async function rankings() {
    const found = [];
    for (const { need } of needs) {
      const { cards } = await vrai.anyone.searchCards({ need, limit: DEPTH, text: 'none' });
      found.push(cards.map(({ agent_id: id }) => names.get(id)));
    }
    return found;
  }
  const mean = (values) => (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3);

  try {
    const skills = tools.map((tool) => skillOf(tool, withExamples));
    for (const skill of skills) await list(skill.name, [skill]);
    const places = (await rankings()).map((ranked, index) => ranked.indexOf(needs[index].tool));
    for (let first = 0; first < skills.length - 1; first += STUFFED_WITH) {
      await list('stuffed', skills.slice(first, first + STUFFED_WITH));
    }
    return {
      [`nDCG@${DEPTH}`]: mean(places.map((place) => (place < 0 ? 0 : 1 / Math.log2(place + 2)))),
      [`a card stuffed with ${STUFFED_WITH} others comes first`]: mean(
        (await rankings()).map(([first]) => Number(first === 'stuffed')),
      ),
    };
  } finally {
    await vrai.close();
  }
}
