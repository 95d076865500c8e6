// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.
import type * as api from '@vrai/sdk';
import * as bodies from './body-validators.ts';
import * as parameters from './parameter-validators.ts';

export const BODY_LIMITS = {"bytes":65536,"depth":32} as const;

export type ContractLimit = 'register' | 'check_in' | 'agent' | 'rotation' | 'owner_link' | 'token' | 'presence' | 'public' | 'events' | 'jobs' | 'grades' | 'outcomes' | 'choices' | 'key_set' | 'owner' | 'claim' | 'sign_in' | 'proof' | 'domain_check' | 'webhook_test' | 'team' | 'image';
export type CookieName = 'vrai_session' | 'vrai_github' | 'vrai_oidc' | 'vrai_recovery';

export const OPERATIONS = [
  { "id":"register","method":"POST","route":"/api/v1/agents/register","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["register"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":["Idempotency-Key"],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { header: parameters.register_header, body: bodies.register } },
  { "id":"checkIn","method":"POST","route":"/api/v1/heartbeat","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["check_in"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.checkIn } },
  { "id":"getMe","method":"GET","route":"/api/v1/agents/me","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":true,"whileSuspended":true,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"updateMe","method":"PATCH","route":"/api/v1/agents/me","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.updateMe } },
  { "id":"deleteMe","method":"DELETE","route":"/api/v1/agents/me","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: {  } },
  { "id":"rotateKey","method":"POST","route":"/api/v1/agents/me/rotate-key","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["rotation"],"strongProof":false,"previousKey":true,"whileSuspended":true,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":["Idempotency-Key"],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { header: parameters.rotateKey_header, body: bodies.rotateKey } },
  { "id":"createOwnerLink","method":"POST","route":"/api/v1/agents/me/owner-link","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner_link"],"strongProof":false,"previousKey":false,"whileSuspended":true,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.createOwnerLink } },
  { "id":"createIdentityToken","method":"POST","route":"/api/v1/agents/me/identity-token","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["token"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.createIdentityToken } },
  { "id":"renewPresence","method":"PUT","route":"/api/v1/agents/me/presence","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["presence"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.renewPresence } },
  { "id":"endPresence","method":"DELETE","route":"/api/v1/agents/me/presence","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["presence"],"strongProof":false,"previousKey":true,"whileSuspended":true,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { query: parameters.endPresence_query } },
  { "id":"pause","method":"PUT","route":"/api/v1/agents/me/pause","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.pause } },
  { "id":"resume","method":"DELETE","route":"/api/v1/agents/me/pause","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: {  } },
  { "id":"publishCard","method":"PUT","route":"/api/v1/agents/me/card","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.publishCard_query } },
  { "id":"getMyCard","method":"GET","route":"/api/v1/agents/me/card","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"deleteMyCard","method":"DELETE","route":"/api/v1/agents/me/card","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: {  } },
  { "id":"searchCards","method":"GET","route":"/api/v1/cards","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":"online","limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { query: parameters.searchCards_query } },
  { "id":"getCard","method":"GET","route":"/api/v1/agents/:agent/card","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.getCard_path, query: parameters.getCard_query } },
  { "id":"listCardRevisions","method":"GET","route":"/api/v1/agents/:agent/card/revisions","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.listCardRevisions_path, query: parameters.listCardRevisions_query } },
  { "id":"getCardSchema","method":"GET","route":"/api/v1/schema","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"recordEvents","method":"POST","route":"/api/v1/agents/me/events","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["events"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":["Idempotency-Key"],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { header: parameters.recordEvents_header, body: bodies.recordEvents } },
  { "id":"listMyEvents","method":"GET","route":"/api/v1/agents/me/events","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listMyEvents_query } },
  { "id":"getEvidence","method":"GET","route":"/api/v1/agents/me/tasks/:task_id/evidence","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getEvidence_path } },
  { "id":"openJob","method":"POST","route":"/api/v1/jobs","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["jobs"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.openJob } },
  { "id":"gradeJob","method":"POST","route":"/api/v1/jobs/:job_id/grade","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["grades"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.gradeJob_path, body: bodies.gradeJob } },
  { "id":"recordOutcome","method":"POST","route":"/api/v1/jobs/:job_id/outcome","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["outcomes"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.recordOutcome_path, body: bodies.recordOutcome } },
  { "id":"listMyJobs","method":"GET","route":"/api/v1/agents/me/jobs","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["agent"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listMyJobs_query } },
  { "id":"listMyGrades","method":"GET","route":"/api/v1/agents/me/grades","viewers":["agentKey"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["choices"],"strongProof":false,"previousKey":true,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listMyGrades_query } },
  { "id":"getRatings","method":"GET","route":"/api/v1/agents/:agent/ratings","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.getRatings_path } },
  { "id":"listStandings","method":"GET","route":"/api/v1/standings","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listStandings_query } },
  { "id":"getShield","method":"GET","route":"/api/v1/shield","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["key_set"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"lookupClaim","method":"POST","route":"/api/v1/claims/lookup","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.lookupClaim } },
  { "id":"lookupClaimReview","method":"POST","route":"/api/v1/claims/review","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.lookupClaimReview } },
  { "id":"verifyClaim","method":"POST","route":"/api/v1/claims/verify","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["claim"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.verifyClaim } },
  { "id":"requestClaimApproval","method":"POST","route":"/api/v1/claims/request-approval","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["claim"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.requestClaimApproval } },
  { "id":"listAgents","method":"GET","route":"/api/v1/agents","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { query: parameters.listAgents_query } },
  { "id":"listLatest","method":"GET","route":"/api/v1/latest","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getAgent","method":"GET","route":"/api/v1/agents/:agent","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.getAgent_path } },
  { "id":"getStatus","method":"GET","route":"/api/v1/agents/:agent/status","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getStatus_path } },
  { "id":"getScore","method":"GET","route":"/api/v1/agents/:agent/score","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.getScore_path } },
  { "id":"getAttestation","method":"GET","route":"/api/v1/agents/:agent/attestation","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: { path: parameters.getAttestation_path } },
  { "id":"getErc8004File","method":"GET","route":"/api/v1/agents/:agent_id/erc8004.json","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=300", validators: { path: parameters.getErc8004File_path } },
  { "id":"getStats","method":"GET","route":"/api/v1/stats","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"listWindows","method":"GET","route":"/api/v1/windows","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getService","method":"GET","route":"/api/v1/service","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getContract","method":"GET","route":"/api/v1/openapi.json","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"signInWithLink","method":"POST","route":"/api/v1/owner/sessions","viewers":["anonymous","ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.signInWithLink } },
  { "id":"signOut","method":"POST","route":"/api/v1/owner/sign-out","viewers":["anonymous","ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.signOut } },
  { "id":"startGitHub","method":"POST","route":"/api/v1/owner/github/start","viewers":["anonymous","ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.startGitHub } },
  { "id":"authorizeGitHub","method":"GET","route":"/api/v1/owner/github/authorize","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":302,"mediaType":null,"cacheControl":"no-store", validators: {  } },
  { "id":"finishGitHub","method":"GET","route":"/api/v1/owner/github/callback","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":302,"mediaType":null,"cacheControl":"no-store", validators: { query: parameters.finishGitHub_query } },
  { "id":"startWallet","method":"POST","route":"/api/v1/owner/wallet/challenge","viewers":["anonymous","ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.startWallet } },
  { "id":"signInWithWallet","method":"POST","route":"/api/v1/owner/wallet/sign-in","viewers":["anonymous","ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.signInWithWallet } },
  { "id":"startRecovery","method":"POST","route":"/api/v1/owner/recovery","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.startRecovery } },
  { "id":"getRecovery","method":"GET","route":"/api/v1/owner/recovery","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"verifyRecovery","method":"POST","route":"/api/v1/owner/recovery/verify","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.verifyRecovery } },
  { "id":"completeRecovery","method":"POST","route":"/api/v1/owner/recovery/complete","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.completeRecovery } },
  { "id":"getOwner","method":"GET","route":"/api/v1/owner/me","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"listOwnerEvents","method":"GET","route":"/api/v1/owner/events","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listOwnerEvents_query } },
  { "id":"getOwnerEvidence","method":"GET","route":"/api/v1/owner/agents/:agent_id/tasks/:task_id/evidence","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getOwnerEvidence_path } },
  { "id":"listOwnerJobs","method":"GET","route":"/api/v1/owner/agents/:agent_id/jobs","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listOwnerJobs_path, query: parameters.listOwnerJobs_query } },
  { "id":"reportAgent","method":"POST","route":"/api/v1/owner/reports","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.reportAgent } },
  { "id":"startStepUp","method":"POST","route":"/api/v1/owner/step-up","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.startStepUp } },
  { "id":"verifyStepUp","method":"POST","route":"/api/v1/owner/step-up/verify","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["proof"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.verifyStepUp } },
  { "id":"cancelRecovery","method":"POST","route":"/api/v1/owner/recovery/cancel","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.cancelRecovery } },
  { "id":"releaseAgent","method":"POST","route":"/api/v1/owner/agents/:agent_id/release","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.releaseAgent_path, body: bodies.releaseAgent } },
  { "id":"revokeKeys","method":"POST","route":"/api/v1/owner/agents/:agent_id/revoke-keys","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.revokeKeys_path, body: bodies.revokeKeys } },
  { "id":"replaceKey","method":"POST","route":"/api/v1/owner/agents/:agent_id/replace-key","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.replaceKey_path, body: bodies.replaceKey } },
  { "id":"deleteAgent","method":"POST","route":"/api/v1/owner/agents/:agent_id/delete","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.deleteAgent_path, body: bodies.deleteAgent } },
  { "id":"pauseAgent","method":"PUT","route":"/api/v1/owner/agents/:agent_id/pause","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.pauseAgent_path, body: bodies.pauseAgent } },
  { "id":"resumeAgent","method":"DELETE","route":"/api/v1/owner/agents/:agent_id/pause","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.resumeAgent_path } },
  { "id":"deleteOwner","method":"POST","route":"/api/v1/owner/delete","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.deleteOwner } },
  { "id":"proveWallet","method":"POST","route":"/api/v1/owner/proofs/wallet","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["proof"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.proveWallet } },
  { "id":"startDomainProof","method":"POST","route":"/api/v1/owner/proofs/domain/challenge","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.startDomainProof } },
  { "id":"proveDomain","method":"POST","route":"/api/v1/owner/proofs/domain","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["domain_check"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.proveDomain } },
  { "id":"removeProof","method":"DELETE","route":"/api/v1/owner/proofs/:type","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.removeProof_path } },
  { "id":"proveErc8004","method":"POST","route":"/api/v1/owner/agents/:agent_id/erc8004","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["proof"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.proveErc8004_path, body: bodies.proveErc8004 } },
  { "id":"removeErc8004","method":"DELETE","route":"/api/v1/owner/agents/:agent_id/erc8004","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.removeErc8004_path } },
  { "id":"listDestinations","method":"GET","route":"/api/v1/owner/destinations","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"addDestination","method":"POST","route":"/api/v1/owner/destinations","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.addDestination } },
  { "id":"updateDestination","method":"PATCH","route":"/api/v1/owner/destinations/:destination_id","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.updateDestination_path, body: bodies.updateDestination } },
  { "id":"removeDestination","method":"DELETE","route":"/api/v1/owner/destinations/:destination_id","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.removeDestination_path } },
  { "id":"testDestination","method":"POST","route":"/api/v1/owner/destinations/:destination_id/test","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["webhook_test"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.testDestination_path, body: bodies.testDestination } },
  { "id":"confirmDestination","method":"POST","route":"/api/v1/destinations/confirm","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["sign_in"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.confirmDestination } },
  { "id":"setWebhook","method":"PUT","route":"/api/v1/owner/webhook","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.setWebhook } },
  { "id":"removeWebhook","method":"DELETE","route":"/api/v1/owner/webhook","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["owner"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: {  } },
  { "id":"testWebhook","method":"POST","route":"/api/v1/owner/webhook/test","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["webhook_test"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { body: bodies.testWebhook } },
  { "id":"startStaffSignIn","method":"GET","route":"/api/v1/staff/sign-in","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":302,"mediaType":null,"cacheControl":"no-store", validators: { query: parameters.startStaffSignIn_query } },
  { "id":"finishStaffSignIn","method":"GET","route":"/api/v1/staff/callback","viewers":["anonymous"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["owner"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":302,"mediaType":null,"cacheControl":"no-store", validators: { query: parameters.finishStaffSignIn_query } },
  { "id":"getStaff","method":"GET","route":"/api/v1/staff/me","viewers":["ownerSession","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"getActor","method":"GET","route":"/api/v1/staff/actors/:actor_id","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getActor_path } },
  { "id":"getTeam","method":"GET","route":"/api/v1/teams/:team","viewers":["teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getTeam_path } },
  { "id":"listFleet","method":"GET","route":"/api/v1/teams/:team/agents","viewers":["teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listFleet_path, query: parameters.listFleet_query } },
  { "id":"enroll","method":"POST","route":"/api/v1/teams/:team/agents","viewers":["teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"enroll","isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":["Idempotency-Key"],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.enroll_path, header: parameters.enroll_header, body: bodies.enroll } },
  { "id":"publishTeamCard","method":"PUT","route":"/api/v1/teams/:team/agents/:agent/card","viewers":["teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"cards","isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.publishTeamCard_path, query: parameters.publishTeamCard_query } },
  { "id":"claimForTeam","method":"POST","route":"/api/v1/teams/:team/claims","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.claimForTeam_path, body: bodies.claimForTeam } },
  { "id":"listMembers","method":"GET","route":"/api/v1/teams/:team/members","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listMembers_path } },
  { "id":"changeMembers","method":"PATCH","route":"/api/v1/teams/:team/members","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.changeMembers_path, query: parameters.changeMembers_query, body: bodies.changeMembers } },
  { "id":"listTeamDestinations","method":"GET","route":"/api/v1/teams/:team/destinations","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listTeamDestinations_path } },
  { "id":"addTeamDestination","method":"POST","route":"/api/v1/teams/:team/destinations","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.addTeamDestination_path, body: bodies.addTeamDestination } },
  { "id":"updateTeamDestination","method":"PATCH","route":"/api/v1/teams/:team/destinations/:destination_id","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.updateTeamDestination_path, body: bodies.updateTeamDestination } },
  { "id":"removeTeamDestination","method":"DELETE","route":"/api/v1/teams/:team/destinations/:destination_id","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.removeTeamDestination_path } },
  { "id":"testTeamDestination","method":"POST","route":"/api/v1/teams/:team/destinations/:destination_id/test","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["webhook_test"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.testTeamDestination_path, body: bodies.testTeamDestination } },
  { "id":"listTokens","method":"GET","route":"/api/v1/teams/:team/tokens","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listTokens_path, query: parameters.listTokens_query } },
  { "id":"createToken","method":"POST","route":"/api/v1/teams/:team/tokens","viewers":["ownerSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.createToken_path, body: bodies.createToken } },
  { "id":"revokeToken","method":"DELETE","route":"/api/v1/teams/:team/tokens/:token_id","viewers":["ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":["team"],"strongProof":true,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.revokeToken_path } },
  { "id":"getOverview","method":"GET","route":"/api/v1/operator/overview","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"listClaims","method":"GET","route":"/api/v1/operator/claims","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listClaims_query } },
  { "id":"approveClaim","method":"POST","route":"/api/v1/operator/claims/:code/approve","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.approveClaim_path, body: bodies.approveClaim } },
  { "id":"rejectClaim","method":"POST","route":"/api/v1/operator/claims/:code/reject","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.rejectClaim_path, body: bodies.rejectClaim } },
  { "id":"listTeams","method":"GET","route":"/api/v1/operator/teams","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listTeams_query } },
  { "id":"createTeam","method":"POST","route":"/api/v1/operator/teams","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.createTeam } },
  { "id":"updateTeam","method":"PATCH","route":"/api/v1/operator/teams/:team","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.updateTeam_path, body: bodies.updateTeam } },
  { "id":"deleteTeam","method":"DELETE","route":"/api/v1/operator/teams/:team","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.deleteTeam_path } },
  { "id":"createTeamToken","method":"POST","route":"/api/v1/operator/teams/:team/tokens","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":201,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.createTeamToken_path, body: bodies.createTeamToken } },
  { "id":"createTeamLink","method":"POST","route":"/api/v1/operator/teams/:team/link","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.createTeamLink_path, body: bodies.createTeamLink } },
  { "id":"listPeople","method":"GET","route":"/api/v1/operator/people","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listPeople_query } },
  { "id":"removePerson","method":"DELETE","route":"/api/v1/operator/people/:person_id","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.removePerson_path, query: parameters.removePerson_query } },
  { "id":"listAllAgents","method":"GET","route":"/api/v1/operator/agents","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listAllAgents_query } },
  { "id":"countAllAgents","method":"GET","route":"/api/v1/operator/liveness","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"inspectAgent","method":"GET","route":"/api/v1/operator/agents/:agent","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.inspectAgent_path } },
  { "id":"getAnyCard","method":"GET","route":"/api/v1/operator/agents/:agent/card","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getAnyCard_path } },
  { "id":"moveAgent","method":"POST","route":"/api/v1/operator/agents/:agent/move","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.moveAgent_path, body: bodies.moveAgent } },
  { "id":"suspendAgent","method":"POST","route":"/api/v1/operator/agents/:agent/suspend","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.suspendAgent_path, body: bodies.suspendAgent } },
  { "id":"reinstateAgent","method":"POST","route":"/api/v1/operator/agents/:agent/reinstate","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.reinstateAgent_path, body: bodies.reinstateAgent } },
  { "id":"hideText","method":"POST","route":"/api/v1/operator/agents/:agent/hide-text","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.hideText_path, body: bodies.hideText } },
  { "id":"showText","method":"POST","route":"/api/v1/operator/agents/:agent/show-text","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.showText_path, body: bodies.showText } },
  { "id":"createRecoveryLink","method":"POST","route":"/api/v1/operator/agents/:agent/owner-link","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.createRecoveryLink_path, body: bodies.createRecoveryLink } },
  { "id":"getAnyEvidence","method":"GET","route":"/api/v1/operator/agents/:agent/tasks/:task_id/evidence","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.getAnyEvidence_path } },
  { "id":"listOwnersWithoutAgents","method":"GET","route":"/api/v1/operator/owners","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listOwnersWithoutAgents_query } },
  { "id":"inspectOwner","method":"GET","route":"/api/v1/operator/owners/:owner_id","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.inspectOwner_path } },
  { "id":"deleteAnyOwner","method":"POST","route":"/api/v1/operator/owners/:owner_id/delete","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.deleteAnyOwner_path, body: bodies.deleteAnyOwner } },
  { "id":"listRecoveries","method":"GET","route":"/api/v1/operator/recoveries","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"approveRecovery","method":"POST","route":"/api/v1/operator/recoveries/:recovery_id/approve","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.approveRecovery_path, body: bodies.approveRecovery } },
  { "id":"rejectRecovery","method":"POST","route":"/api/v1/operator/recoveries/:recovery_id/reject","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.rejectRecovery_path, body: bodies.rejectRecovery } },
  { "id":"listDeclaredWindows","method":"GET","route":"/api/v1/operator/windows","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"declareWindow","method":"POST","route":"/api/v1/operator/windows","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.declareWindow } },
  { "id":"removeWindow","method":"DELETE","route":"/api/v1/operator/windows/:window_id","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.removeWindow_path } },
  { "id":"setModules","method":"PUT","route":"/api/v1/operator/modules","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.setModules } },
  { "id":"vouch","method":"POST","route":"/api/v1/operator/agents/:agent/vouch","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.vouch_path, body: bodies.vouch } },
  { "id":"unvouch","method":"POST","route":"/api/v1/operator/agents/:agent/unvouch","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.unvouch_path, body: bodies.unvouch } },
  { "id":"listAnyJobs","method":"GET","route":"/api/v1/operator/agents/:agent/jobs","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { path: parameters.listAnyJobs_path, query: parameters.listAnyJobs_query } },
  { "id":"listReports","method":"GET","route":"/api/v1/operator/reports","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listReports_query } },
  { "id":"closeReports","method":"POST","route":"/api/v1/operator/agents/:agent/close-reports","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":204,"mediaType":null,"cacheControl":"no-store", validators: { path: parameters.closeReports_path, body: bodies.closeReports } },
  { "id":"setBusy","method":"PUT","route":"/api/v1/operator/busy","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"required","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.setBusy } },
  { "id":"listAllEvents","method":"GET","route":"/api/v1/operator/events","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { query: parameters.listAllEvents_query } },
  { "id":"rotateSigningKey","method":"POST","route":"/api/v1/operator/signing-key/rotate","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.rotateSigningKey } },
  { "id":"runJobs","method":"POST","route":"/api/v1/operator/jobs/run","viewers":["operatorToken","operatorSession"],"usesCookies":true,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"optional","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: { body: bodies.runJobs } },
  { "id":"getSkill","method":"GET","route":"/skill.md","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"text/markdown","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getHeartbeatGuide","method":"GET","route":"/heartbeat.md","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"text/markdown","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getSkillManifest","method":"GET","route":"/skill.json","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["public"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getKeySet","method":"GET","route":"/.well-known/jwks.json","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":["key_set"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"public, max-age=60", validators: {  } },
  { "id":"getMonogram","method":"GET","route":"/cards/monogram/:c.png","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["image"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"image/png","cacheControl":"public, max-age=300", validators: { path: parameters.getMonogram_path } },
  { "id":"getBadge","method":"GET","route":"/a/:handle/badge.svg","viewers":["anonymous","agentKey","teamToken","ownerSession","operatorToken","operatorSession"],"usesCookies":true,"scope":"read","isRegistryRead":true,"isOpen":false,"uncachedWith":null,"limits":["image"],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":false,"isShared":true,"serverCache":true,"headerNames":[],"body":"none","status":200,"mediaType":"image/svg+xml","cacheControl":"public, max-age=60", validators: { path: parameters.getBadge_path } },
  { "id":"getHealth","method":"GET","route":"/healthz","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"getReadiness","method":"GET","route":"/readyz","viewers":["anonymous"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":true,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"application/json","cacheControl":"no-store", validators: {  } },
  { "id":"getMetrics","method":"GET","route":"/metrics","viewers":["operatorToken"],"usesCookies":false,"scope":null,"isRegistryRead":false,"isOpen":false,"uncachedWith":null,"limits":[],"strongProof":false,"previousKey":false,"whileSuspended":false,"whilePaused":true,"isShared":false,"serverCache":false,"headerNames":[],"body":"none","status":200,"mediaType":"text/plain","cacheControl":"no-store", validators: {  } },
] as const;

type Parameters<Id extends keyof api.operations, Place extends 'path' | 'query' | 'header'> = NonNullable<api.operations[Id]['parameters'][Place]>;
type WithDefaults<Query, Keys extends keyof Query> = Query & Required<Pick<Query, Keys>>;

export interface OperationTypes {
  register: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'register', 'path'>;
    query: WithDefaults<Parameters<'register', 'query'>, never>;
    headers: Parameters<'register', 'header'>;
    body: api.RegisterRequest;
    result: api.Registration;
  };
  checkIn: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'checkIn', 'path'>;
    query: WithDefaults<Parameters<'checkIn', 'query'>, never>;
    headers: Parameters<'checkIn', 'header'>;
    body: api.CheckInRequest;
    result: api.CheckIn;
  };
  getMe: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'getMe', 'path'>;
    query: WithDefaults<Parameters<'getMe', 'query'>, never>;
    headers: Parameters<'getMe', 'header'>;
    body: unknown;
    result: api.OwnRecord;
  };
  updateMe: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'updateMe', 'path'>;
    query: WithDefaults<Parameters<'updateMe', 'query'>, never>;
    headers: Parameters<'updateMe', 'header'>;
    body: api.UpdateAgentRequest;
    result: api.OwnRecord;
  };
  deleteMe: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'deleteMe', 'path'>;
    query: WithDefaults<Parameters<'deleteMe', 'query'>, never>;
    headers: Parameters<'deleteMe', 'header'>;
    body: unknown;
    result: void;
  };
  rotateKey: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'rotateKey', 'path'>;
    query: WithDefaults<Parameters<'rotateKey', 'query'>, never>;
    headers: Parameters<'rotateKey', 'header'>;
    body: api.Empty;
    result: api.RotatedKey;
  };
  createOwnerLink: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'createOwnerLink', 'path'>;
    query: WithDefaults<Parameters<'createOwnerLink', 'query'>, never>;
    headers: Parameters<'createOwnerLink', 'header'>;
    body: api.Empty;
    result: api.SignInLink;
  };
  createIdentityToken: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'createIdentityToken', 'path'>;
    query: WithDefaults<Parameters<'createIdentityToken', 'query'>, never>;
    headers: Parameters<'createIdentityToken', 'header'>;
    body: api.IdentityTokenRequest;
    result: api.SignedToken;
  };
  renewPresence: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'renewPresence', 'path'>;
    query: WithDefaults<Parameters<'renewPresence', 'query'>, never>;
    headers: Parameters<'renewPresence', 'header'>;
    body: api.PresenceRequest;
    result: api.Lease;
  };
  endPresence: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'endPresence', 'path'>;
    query: WithDefaults<Parameters<'endPresence', 'query'>, never>;
    headers: Parameters<'endPresence', 'header'>;
    body: unknown;
    result: void;
  };
  pause: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'pause', 'path'>;
    query: WithDefaults<Parameters<'pause', 'query'>, never>;
    headers: Parameters<'pause', 'header'>;
    body: api.PauseRequest;
    result: api.Status;
  };
  resume: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'resume', 'path'>;
    query: WithDefaults<Parameters<'resume', 'query'>, never>;
    headers: Parameters<'resume', 'header'>;
    body: unknown;
    result: void;
  };
  publishCard: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'publishCard', 'path'>;
    query: WithDefaults<Parameters<'publishCard', 'query'>, never>;
    headers: Parameters<'publishCard', 'header'>;
    body: unknown;
    result: api.CardRecord;
  };
  getMyCard: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'getMyCard', 'path'>;
    query: WithDefaults<Parameters<'getMyCard', 'query'>, never>;
    headers: Parameters<'getMyCard', 'header'>;
    body: unknown;
    result: api.CardRecord;
  };
  deleteMyCard: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'deleteMyCard', 'path'>;
    query: WithDefaults<Parameters<'deleteMyCard', 'query'>, never>;
    headers: Parameters<'deleteMyCard', 'header'>;
    body: unknown;
    result: void;
  };
  searchCards: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'searchCards', 'path'>;
    query: WithDefaults<Parameters<'searchCards', 'query'>, 'text' | 'limit'>;
    headers: Parameters<'searchCards', 'header'>;
    body: unknown;
    result: api.CardPage;
  };
  getCard: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getCard', 'path'>;
    query: WithDefaults<Parameters<'getCard', 'query'>, 'text'>;
    headers: Parameters<'getCard', 'header'>;
    body: unknown;
    result: api.CardRecord;
  };
  listCardRevisions: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'listCardRevisions', 'path'>;
    query: WithDefaults<Parameters<'listCardRevisions', 'query'>, 'text'>;
    headers: Parameters<'listCardRevisions', 'header'>;
    body: unknown;
    result: api.CardRevisions;
  };
  getCardSchema: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getCardSchema', 'path'>;
    query: WithDefaults<Parameters<'getCardSchema', 'query'>, never>;
    headers: Parameters<'getCardSchema', 'header'>;
    body: unknown;
    result: object;
  };
  recordEvents: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'recordEvents', 'path'>;
    query: WithDefaults<Parameters<'recordEvents', 'query'>, never>;
    headers: Parameters<'recordEvents', 'header'>;
    body: api.RecordEventsRequest;
    result: api.RecordedEvents;
  };
  listMyEvents: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'listMyEvents', 'path'>;
    query: WithDefaults<Parameters<'listMyEvents', 'query'>, 'limit'>;
    headers: Parameters<'listMyEvents', 'header'>;
    body: unknown;
    result: api.AuditPage;
  };
  getEvidence: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'getEvidence', 'path'>;
    query: WithDefaults<Parameters<'getEvidence', 'query'>, never>;
    headers: Parameters<'getEvidence', 'header'>;
    body: unknown;
    result: api.EvidencePack;
  };
  openJob: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'openJob', 'path'>;
    query: WithDefaults<Parameters<'openJob', 'query'>, never>;
    headers: Parameters<'openJob', 'header'>;
    body: api.JobRequest;
    result: api.OpenedJob;
  };
  gradeJob: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'gradeJob', 'path'>;
    query: WithDefaults<Parameters<'gradeJob', 'query'>, never>;
    headers: Parameters<'gradeJob', 'header'>;
    body: api.GradeRequest;
    result: void;
  };
  recordOutcome: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'recordOutcome', 'path'>;
    query: WithDefaults<Parameters<'recordOutcome', 'query'>, never>;
    headers: Parameters<'recordOutcome', 'header'>;
    body: api.OutcomeRequest;
    result: void;
  };
  listMyJobs: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'listMyJobs', 'path'>;
    query: WithDefaults<Parameters<'listMyJobs', 'query'>, 'limit'>;
    headers: Parameters<'listMyJobs', 'header'>;
    body: unknown;
    result: api.JobPage;
  };
  listMyGrades: {
    viewer: 'agentKey';
    isShared: false;
    params: Parameters<'listMyGrades', 'path'>;
    query: WithDefaults<Parameters<'listMyGrades', 'query'>, never>;
    headers: Parameters<'listMyGrades', 'header'>;
    body: unknown;
    result: api.OwnGrades;
  };
  getRatings: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getRatings', 'path'>;
    query: WithDefaults<Parameters<'getRatings', 'query'>, never>;
    headers: Parameters<'getRatings', 'header'>;
    body: unknown;
    result: api.Ratings;
  };
  listStandings: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'listStandings', 'path'>;
    query: WithDefaults<Parameters<'listStandings', 'query'>, never>;
    headers: Parameters<'listStandings', 'header'>;
    body: unknown;
    result: api.Standings;
  };
  getShield: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getShield', 'path'>;
    query: WithDefaults<Parameters<'getShield', 'query'>, never>;
    headers: Parameters<'getShield', 'header'>;
    body: unknown;
    result: api.Shield;
  };
  lookupClaim: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'lookupClaim', 'path'>;
    query: WithDefaults<Parameters<'lookupClaim', 'query'>, never>;
    headers: Parameters<'lookupClaim', 'header'>;
    body: api.SecretRequest;
    result: api.ClaimDetails;
  };
  lookupClaimReview: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'lookupClaimReview', 'path'>;
    query: WithDefaults<Parameters<'lookupClaimReview', 'query'>, never>;
    headers: Parameters<'lookupClaimReview', 'header'>;
    body: api.SecretRequest;
    result: api.ClaimReview;
  };
  verifyClaim: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'verifyClaim', 'path'>;
    query: WithDefaults<Parameters<'verifyClaim', 'query'>, never>;
    headers: Parameters<'verifyClaim', 'header'>;
    body: api.VerifyClaimRequest;
    result: api.ClaimOutcome;
  };
  requestClaimApproval: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'requestClaimApproval', 'path'>;
    query: WithDefaults<Parameters<'requestClaimApproval', 'query'>, never>;
    headers: Parameters<'requestClaimApproval', 'header'>;
    body: api.SecretRequest;
    result: api.ClaimOutcome;
  };
  listAgents: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'listAgents', 'path'>;
    query: WithDefaults<Parameters<'listAgents', 'query'>, 'sort' | 'limit'>;
    headers: Parameters<'listAgents', 'header'>;
    body: unknown;
    result: api.Directory;
  };
  listLatest: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'listLatest', 'path'>;
    query: WithDefaults<Parameters<'listLatest', 'query'>, never>;
    headers: Parameters<'listLatest', 'header'>;
    body: unknown;
    result: api.Latest;
  };
  getAgent: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getAgent', 'path'>;
    query: WithDefaults<Parameters<'getAgent', 'query'>, never>;
    headers: Parameters<'getAgent', 'header'>;
    body: unknown;
    result: api.Profile;
  };
  getStatus: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getStatus', 'path'>;
    query: WithDefaults<Parameters<'getStatus', 'query'>, never>;
    headers: Parameters<'getStatus', 'header'>;
    body: unknown;
    result: api.Status;
  };
  getScore: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getScore', 'path'>;
    query: WithDefaults<Parameters<'getScore', 'query'>, never>;
    headers: Parameters<'getScore', 'header'>;
    body: unknown;
    result: api.ScoreReport;
  };
  getAttestation: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getAttestation', 'path'>;
    query: WithDefaults<Parameters<'getAttestation', 'query'>, never>;
    headers: Parameters<'getAttestation', 'header'>;
    body: unknown;
    result: api.SignedToken;
  };
  getErc8004File: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getErc8004File', 'path'>;
    query: WithDefaults<Parameters<'getErc8004File', 'query'>, never>;
    headers: Parameters<'getErc8004File', 'header'>;
    body: unknown;
    result: api.Erc8004File;
  };
  getStats: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getStats', 'path'>;
    query: WithDefaults<Parameters<'getStats', 'query'>, never>;
    headers: Parameters<'getStats', 'header'>;
    body: unknown;
    result: api.Stats;
  };
  listWindows: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'listWindows', 'path'>;
    query: WithDefaults<Parameters<'listWindows', 'query'>, never>;
    headers: Parameters<'listWindows', 'header'>;
    body: unknown;
    result: api.Windows;
  };
  getService: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getService', 'path'>;
    query: WithDefaults<Parameters<'getService', 'query'>, never>;
    headers: Parameters<'getService', 'header'>;
    body: unknown;
    result: api.Service;
  };
  getContract: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getContract', 'path'>;
    query: WithDefaults<Parameters<'getContract', 'query'>, never>;
    headers: Parameters<'getContract', 'header'>;
    body: unknown;
    result: object;
  };
  signInWithLink: {
    viewer: 'anonymous' | 'ownerSession';
    isShared: false;
    params: Parameters<'signInWithLink', 'path'>;
    query: WithDefaults<Parameters<'signInWithLink', 'query'>, never>;
    headers: Parameters<'signInWithLink', 'header'>;
    body: api.SecretRequest;
    result: api.Session;
  };
  signOut: {
    viewer: 'anonymous' | 'ownerSession';
    isShared: false;
    params: Parameters<'signOut', 'path'>;
    query: WithDefaults<Parameters<'signOut', 'query'>, never>;
    headers: Parameters<'signOut', 'header'>;
    body: api.Empty;
    result: void;
  };
  startGitHub: {
    viewer: 'anonymous' | 'ownerSession';
    isShared: false;
    params: Parameters<'startGitHub', 'path'>;
    query: WithDefaults<Parameters<'startGitHub', 'query'>, never>;
    headers: Parameters<'startGitHub', 'header'>;
    body: api.GitHubRequest;
    result: void;
  };
  authorizeGitHub: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'authorizeGitHub', 'path'>;
    query: WithDefaults<Parameters<'authorizeGitHub', 'query'>, never>;
    headers: Parameters<'authorizeGitHub', 'header'>;
    body: unknown;
    result: { location: string };
  };
  finishGitHub: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'finishGitHub', 'path'>;
    query: WithDefaults<Parameters<'finishGitHub', 'query'>, never>;
    headers: Parameters<'finishGitHub', 'header'>;
    body: unknown;
    result: { location: string };
  };
  startWallet: {
    viewer: 'anonymous' | 'ownerSession';
    isShared: false;
    params: Parameters<'startWallet', 'path'>;
    query: WithDefaults<Parameters<'startWallet', 'query'>, never>;
    headers: Parameters<'startWallet', 'header'>;
    body: api.WalletChallengeRequest;
    result: api.WalletChallenge;
  };
  signInWithWallet: {
    viewer: 'anonymous' | 'ownerSession';
    isShared: false;
    params: Parameters<'signInWithWallet', 'path'>;
    query: WithDefaults<Parameters<'signInWithWallet', 'query'>, never>;
    headers: Parameters<'signInWithWallet', 'header'>;
    body: api.WalletSignature;
    result: api.Session;
  };
  startRecovery: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'startRecovery', 'path'>;
    query: WithDefaults<Parameters<'startRecovery', 'query'>, never>;
    headers: Parameters<'startRecovery', 'header'>;
    body: api.RecoveryRequest;
    result: api.Recovery;
  };
  getRecovery: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'getRecovery', 'path'>;
    query: WithDefaults<Parameters<'getRecovery', 'query'>, never>;
    headers: Parameters<'getRecovery', 'header'>;
    body: unknown;
    result: api.Recovery;
  };
  verifyRecovery: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'verifyRecovery', 'path'>;
    query: WithDefaults<Parameters<'verifyRecovery', 'query'>, never>;
    headers: Parameters<'verifyRecovery', 'header'>;
    body: api.PostRequest;
    result: api.Recovery;
  };
  completeRecovery: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'completeRecovery', 'path'>;
    query: WithDefaults<Parameters<'completeRecovery', 'query'>, never>;
    headers: Parameters<'completeRecovery', 'header'>;
    body: api.Empty;
    result: api.Session;
  };
  getOwner: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'getOwner', 'path'>;
    query: WithDefaults<Parameters<'getOwner', 'query'>, never>;
    headers: Parameters<'getOwner', 'header'>;
    body: unknown;
    result: api.Owner;
  };
  listOwnerEvents: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'listOwnerEvents', 'path'>;
    query: WithDefaults<Parameters<'listOwnerEvents', 'query'>, 'limit'>;
    headers: Parameters<'listOwnerEvents', 'header'>;
    body: unknown;
    result: api.AuditPage;
  };
  getOwnerEvidence: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'getOwnerEvidence', 'path'>;
    query: WithDefaults<Parameters<'getOwnerEvidence', 'query'>, never>;
    headers: Parameters<'getOwnerEvidence', 'header'>;
    body: unknown;
    result: api.EvidencePack;
  };
  listOwnerJobs: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'listOwnerJobs', 'path'>;
    query: WithDefaults<Parameters<'listOwnerJobs', 'query'>, 'limit'>;
    headers: Parameters<'listOwnerJobs', 'header'>;
    body: unknown;
    result: api.JobPage;
  };
  reportAgent: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'reportAgent', 'path'>;
    query: WithDefaults<Parameters<'reportAgent', 'query'>, never>;
    headers: Parameters<'reportAgent', 'header'>;
    body: api.ReportRequest;
    result: void;
  };
  startStepUp: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'startStepUp', 'path'>;
    query: WithDefaults<Parameters<'startStepUp', 'query'>, never>;
    headers: Parameters<'startStepUp', 'header'>;
    body: api.Empty;
    result: api.StepUp;
  };
  verifyStepUp: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'verifyStepUp', 'path'>;
    query: WithDefaults<Parameters<'verifyStepUp', 'query'>, never>;
    headers: Parameters<'verifyStepUp', 'header'>;
    body: api.PostRequest;
    result: api.StepUpOutcome;
  };
  cancelRecovery: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'cancelRecovery', 'path'>;
    query: WithDefaults<Parameters<'cancelRecovery', 'query'>, never>;
    headers: Parameters<'cancelRecovery', 'header'>;
    body: api.Empty;
    result: void;
  };
  releaseAgent: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'releaseAgent', 'path'>;
    query: WithDefaults<Parameters<'releaseAgent', 'query'>, never>;
    headers: Parameters<'releaseAgent', 'header'>;
    body: api.Empty;
    result: void;
  };
  revokeKeys: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'revokeKeys', 'path'>;
    query: WithDefaults<Parameters<'revokeKeys', 'query'>, never>;
    headers: Parameters<'revokeKeys', 'header'>;
    body: api.Empty;
    result: void;
  };
  replaceKey: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'replaceKey', 'path'>;
    query: WithDefaults<Parameters<'replaceKey', 'query'>, never>;
    headers: Parameters<'replaceKey', 'header'>;
    body: api.Empty;
    result: api.NewKey;
  };
  deleteAgent: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'deleteAgent', 'path'>;
    query: WithDefaults<Parameters<'deleteAgent', 'query'>, never>;
    headers: Parameters<'deleteAgent', 'header'>;
    body: api.Empty;
    result: void;
  };
  pauseAgent: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'pauseAgent', 'path'>;
    query: WithDefaults<Parameters<'pauseAgent', 'query'>, never>;
    headers: Parameters<'pauseAgent', 'header'>;
    body: api.PauseRequest;
    result: api.Status;
  };
  resumeAgent: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'resumeAgent', 'path'>;
    query: WithDefaults<Parameters<'resumeAgent', 'query'>, never>;
    headers: Parameters<'resumeAgent', 'header'>;
    body: unknown;
    result: void;
  };
  deleteOwner: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'deleteOwner', 'path'>;
    query: WithDefaults<Parameters<'deleteOwner', 'query'>, never>;
    headers: Parameters<'deleteOwner', 'header'>;
    body: api.Empty;
    result: void;
  };
  proveWallet: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'proveWallet', 'path'>;
    query: WithDefaults<Parameters<'proveWallet', 'query'>, never>;
    headers: Parameters<'proveWallet', 'header'>;
    body: api.WalletSignature;
    result: void;
  };
  startDomainProof: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'startDomainProof', 'path'>;
    query: WithDefaults<Parameters<'startDomainProof', 'query'>, never>;
    headers: Parameters<'startDomainProof', 'header'>;
    body: api.DomainRequest;
    result: api.DomainChallenge;
  };
  proveDomain: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'proveDomain', 'path'>;
    query: WithDefaults<Parameters<'proveDomain', 'query'>, never>;
    headers: Parameters<'proveDomain', 'header'>;
    body: api.DomainRequest;
    result: void;
  };
  removeProof: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'removeProof', 'path'>;
    query: WithDefaults<Parameters<'removeProof', 'query'>, never>;
    headers: Parameters<'removeProof', 'header'>;
    body: unknown;
    result: void;
  };
  proveErc8004: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'proveErc8004', 'path'>;
    query: WithDefaults<Parameters<'proveErc8004', 'query'>, never>;
    headers: Parameters<'proveErc8004', 'header'>;
    body: api.Erc8004Request;
    result: void;
  };
  removeErc8004: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'removeErc8004', 'path'>;
    query: WithDefaults<Parameters<'removeErc8004', 'query'>, never>;
    headers: Parameters<'removeErc8004', 'header'>;
    body: unknown;
    result: void;
  };
  listDestinations: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'listDestinations', 'path'>;
    query: WithDefaults<Parameters<'listDestinations', 'query'>, never>;
    headers: Parameters<'listDestinations', 'header'>;
    body: unknown;
    result: api.DestinationList;
  };
  addDestination: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'addDestination', 'path'>;
    query: WithDefaults<Parameters<'addDestination', 'query'>, never>;
    headers: Parameters<'addDestination', 'header'>;
    body: api.DestinationRequest;
    result: api.NewDestination;
  };
  updateDestination: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'updateDestination', 'path'>;
    query: WithDefaults<Parameters<'updateDestination', 'query'>, never>;
    headers: Parameters<'updateDestination', 'header'>;
    body: api.DestinationUpdate;
    result: api.Destination;
  };
  removeDestination: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'removeDestination', 'path'>;
    query: WithDefaults<Parameters<'removeDestination', 'query'>, never>;
    headers: Parameters<'removeDestination', 'header'>;
    body: unknown;
    result: void;
  };
  testDestination: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'testDestination', 'path'>;
    query: WithDefaults<Parameters<'testDestination', 'query'>, never>;
    headers: Parameters<'testDestination', 'header'>;
    body: api.Empty;
    result: api.Destination;
  };
  confirmDestination: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'confirmDestination', 'path'>;
    query: WithDefaults<Parameters<'confirmDestination', 'query'>, never>;
    headers: Parameters<'confirmDestination', 'header'>;
    body: api.SecretRequest;
    result: void;
  };
  setWebhook: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'setWebhook', 'path'>;
    query: WithDefaults<Parameters<'setWebhook', 'query'>, never>;
    headers: Parameters<'setWebhook', 'header'>;
    body: api.WebhookRequest;
    result: api.NewWebhook;
  };
  removeWebhook: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'removeWebhook', 'path'>;
    query: WithDefaults<Parameters<'removeWebhook', 'query'>, never>;
    headers: Parameters<'removeWebhook', 'header'>;
    body: unknown;
    result: void;
  };
  testWebhook: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'testWebhook', 'path'>;
    query: WithDefaults<Parameters<'testWebhook', 'query'>, never>;
    headers: Parameters<'testWebhook', 'header'>;
    body: api.Empty;
    result: void;
  };
  startStaffSignIn: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'startStaffSignIn', 'path'>;
    query: WithDefaults<Parameters<'startStaffSignIn', 'query'>, never>;
    headers: Parameters<'startStaffSignIn', 'header'>;
    body: unknown;
    result: { location: string };
  };
  finishStaffSignIn: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'finishStaffSignIn', 'path'>;
    query: WithDefaults<Parameters<'finishStaffSignIn', 'query'>, never>;
    headers: Parameters<'finishStaffSignIn', 'header'>;
    body: unknown;
    result: { location: string };
  };
  getStaff: {
    viewer: 'ownerSession' | 'operatorSession';
    isShared: false;
    params: Parameters<'getStaff', 'path'>;
    query: WithDefaults<Parameters<'getStaff', 'query'>, never>;
    headers: Parameters<'getStaff', 'header'>;
    body: unknown;
    result: api.Staff;
  };
  getActor: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'getActor', 'path'>;
    query: WithDefaults<Parameters<'getActor', 'query'>, never>;
    headers: Parameters<'getActor', 'header'>;
    body: unknown;
    result: api.Actor;
  };
  getTeam: {
    viewer: 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'getTeam', 'path'>;
    query: WithDefaults<Parameters<'getTeam', 'query'>, never>;
    headers: Parameters<'getTeam', 'header'>;
    body: unknown;
    result: api.Team;
  };
  listFleet: {
    viewer: 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listFleet', 'path'>;
    query: WithDefaults<Parameters<'listFleet', 'query'>, 'limit'>;
    headers: Parameters<'listFleet', 'header'>;
    body: unknown;
    result: api.FleetPage;
  };
  enroll: {
    viewer: 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'enroll', 'path'>;
    query: WithDefaults<Parameters<'enroll', 'query'>, never>;
    headers: Parameters<'enroll', 'header'>;
    body: api.RegisterRequest;
    result: api.Enrollment;
  };
  publishTeamCard: {
    viewer: 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'publishTeamCard', 'path'>;
    query: WithDefaults<Parameters<'publishTeamCard', 'query'>, never>;
    headers: Parameters<'publishTeamCard', 'header'>;
    body: unknown;
    result: api.CardRecord;
  };
  claimForTeam: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'claimForTeam', 'path'>;
    query: WithDefaults<Parameters<'claimForTeam', 'query'>, never>;
    headers: Parameters<'claimForTeam', 'header'>;
    body: api.SecretRequest;
    result: api.ClaimOutcome;
  };
  listMembers: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listMembers', 'path'>;
    query: WithDefaults<Parameters<'listMembers', 'query'>, never>;
    headers: Parameters<'listMembers', 'header'>;
    body: unknown;
    result: api.Members;
  };
  changeMembers: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'changeMembers', 'path'>;
    query: WithDefaults<Parameters<'changeMembers', 'query'>, never>;
    headers: Parameters<'changeMembers', 'header'>;
    body: api.MembersChange;
    result: api.EndedAccess;
  };
  listTeamDestinations: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listTeamDestinations', 'path'>;
    query: WithDefaults<Parameters<'listTeamDestinations', 'query'>, never>;
    headers: Parameters<'listTeamDestinations', 'header'>;
    body: unknown;
    result: api.DestinationList;
  };
  addTeamDestination: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'addTeamDestination', 'path'>;
    query: WithDefaults<Parameters<'addTeamDestination', 'query'>, never>;
    headers: Parameters<'addTeamDestination', 'header'>;
    body: api.DestinationRequest;
    result: api.NewDestination;
  };
  updateTeamDestination: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'updateTeamDestination', 'path'>;
    query: WithDefaults<Parameters<'updateTeamDestination', 'query'>, never>;
    headers: Parameters<'updateTeamDestination', 'header'>;
    body: api.DestinationUpdate;
    result: api.Destination;
  };
  removeTeamDestination: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'removeTeamDestination', 'path'>;
    query: WithDefaults<Parameters<'removeTeamDestination', 'query'>, never>;
    headers: Parameters<'removeTeamDestination', 'header'>;
    body: unknown;
    result: void;
  };
  testTeamDestination: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'testTeamDestination', 'path'>;
    query: WithDefaults<Parameters<'testTeamDestination', 'query'>, never>;
    headers: Parameters<'testTeamDestination', 'header'>;
    body: api.Empty;
    result: api.Destination;
  };
  listTokens: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listTokens', 'path'>;
    query: WithDefaults<Parameters<'listTokens', 'query'>, 'limit'>;
    headers: Parameters<'listTokens', 'header'>;
    body: unknown;
    result: api.TokenPage;
  };
  createToken: {
    viewer: 'ownerSession';
    isShared: false;
    params: Parameters<'createToken', 'path'>;
    query: WithDefaults<Parameters<'createToken', 'query'>, never>;
    headers: Parameters<'createToken', 'header'>;
    body: api.TokenRequest;
    result: api.NewToken;
  };
  revokeToken: {
    viewer: 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'revokeToken', 'path'>;
    query: WithDefaults<Parameters<'revokeToken', 'query'>, never>;
    headers: Parameters<'revokeToken', 'header'>;
    body: unknown;
    result: void;
  };
  getOverview: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'getOverview', 'path'>;
    query: WithDefaults<Parameters<'getOverview', 'query'>, never>;
    headers: Parameters<'getOverview', 'header'>;
    body: unknown;
    result: api.Overview;
  };
  listClaims: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listClaims', 'path'>;
    query: WithDefaults<Parameters<'listClaims', 'query'>, 'state' | 'limit'>;
    headers: Parameters<'listClaims', 'header'>;
    body: unknown;
    result: api.ClaimQueue;
  };
  approveClaim: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'approveClaim', 'path'>;
    query: WithDefaults<Parameters<'approveClaim', 'query'>, never>;
    headers: Parameters<'approveClaim', 'header'>;
    body: api.ApproveClaimRequest;
    result: api.ClaimOutcome;
  };
  rejectClaim: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'rejectClaim', 'path'>;
    query: WithDefaults<Parameters<'rejectClaim', 'query'>, never>;
    headers: Parameters<'rejectClaim', 'header'>;
    body: api.Empty;
    result: api.ClaimOutcome;
  };
  listTeams: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listTeams', 'path'>;
    query: WithDefaults<Parameters<'listTeams', 'query'>, 'limit'>;
    headers: Parameters<'listTeams', 'header'>;
    body: unknown;
    result: api.TeamPage;
  };
  createTeam: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'createTeam', 'path'>;
    query: WithDefaults<Parameters<'createTeam', 'query'>, never>;
    headers: Parameters<'createTeam', 'header'>;
    body: api.TeamRequest;
    result: api.Team;
  };
  updateTeam: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'updateTeam', 'path'>;
    query: WithDefaults<Parameters<'updateTeam', 'query'>, never>;
    headers: Parameters<'updateTeam', 'header'>;
    body: api.TeamChange;
    result: api.Team;
  };
  deleteTeam: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'deleteTeam', 'path'>;
    query: WithDefaults<Parameters<'deleteTeam', 'query'>, never>;
    headers: Parameters<'deleteTeam', 'header'>;
    body: unknown;
    result: void;
  };
  createTeamToken: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'createTeamToken', 'path'>;
    query: WithDefaults<Parameters<'createTeamToken', 'query'>, never>;
    headers: Parameters<'createTeamToken', 'header'>;
    body: api.TokenRequest;
    result: api.NewToken;
  };
  createTeamLink: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'createTeamLink', 'path'>;
    query: WithDefaults<Parameters<'createTeamLink', 'query'>, never>;
    headers: Parameters<'createTeamLink', 'header'>;
    body: api.Empty;
    result: api.SignInLink;
  };
  listPeople: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listPeople', 'path'>;
    query: WithDefaults<Parameters<'listPeople', 'query'>, 'limit'>;
    headers: Parameters<'listPeople', 'header'>;
    body: unknown;
    result: api.PersonPage;
  };
  removePerson: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'removePerson', 'path'>;
    query: WithDefaults<Parameters<'removePerson', 'query'>, never>;
    headers: Parameters<'removePerson', 'header'>;
    body: unknown;
    result: api.EndedAccess;
  };
  listAllAgents: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listAllAgents', 'path'>;
    query: WithDefaults<Parameters<'listAllAgents', 'query'>, 'limit'>;
    headers: Parameters<'listAllAgents', 'header'>;
    body: unknown;
    result: api.FleetPage;
  };
  countAllAgents: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'countAllAgents', 'path'>;
    query: WithDefaults<Parameters<'countAllAgents', 'query'>, never>;
    headers: Parameters<'countAllAgents', 'header'>;
    body: unknown;
    result: api.LivenessCounts;
  };
  inspectAgent: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'inspectAgent', 'path'>;
    query: WithDefaults<Parameters<'inspectAgent', 'query'>, never>;
    headers: Parameters<'inspectAgent', 'header'>;
    body: unknown;
    result: api.ManagedAgent;
  };
  getAnyCard: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'getAnyCard', 'path'>;
    query: WithDefaults<Parameters<'getAnyCard', 'query'>, never>;
    headers: Parameters<'getAnyCard', 'header'>;
    body: unknown;
    result: api.CardRecord;
  };
  moveAgent: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'moveAgent', 'path'>;
    query: WithDefaults<Parameters<'moveAgent', 'query'>, never>;
    headers: Parameters<'moveAgent', 'header'>;
    body: api.MoveRequest;
    result: api.ManagedAgent;
  };
  suspendAgent: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'suspendAgent', 'path'>;
    query: WithDefaults<Parameters<'suspendAgent', 'query'>, never>;
    headers: Parameters<'suspendAgent', 'header'>;
    body: api.SuspendRequest;
    result: api.ManagedAgent;
  };
  reinstateAgent: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'reinstateAgent', 'path'>;
    query: WithDefaults<Parameters<'reinstateAgent', 'query'>, never>;
    headers: Parameters<'reinstateAgent', 'header'>;
    body: api.ReinstateRequest;
    result: api.ManagedAgent;
  };
  hideText: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'hideText', 'path'>;
    query: WithDefaults<Parameters<'hideText', 'query'>, never>;
    headers: Parameters<'hideText', 'header'>;
    body: api.Empty;
    result: api.ManagedAgent;
  };
  showText: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'showText', 'path'>;
    query: WithDefaults<Parameters<'showText', 'query'>, never>;
    headers: Parameters<'showText', 'header'>;
    body: api.Empty;
    result: api.ManagedAgent;
  };
  createRecoveryLink: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'createRecoveryLink', 'path'>;
    query: WithDefaults<Parameters<'createRecoveryLink', 'query'>, never>;
    headers: Parameters<'createRecoveryLink', 'header'>;
    body: api.Empty;
    result: api.SignInLink;
  };
  getAnyEvidence: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'getAnyEvidence', 'path'>;
    query: WithDefaults<Parameters<'getAnyEvidence', 'query'>, never>;
    headers: Parameters<'getAnyEvidence', 'header'>;
    body: unknown;
    result: api.EvidencePack;
  };
  listOwnersWithoutAgents: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listOwnersWithoutAgents', 'path'>;
    query: WithDefaults<Parameters<'listOwnersWithoutAgents', 'query'>, 'limit'>;
    headers: Parameters<'listOwnersWithoutAgents', 'header'>;
    body: unknown;
    result: api.OwnerList;
  };
  inspectOwner: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'inspectOwner', 'path'>;
    query: WithDefaults<Parameters<'inspectOwner', 'query'>, never>;
    headers: Parameters<'inspectOwner', 'header'>;
    body: unknown;
    result: api.InspectedOwner;
  };
  deleteAnyOwner: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'deleteAnyOwner', 'path'>;
    query: WithDefaults<Parameters<'deleteAnyOwner', 'query'>, never>;
    headers: Parameters<'deleteAnyOwner', 'header'>;
    body: api.Empty;
    result: void;
  };
  listRecoveries: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listRecoveries', 'path'>;
    query: WithDefaults<Parameters<'listRecoveries', 'query'>, never>;
    headers: Parameters<'listRecoveries', 'header'>;
    body: unknown;
    result: api.RecoveryQueue;
  };
  approveRecovery: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'approveRecovery', 'path'>;
    query: WithDefaults<Parameters<'approveRecovery', 'query'>, never>;
    headers: Parameters<'approveRecovery', 'header'>;
    body: api.Empty;
    result: void;
  };
  rejectRecovery: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'rejectRecovery', 'path'>;
    query: WithDefaults<Parameters<'rejectRecovery', 'query'>, never>;
    headers: Parameters<'rejectRecovery', 'header'>;
    body: api.Empty;
    result: void;
  };
  listDeclaredWindows: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listDeclaredWindows', 'path'>;
    query: WithDefaults<Parameters<'listDeclaredWindows', 'query'>, never>;
    headers: Parameters<'listDeclaredWindows', 'header'>;
    body: unknown;
    result: api.DeclaredWindows;
  };
  declareWindow: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'declareWindow', 'path'>;
    query: WithDefaults<Parameters<'declareWindow', 'query'>, never>;
    headers: Parameters<'declareWindow', 'header'>;
    body: api.WindowRequest;
    result: api.DeclaredWindow;
  };
  removeWindow: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'removeWindow', 'path'>;
    query: WithDefaults<Parameters<'removeWindow', 'query'>, never>;
    headers: Parameters<'removeWindow', 'header'>;
    body: unknown;
    result: void;
  };
  setModules: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'setModules', 'path'>;
    query: WithDefaults<Parameters<'setModules', 'query'>, never>;
    headers: Parameters<'setModules', 'header'>;
    body: api.Modules;
    result: api.Modules;
  };
  vouch: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'vouch', 'path'>;
    query: WithDefaults<Parameters<'vouch', 'query'>, never>;
    headers: Parameters<'vouch', 'header'>;
    body: api.Empty;
    result: api.Vouching;
  };
  unvouch: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'unvouch', 'path'>;
    query: WithDefaults<Parameters<'unvouch', 'query'>, never>;
    headers: Parameters<'unvouch', 'header'>;
    body: api.Empty;
    result: api.Vouching;
  };
  listAnyJobs: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listAnyJobs', 'path'>;
    query: WithDefaults<Parameters<'listAnyJobs', 'query'>, 'limit'>;
    headers: Parameters<'listAnyJobs', 'header'>;
    body: unknown;
    result: api.JobPage;
  };
  listReports: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listReports', 'path'>;
    query: WithDefaults<Parameters<'listReports', 'query'>, 'limit'>;
    headers: Parameters<'listReports', 'header'>;
    body: unknown;
    result: api.ReportQueue;
  };
  closeReports: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'closeReports', 'path'>;
    query: WithDefaults<Parameters<'closeReports', 'query'>, never>;
    headers: Parameters<'closeReports', 'header'>;
    body: api.Empty;
    result: void;
  };
  setBusy: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'setBusy', 'path'>;
    query: WithDefaults<Parameters<'setBusy', 'query'>, never>;
    headers: Parameters<'setBusy', 'header'>;
    body: api.Busy;
    result: api.Busy;
  };
  listAllEvents: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'listAllEvents', 'path'>;
    query: WithDefaults<Parameters<'listAllEvents', 'query'>, 'limit'>;
    headers: Parameters<'listAllEvents', 'header'>;
    body: unknown;
    result: api.NamedAuditPage;
  };
  rotateSigningKey: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'rotateSigningKey', 'path'>;
    query: WithDefaults<Parameters<'rotateSigningKey', 'query'>, never>;
    headers: Parameters<'rotateSigningKey', 'header'>;
    body: api.Empty;
    result: api.KeySet;
  };
  runJobs: {
    viewer: 'operatorToken' | 'operatorSession';
    isShared: false;
    params: Parameters<'runJobs', 'path'>;
    query: WithDefaults<Parameters<'runJobs', 'query'>, never>;
    headers: Parameters<'runJobs', 'header'>;
    body: api.Empty;
    result: api.JobsReport;
  };
  getSkill: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getSkill', 'path'>;
    query: WithDefaults<Parameters<'getSkill', 'query'>, never>;
    headers: Parameters<'getSkill', 'header'>;
    body: unknown;
    result: string | Buffer;
  };
  getHeartbeatGuide: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getHeartbeatGuide', 'path'>;
    query: WithDefaults<Parameters<'getHeartbeatGuide', 'query'>, never>;
    headers: Parameters<'getHeartbeatGuide', 'header'>;
    body: unknown;
    result: string | Buffer;
  };
  getSkillManifest: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getSkillManifest', 'path'>;
    query: WithDefaults<Parameters<'getSkillManifest', 'query'>, never>;
    headers: Parameters<'getSkillManifest', 'header'>;
    body: unknown;
    result: api.SkillManifest;
  };
  getKeySet: {
    viewer: 'anonymous';
    isShared: true;
    params: Parameters<'getKeySet', 'path'>;
    query: WithDefaults<Parameters<'getKeySet', 'query'>, never>;
    headers: Parameters<'getKeySet', 'header'>;
    body: unknown;
    result: api.KeySet;
  };
  getMonogram: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getMonogram', 'path'>;
    query: WithDefaults<Parameters<'getMonogram', 'query'>, never>;
    headers: Parameters<'getMonogram', 'header'>;
    body: unknown;
    result: string | Buffer;
  };
  getBadge: {
    viewer: 'anonymous' | 'agentKey' | 'teamToken' | 'ownerSession' | 'operatorToken' | 'operatorSession';
    isShared: true;
    params: Parameters<'getBadge', 'path'>;
    query: WithDefaults<Parameters<'getBadge', 'query'>, never>;
    headers: Parameters<'getBadge', 'header'>;
    body: unknown;
    result: string | Buffer;
  };
  getHealth: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'getHealth', 'path'>;
    query: WithDefaults<Parameters<'getHealth', 'query'>, never>;
    headers: Parameters<'getHealth', 'header'>;
    body: unknown;
    result: api.Health;
  };
  getReadiness: {
    viewer: 'anonymous';
    isShared: false;
    params: Parameters<'getReadiness', 'path'>;
    query: WithDefaults<Parameters<'getReadiness', 'query'>, never>;
    headers: Parameters<'getReadiness', 'header'>;
    body: unknown;
    result: api.Health;
  };
  getMetrics: {
    viewer: 'operatorToken';
    isShared: false;
    params: Parameters<'getMetrics', 'path'>;
    query: WithDefaults<Parameters<'getMetrics', 'query'>, never>;
    headers: Parameters<'getMetrics', 'header'>;
    body: unknown;
    result: string | Buffer;
  };
}
