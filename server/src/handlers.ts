// One handler for each operation, named after its operationId. app.ts holds this list to the contract.

export { deleteMe, getMe, updateMe } from './features/agents/me.ts';
export { register } from './features/agents/register.ts';
export { rotateKey } from './features/agents/rotate-key.ts';
export { confirmDestination } from './features/alerts/confirmation.ts';
export {
  addDestination,
  addTeamDestination,
  listDestinations,
  listTeamDestinations,
  removeDestination,
  removeTeamDestination,
  testDestination,
  testTeamDestination,
  updateDestination,
  updateTeamDestination,
} from './features/alerts/destinations.ts';
export { removeWebhook, setWebhook, testWebhook } from './features/alerts/webhook.ts';
export {
  getAnyEvidence,
  getEvidence,
  getOwnerEvidence,
  listMyEvents,
  listOwnerEvents,
} from './features/audit/read-events.ts';
export { recordEvents } from './features/audit/record-events.ts';
export { deleteMyCard, publishCard, publishTeamCard } from './features/cards/publish.ts';
export { getCard, getMyCard, listCardRevisions } from './features/cards/read.ts';
export { checkIn } from './features/check-ins/check-in.ts';
export { lookupClaim, lookupClaimReview } from './features/claims/lookup.ts';
export { approveClaim, listClaims, rejectClaim } from './features/claims/review.ts';
export { requestClaimApproval, verifyClaim } from './features/claims/verify.ts';
export { getBadge } from './features/directory/badge.ts';
export { getErc8004File } from './features/directory/erc8004-file.ts';
export { listAgents, listLatest } from './features/directory/lists.ts';
export { getMonogram } from './features/directory/monogram.ts';
export { getAgent, getScore } from './features/directory/profile.ts';
export { getStats } from './features/directory/stats.ts';
export { countAllAgents } from './features/fleet/counts.ts';
export { listAllAgents, listFleet } from './features/fleet/fleet.ts';
export { getRatings, listMyGrades, listStandings } from './features/grades/ratings.ts';
export { getAnyCard, inspectOwner } from './features/operator/inspection.ts';
export { listAllEvents } from './features/operator/log.ts';
export { hideText, inspectAgent, reinstateAgent, showText, suspendAgent } from './features/operator/moderation.ts';
export { setModules } from './features/operator/modules.ts';
export { getOverview } from './features/operator/overview.ts';
export { unvouch, vouch } from './features/operator/vouching.ts';
export { getOwner } from './features/owners/dashboard.ts';
export { deleteAnyOwner, deleteOwner } from './features/owners/delete-owner.ts';
export { listOwnersWithoutAgents } from './features/owners/list-owners.ts';
export { deleteAgent, releaseAgent, replaceKey, revokeKeys } from './features/owners/manage-agents.ts';
export { pause, pauseAgent, resume, resumeAgent } from './features/presence/pauses.ts';
export { endPresence, renewPresence } from './features/presence/presence.ts';
export { getStatus } from './features/presence/status.ts';
export { proveDomain, startDomainProof } from './features/proofs/domain.ts';
export { proveErc8004, removeErc8004 } from './features/proofs/erc8004.ts';
export { authorizeGitHub, finishGitHub, startGitHub } from './features/proofs/github.ts';
export { removeProof } from './features/proofs/proofs.ts';
export { proveWallet, signInWithWallet, startWallet } from './features/proofs/wallet.ts';
export { gradeJob, recordOutcome } from './features/ratings/answers.ts';
export { listAnyJobs, listMyJobs, listOwnerJobs } from './features/ratings/list-jobs.ts';
export { openJob } from './features/ratings/open-job.ts';
export {
  cancelRecovery,
  completeRecovery,
  getRecovery,
  startRecovery,
  verifyRecovery,
} from './features/recovery/recover.ts';
export { approveRecovery, listRecoveries, rejectRecovery } from './features/recovery/review.ts';
export { searchCards } from './features/search/search.ts';
export { getCardSchema, getContract, getService } from './features/service/about.ts';
export { setBusy } from './features/service/busy.ts';
export { getHealth, getMetrics, getReadiness } from './features/service/health.ts';
export { createOwnerLink, createRecoveryLink, createTeamLink, signInWithLink } from './features/sessions/links.ts';
export { signOut } from './features/sessions/sessions.ts';
export { startStepUp, verifyStepUp } from './features/sessions/step-up.ts';
export { closeReports, listReports, reportAgent } from './features/shield/reports.ts';
export { getShield } from './features/shield/revocations.ts';
export { getKeySet, rotateSigningKey } from './features/signed-tokens/signing-keys.ts';
export { createIdentityToken, getAttestation } from './features/signed-tokens/tokens.ts';
export { getHeartbeatGuide, getSkill, getSkillManifest } from './features/skill/files.ts';
export { changeMembers, listMembers, removePerson } from './features/staff/members.ts';
export { getActor, getStaff, listPeople } from './features/staff/people.ts';
export { finishStaffSignIn, startStaffSignIn } from './features/staff/sign-in.ts';
export { claimForTeam, enroll, moveAgent } from './features/teams/joining.ts';
export { createTeam, deleteTeam, getTeam, listTeams, updateTeam } from './features/teams/teams.ts';
export { createTeamToken, createToken, listTokens, revokeToken } from './features/teams/tokens.ts';
export { declareWindow, listDeclaredWindows, listWindows, removeWindow } from './features/windows/windows.ts';
export { runJobs } from './jobs.ts';
