// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.
import type { components } from './api.ts';

/** The public, permanent id of an agent. */
export type AgentId = components['schemas']['AgentId'];
/** The id of a team's token. */
export type TeamTokenId = components['schemas']['TeamTokenId'];
/** The id of a destination for alerts. */
export type DestinationId = components['schemas']['DestinationId'];
/** The id of a person who signs in through the company's provider. */
export type PersonId = components['schemas']['PersonId'];
/** The person or token that acted. */
export type ActorId = components['schemas']['ActorId'];
/** The id of an owner. */
export type OwnerId = components['schemas']['OwnerId'];
/** The id of an audit event. Ids sort in the order of recording. */
export type EventId = components['schemas']['EventId'];
/** The id of a declared window. */
export type WindowId = components['schemas']['WindowId'];
/** The id of a recovery. */
export type RecoveryId = components['schemas']['RecoveryId'];
/** The name of an agent: lower-case letters, digits and single inner hyphens. */
export type Handle = components['schemas']['Handle'];
/** An account name on X, without the @. */
export type XHandle = components['schemas']['XHandle'];
/** An account name on GitHub. */
export type GitHubLogin = components['schemas']['GitHubLogin'];
/** A moment in UTC, to the second. */
export type Timestamp = components['schemas']['Timestamp'];
/** A UTC day. */
export type Day = components['schemas']['Day'];
/** A semantic version. */
export type Version = components['schemas']['Version'];
/** The secret key of an agent. Vrai shows it once and keeps only a keyed hash. */
export type ApiKey = components['schemas']['ApiKey'];
/** The public code that goes into the claim post. */
export type ClaimCode = components['schemas']['ClaimCode'];
/** The code that goes into a step-up or recovery post. */
export type StepUpCode = components['schemas']['StepUpCode'];
/** An address on this server. A secret in it sits after the #. */
export type OwnUrl = components['schemas']['OwnUrl'];
/** An opaque position in a list. */
export type Cursor = components['schemas']['Cursor'];
/** A SHA-256 hash in hexadecimal. */
export type Digest = components['schemas']['Digest'];
/** A random value made by Vrai. */
export type Nonce = components['schemas']['Nonce'];
/** The id of a post on X. */
export type PostId = components['schemas']['PostId'];
/** An Ethereum address. */
export type HexAddress = components['schemas']['HexAddress'];
/** An on-chain agent id in decimal. The first is 0. */
export type TokenId = components['schemas']['TokenId'];
/** An ERC-8004 identity registry: chain id and contract address. */
export type AgentRegistry = components['schemas']['AgentRegistry'];
/** An ERC-8004 registry followed by the agent id in it. */
export type OnChainAgent = components['schemas']['OnChainAgent'];
/** The 30 days of the score, oldest first: `-` before the claim, otherwise on-time coverage in tenths. */
export type Signature = components['schemas']['Signature'];
/** A JSON Web Token signed by Vrai. */
export type Jwt = components['schemas']['Jwt'];
/** The Standard Webhooks signing secret. Shown once. */
export type WebhookSecret = components['schemas']['WebhookSecret'];
/** Where in the request the fault is, in documented key names and array indexes only. */
export type FieldPath = components['schemas']['FieldPath'];
/** A sentence written by Vrai. Only named formats, such as a handle or a code, are ever filled into it. */
export type FixedText = components['schemas']['FixedText'];
/** An RFC 3339 time, at any offset and precision. */
export type AnyTime = components['schemas']['AnyTime'];
/** An X handle as a person types it: with or without the @, in any letter case. */
export type TypedXHandle = components['schemas']['TypedXHandle'];
/** What follows the # in the link. */
export type LinkSecret = components['schemas']['LinkSecret'];
/** The id or the handle of an agent. */
export type AgentRef = components['schemas']['AgentRef'];
/** A request in plain language, without control characters. An empty value filters nothing. */
export type PlainRequest = components['schemas']['PlainRequest'];
/** Something to search for, without control characters. An empty value filters nothing. */
export type SearchText = components['schemas']['SearchText'];
/** A name that an agent gave to one of its tasks. */
export type TaskId = components['schemas']['TaskId'];
/** What the agent says about itself. Line breaks are the only control characters allowed. */
export type Description = components['schemas']['Description'];
/** What the agent runs in. */
export type Runtime = components['schemas']['Runtime'];
/** The family of models behind the agent. */
export type ModelFamily = components['schemas']['ModelFamily'];
export type AgentState = components['schemas']['AgentState'];
export type ProofType = components['schemas']['ProofType'];
export type SuspensionReason = components['schemas']['SuspensionReason'];
/** Why a post was turned down, in the order of checking. */
export type TurnDown = components['schemas']['TurnDown'];
/** Why a person has to decide. */
export type ReviewReason = components['schemas']['ReviewReason'];
/** How owners claim agents on this server: by a post on X, or by approval of the operator. */
export type ClaimMethod = components['schemas']['ClaimMethod'];
export type WindowCause = components['schemas']['WindowCause'];
/** Every error code, with its status and, as its description, its fixed message. */
export type ErrorCode = components['schemas']['ErrorCode'];
/** The one shape of every error. */
export type ErrorBody = components['schemas']['Error'];
/** No fields. The body may be left out. */
export type Empty = components['schemas']['Empty'];
export type RegisterRequest = components['schemas']['RegisterRequest'];
/** An open claim. The link is for the owner alone; the code is public. */
export type Claim = components['schemas']['Claim'];
/** A new agent. Save `api_key` now: it is never shown again. */
export type Registration = components['schemas']['Registration'];
export type CheckInRequest = components['schemas']['CheckInRequest'];
/** Something the agent should know. Ignore codes that you do not know. */
export type Notice = components['schemas']['Notice'];
/** The answer to a counted check-in. */
export type CheckIn = components['schemas']['CheckIn'];
/** Established from the 14th active day after the latest claim. */
export type ScoreState = components['schemas']['ScoreState'];
export type ScoreSummary = components['schemas']['ScoreSummary'];
/** The Vrai Score with its five components. */
export type Score = components['schemas']['Score'];
/** Everything the formula reads, as it stood when the score was computed. */
export type ScoreInputs = components['schemas']['ScoreInputs'];
/** A score with its inputs, and whether the agent is alive. */
export type ScoreReport = components['schemas']['ScoreReport'];
export type ProofSummary = components['schemas']['ProofSummary'];
/** A proof as the public sees it. A wallet's address is never published. */
export type Proof = components['schemas']['Proof'];
/** An agent as it sees itself. */
export type OwnRecord = components['schemas']['OwnRecord'];
/** Fields that are left out stay as they are. */
export type UpdateAgentRequest = components['schemas']['UpdateAgentRequest'];
export type RotatedKey = components['schemas']['RotatedKey'];
/** A link that signs the owner in, once. */
export type SignInLink = components['schemas']['SignInLink'];
/** The 30 complete UTC days before today. */
export type CheckInRecord = components['schemas']['CheckInRecord'];
/** An agent as the public sees it. */
export type Profile = components['schemas']['Profile'];
export type LatestItem = components['schemas']['LatestItem'];
export type DirectoryItem = components['schemas']['DirectoryItem'];
/** One page of the directory. */
export type Directory = components['schemas']['Directory'];
/** The 20 latest claims, and the 20 latest grades. */
export type Latest = components['schemas']['Latest'];
export type Stats = components['schemas']['Stats'];
/** An agent is `paused` during a pause or while its card says `maintenance`, and `never` before its first check-in or lease. */
export type Liveness = components['schemas']['Liveness'];
/** `enroll` adds agents to the team, `cards` publishes their cards, and `read` reads the registry and the fleet. */
export type TokenScope = components['schemas']['TokenScope'];
/** The secret token of a team. Vrai shows it once and keeps only a keyed hash. */
export type TeamToken = components['schemas']['TeamToken'];
/** Tells apart the replicas that share a key, such as a host name. */
export type InstanceName = components['schemas']['InstanceName'];
/** A group at the OpenID Connect provider, exactly as it names it. */
export type GroupName = components['schemas']['GroupName'];
/** Whether an agent is alive. */
export type Status = components['schemas']['Status'];
export type PresenceRequest = components['schemas']['PresenceRequest'];
/** A presence lease. */
export type Lease = components['schemas']['Lease'];
export type PauseRequest = components['schemas']['PauseRequest'];
export type TeamRequest = components['schemas']['TeamRequest'];
export type TeamChange = components['schemas']['TeamChange'];
export type MoveRequest = components['schemas']['MoveRequest'];
/** How many agents are in each state. */
export type LivenessCounts = components['schemas']['LivenessCounts'];
/** An owner with a public name, whose members sign in as themselves. */
export type Team = components['schemas']['Team'];
export type TeamPage = components['schemas']['TeamPage'];
export type TokenRequest = components['schemas']['TokenRequest'];
export type NewToken = components['schemas']['NewToken'];
export type TokenRecord = components['schemas']['TokenRecord'];
export type TokenPage = components['schemas']['TokenPage'];
export type Enrollment = components['schemas']['Enrollment'];
export type FleetCard = components['schemas']['FleetCard'];
/** One line of a fleet. */
export type FleetAgent = components['schemas']['FleetAgent'];
export type FleetPage = components['schemas']['FleetPage'];
/** Why a sign-in with the company's provider gave no session, or no strong one. */
export type SignInProblem = components['schemas']['SignInProblem'];
/** Compared in lower case. */
export type EmailAddress = components['schemas']['EmailAddress'];
/** Somebody who has signed in with the company's provider, as it last described them. */
export type Person = components['schemas']['Person'];
export type PersonPage = components['schemas']['PersonPage'];
export type Staff = components['schemas']['Staff'];
export type Actor = components['schemas']['Actor'];
export type Members = components['schemas']['Members'];
/** A list holds up to 1,000 addresses. */
export type MembersChange = components['schemas']['MembersChange'];
export type EndedAccess = components['schemas']['EndedAccess'];
/** How this server is set up. */
export type Service = components['schemas']['Service'];
/** The windows of the last 100 days and those planned, merged where they touch, oldest first. */
export type Windows = components['schemas']['Windows'];
/** An ERC-8004 registration file. */
export type Erc8004File = components['schemas']['Erc8004File'];
export type SecretRequest = components['schemas']['SecretRequest'];
/** What the claim page shows. */
export type ClaimDetails = components['schemas']['ClaimDetails'];
export type VerifyClaimRequest = components['schemas']['VerifyClaimRequest'];
/** Why a claim waits for a person. */
export type ClaimReview = components['schemas']['ClaimReview'];
export type ClaimOutcome = components['schemas']['ClaimOutcome'];
/** What a sign-in covers. */
export type Session = components['schemas']['Session'];
/** An agent as its owner or the operator sees it. */
export type ManagedAgent = components['schemas']['ManagedAgent'];
/** What an owner needs at a glance. */
export type Owner = components['schemas']['Owner'];
/** The post that makes a strong proof. */
export type StepUp = components['schemas']['StepUp'];
export type PostRequest = components['schemas']['PostRequest'];
export type StepUpOutcome = components['schemas']['StepUpOutcome'];
/** Whether to sign in with the identity, or to add it as a proof. */
export type Purpose = components['schemas']['Purpose'];
export type GitHubRequest = components['schemas']['GitHubRequest'];
export type WalletChallengeRequest = components['schemas']['WalletChallengeRequest'];
/** An EIP-4361 message for the wallet to sign, byte for byte. */
export type WalletChallenge = components['schemas']['WalletChallenge'];
export type WalletSignature = components['schemas']['WalletSignature'];
export type DomainRequest = components['schemas']['DomainRequest'];
/** The TXT record that proves a domain. It has to stay in place. */
export type DomainChallenge = components['schemas']['DomainChallenge'];
export type Erc8004Request = components['schemas']['Erc8004Request'];
export type NewKey = components['schemas']['NewKey'];
/** Names one of the owner's agents or, for an owner who has none left, the X handle on record. */
export type RecoveryRequest = components['schemas']['RecoveryRequest'];
/** Where the recovery of this browser stands. */
export type Recovery = components['schemas']['Recovery'];
export type DestinationType = components['schemas']['DestinationType'];
/** A type of alert that a destination can choose. */
export type AlertKind = components['schemas']['AlertKind'];
/** The kinds of alert that a destination gets. Null means all, those of later releases too. */
export type AlertKinds = components['schemas']['AlertKinds'];
export type DestinationRequest = components['schemas']['DestinationRequest'];
export type DestinationUpdate = components['schemas']['DestinationUpdate'];
/** A place to which an owner's alerts go. */
export type Destination = components['schemas']['Destination'];
export type NewDestination = components['schemas']['NewDestination'];
export type DestinationList = components['schemas']['DestinationList'];
export type WebhookRequest = components['schemas']['WebhookRequest'];
export type NewWebhook = components['schemas']['NewWebhook'];
/** What an owner's webhook receives. */
export type Alert = components['schemas']['Alert'];
/** What a software agent or a robot says about itself: what it can do, where to reach it and which tools it may use. Never holds a credential. */
export type AgentCard = components['schemas']['AgentCard'];
/** The tool policy in force, after defaults. */
export type ToolPolicy = components['schemas']['ToolPolicy'];
/** A card, and what Vrai itself knows about its agent. */
export type CardRecord = components['schemas']['CardRecord'];
/** Matching cards, the best first. */
export type CardPage = components['schemas']['CardPage'];
/** The revisions that were not private, newest first. */
export type CardRevisions = components['schemas']['CardRevisions'];
export type EventType = components['schemas']['EventType'];
export type EventReason = components['schemas']['EventReason'];
/** The particulars of an event. */
export type EventData = components['schemas']['EventData'];
export type ActorRole = components['schemas']['ActorRole'];
/** An event that Vrai wrote. */
export type VraiEvent = components['schemas']['VraiEvent'];
/** An event that an agent wrote. Before it is stored, credential-shaped keys are dropped and credential-shaped values become `[redacted]`. A number that would lose digits, or a repeated key, is an invalid field. */
export type AgentEvent = components['schemas']['AgentEvent'];
export type RecordEventsRequest = components['schemas']['RecordEventsRequest'];
export type RecordedEvents = components['schemas']['RecordedEvents'];
/** One entry of the audit log. `source` says who wrote it, and no agent can choose it. */
export type AuditEntry = components['schemas']['AuditEntry'];
/** The credential-shaped keys and values that were taken out of an event. */
export type LeftOut = components['schemas']['LeftOut'];
/** Audit events, newest first. */
export type AuditPage = components['schemas']['AuditPage'];
/** The events of one task, oldest first. */
export type EvidencePack = components['schemas']['EvidencePack'];
/** The id of a job. It also serves both sides as a `taskId` for evidence. */
export type JobId = components['schemas']['JobId'];
/** A part of the protocol that the operator can open. */
export type Module = components['schemas']['Module'];
/** The caller's answer. `bad` is a poor result, and `failed` is none. */
export type Grade = components['schemas']['Grade'];
/** The callee's answer, which says whether it gave a result. */
export type Outcome = components['schemas']['Outcome'];
export type Modules = components['schemas']['Modules'];
export type JobRequest = components['schemas']['JobRequest'];
export type OpenedJob = components['schemas']['OpenedJob'];
export type GradeRequest = components['schemas']['GradeRequest'];
export type OutcomeRequest = components['schemas']['OutcomeRequest'];
/** An entry of a check-in's `ledger`. */
export type LedgerEntry = components['schemas']['LedgerEntry'];
/** A report, also as an entry of a check-in's `shield_reports`. */
export type ReportRequest = components['schemas']['ReportRequest'];
/** The payload of a job token (`typ: vrai-job+jwt`). All but `aud` describe the caller. */
export type JobClaims = components['schemas']['JobClaims'];
export type JobParty = components['schemas']['JobParty'];
/** One piece of work that one agent asked of another. */
export type Job = components['schemas']['Job'];
export type JobPage = components['schemas']['JobPage'];
/** A job that this agent did, with its grade. */
export type GradedJob = components['schemas']['GradedJob'];
/** A grade by a vouched owner, who is not named. */
export type LatestGrade = components['schemas']['LatestGrade'];
export type GradeCounts = components['schemas']['GradeCounts'];
export type Ratings = components['schemas']['Ratings'];
export type OwnGrade = components['schemas']['OwnGrade'];
export type OwnGrades = components['schemas']['OwnGrades'];
export type Standing = components['schemas']['Standing'];
export type Standings = components['schemas']['Standings'];
/** What owners say of an agent. Each owner's figure is a share from 0 to 1. */
export type Voices = components['schemas']['Voices'];
export type Vouching = components['schemas']['Vouching'];
/** Voids the agent's tokens that were issued before `at`. */
export type ShieldEntry = components['schemas']['ShieldEntry'];
export type Shield = components['schemas']['Shield'];
export type ReportedAgent = components['schemas']['ReportedAgent'];
export type ReasonCount = components['schemas']['ReasonCount'];
export type ReportQueue = components['schemas']['ReportQueue'];
export type IdentityTokenRequest = components['schemas']['IdentityTokenRequest'];
export type SignedToken = components['schemas']['SignedToken'];
/** The payload of an attestation (`typ: vrai-attestation+jwt`). Anyone can fetch one, so it proves nothing about its bearer. */
export type AttestationClaims = components['schemas']['AttestationClaims'];
/** The payload of an identity token (`typ: vrai-identity+jwt`). */
export type IdentityClaims = components['schemas']['IdentityClaims'];
/** What a caller requires of an agent, beyond being claimed and not suspended. Every key given must hold. */
export type AgentPolicy = components['schemas']['AgentPolicy'];
/** Why an agent does not meet a policy. */
export type RejectionReason = components['schemas']['RejectionReason'];
/** Whether an agent meets a policy. */
export type PolicyVerdict = components['schemas']['PolicyVerdict'];
/** The public keys that verify Vrai's tokens: the current one, the next, and any whose tokens may still be alive. */
export type KeySet = components['schemas']['KeySet'];
/** The current skill files and their hashes. */
export type SkillManifest = components['schemas']['SkillManifest'];
export type Health = components['schemas']['Health'];
/** A claim as the reviewer sees it. */
export type QueuedClaim = components['schemas']['QueuedClaim'];
export type Overview = components['schemas']['Overview'];
/** Audit events, newest first, with today's names for their ids. */
export type NamedAuditPage = components['schemas']['NamedAuditPage'];
export type ListedOwner = components['schemas']['ListedOwner'];
export type InspectedOwner = components['schemas']['InspectedOwner'];
/** Owners, the oldest first. */
export type OwnerList = components['schemas']['OwnerList'];
/** Claims, the longest waiting first. */
export type ClaimQueue = components['schemas']['ClaimQueue'];
/** Names the owner where the claim does not. Give one of the three names at most. */
export type ApproveClaimRequest = components['schemas']['ApproveClaimRequest'];
export type SuspendRequest = components['schemas']['SuspendRequest'];
export type ReinstateRequest = components['schemas']['ReinstateRequest'];
/** A period of at most 31 days. */
export type WindowRequest = components['schemas']['WindowRequest'];
export type DeclaredWindow = components['schemas']['DeclaredWindow'];
export type DeclaredWindows = components['schemas']['DeclaredWindows'];
export type Busy = components['schemas']['Busy'];
/** Recoveries that are waiting, oldest first. */
export type RecoveryQueue = components['schemas']['RecoveryQueue'];
export type JobsReport = components['schemas']['JobsReport'];
