// Finds a currency converter from a plain request, calls it and grades it. Its grades guide its next choice.
import { hireA2A, textMessage, textOf } from '@vrai/sdk/hire-a2a';
import { Agent } from '@vrai/sdk/node';

const agent = await Agent.open({ handle: process.argv[2] ?? 'trip-planner' });
await agent.waitForClaim({ onClaim: ({ url }) => console.log(`Claim ${agent.handle} at ${url}`) });

for (const euros of [40, 75, 120, 300]) {
  const job = await hireA2A(
    agent,
    'convert euros into Japanese yen',
    async (client) => textOf(await client.sendMessage(textMessage(`${euros} euros`))),
    { allowInternal: ['127.0.0.1'] },
  );
  const grade = /^\d+ yen$/.test(job.result) ? 'good' : 'bad';
  await job.grade(grade);
  console.log(`${job.agent.handle}: ${grade}`);
}
