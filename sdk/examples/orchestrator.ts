// Finds a live agent that counts words, verifies what Vrai says of it, and calls it.
import { chooseAgents, createVerifier, fenceUntrusted } from '@vrai/sdk';
import { Agent } from '@vrai/sdk/node';

const agent = await Agent.open({ handle: process.argv[2] ?? 'task-planner' });
await agent.waitForClaim({ onClaim: ({ url }) => console.log(`Claim ${agent.handle} at ${url}`) });
const vrai = agent.api;

const policy = { capability: 'count-words', protocol: 'http', min_score: 200, online: true } as const;
const { chosen, rejected } = await chooseAgents(vrai, policy);
for (const { handle, reasons } of rejected) console.log(`Passed over ${handle}: ${reasons.join(', ')}`);

const [worker] = chosen;
const endpoint = worker?.card.untrusted_card.endpoints.find(({ protocol }) => protocol === 'http');
if (!worker || !endpoint) {
  console.error('No live agent counts words. Start worker.ts first.');
  process.exit(1);
}

// Given the keys, the verifier uses no network: the attestation can come from anyone, and be checked anywhere.
const verifier = createVerifier({ issuer: vrai.origin, keys: await vrai.getKeySet() });
const attested = await verifier.verifyAttestation((await vrai.getAttestation(worker.agent_id)).token);
if (attested.sub !== worker.agent_id || attested.card_digest !== worker.card.digest) {
  throw new Error('The attestation is for another agent or another card.');
}
console.log(`Verified ${attested.handle}, score ${attested.score.value}`);

// The agent chose this address. Outside a trial on one machine, call only those in `card.verified_endpoints`.
const { token } = await vrai.createIdentityToken({ audience: new URL(endpoint.url).origin });
const response = await fetch(endpoint.url, {
  method: 'POST',
  headers: { authorization: `Bearer ${token}` },
  body: 'The tide turns at noon',
  redirect: 'error',
  signal: AbortSignal.timeout(30_000),
});
if (!response.ok) throw new Error(`${worker.handle} answered ${response.status}.`);
// A parse error would quote the reply outside the fence.
console.log(fenceUntrusted(await response.json().catch(() => null)));
