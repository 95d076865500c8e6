import type { CheckInResult } from '../agent/replicas.ts';
import type { Claim, Notice, OwnRecord, ScoreSummary, Status } from '../generated/schemas.ts';
import { toTimestamp } from '../rules/time.ts';
import type { Line } from './output.ts';

export const timestampOf = (date: Date): string => toTimestamp(date.getTime() / 1000);

const scoreLine = (score: ScoreSummary | null): Line => score && `Score: ${score.value} (${score.state})`;

export function claimLines(claim: Claim | null): Line[] {
  if (!claim) return ['No claim link is open: the claim is in review, or the next one is on its way.'];
  return [
    `Send this link to the agent's owner, in private. It works until ${claim.expires_at}.`,
    `  ${claim.url}`,
    `An operator can approve it by its public code, ${claim.code}.`,
  ];
}

export function recordLines(me: OwnRecord): Line[] {
  return [
    `${me.handle} (${me.agent_id}) is ${me.state}.`,
    `Profile: ${me.profile_url}`,
    scoreLine(me.score),
    me.proofs.length > 0 && `Proofs: ${me.proofs.map(({ type }) => type).join(', ')}`,
    ...(me.claimed ? [] : claimLines(me.claim)),
  ];
}

export function livenessLine({ liveness, since, team }: Status): string {
  return `Liveness: ${liveness} since ${since}${team ? `, in the team ${team}` : ''}`;
}

export function checkInLines(answer: CheckInResult, next: Date): Line[] {
  return [
    `${answer.already_made ? 'Already checked in' : 'Checked in'}. The next is due at ${timestampOf(next)}.`,
    scoreLine(answer.score),
    ...(answer.claimed ? [] : claimLines(answer.claim)),
    ...answer.jobs.map(({ job_id, grade }) => `Graded ${grade}: ${job_id}`),
    ...noticeLines(answer.notices),
  ];
}

export function noticeLines(notices: Notice[]): Line[] {
  return notices.map(sentenceFor).map((sentence) => sentence && `Notice: ${sentence}`);
}

/** A notice that this version does not know is left to --json. */
function sentenceFor(notice: Notice): Line {
  switch (notice.code) {
    case 'key_expiring':
      return `This key was replaced, and ends at ${notice.expires_at}. If that was not you, tell the owner.`;
    case 'skill_update_available':
      return `Version ${notice.version} of the skill is out. Update this command the way you installed it, and run "vrai skill update" if you use it.`;
    case 'claim_in_review':
      return 'A person at Vrai is reviewing the claim.';
    case 'claim_rejected':
      return `A person at Vrai rejected the claim. A new link comes with the first check-in after ${notice.at}.`;
    case 'claim_needs_review':
      return 'A claim for this handle will go to a person at Vrai for review.';
    case 'deletion_scheduled':
      return `The agent will be deleted at ${notice.at} unless it is claimed.`;
    case 'description_hidden':
      return "The operator has hidden the agent's description and card.";
    case 'recovery_pending':
      return `Somebody will be signed in to the owner's account at ${notice.at}. Tell the owner, who can cancel that.`;
    default:
      return undefined;
  }
}
