// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.
export const RUNTIME_VALUES = ["openclaw","claude_code","codex","gemini_cli","hermes","opencode","cursor","copilot","goose","openhands","letta","nanobot","zeroclaw","langgraph","crewai","openai_agents","claude_agent_sdk","google_adk","elizaos","n8n","custom","other"] as const;
export const MODEL_FAMILY_VALUES = ["claude","gpt","gemini","grok","llama","mistral","deepseek","qwen","kimi","glm","minimax","gemma","other","undisclosed"] as const;
export const AGENT_STATE_VALUES = ["unclaimed","claimed","suspended"] as const;
export const PROOF_TYPE_VALUES = ["github","wallet","domain","erc8004"] as const;
export const SUSPENSION_REASON_VALUES = ["abuse","impersonation","spam","other"] as const;
export const TURN_DOWN_VALUES = ["post_reused","post_too_old","post_not_found","author_mismatch","code_not_found"] as const;
export const REVIEW_REASON_VALUES = ["x_silent","embed_mismatch","post_cut_short","sentence_missing","handle_flagged","owner_unconfirmed","approval_requested"] as const;
export const CLAIM_METHOD_VALUES = ["x","operator"] as const;
export const WINDOW_CAUSE_VALUES = ["daily_limit","operator","downtime"] as const;
export const SCORE_STATE_VALUES = ["provisional","established"] as const;
export const LIVENESS_VALUES = ["online","offline","paused","never"] as const;
export const TOKEN_SCOPE_VALUES = ["enroll","cards","read"] as const;
export const PURPOSE_VALUES = ["sign_in","proof"] as const;
export const DESTINATION_TYPE_VALUES = ["webhook","slack","discord","email"] as const;
export const ALERT_KIND_VALUES = ["agent.overdue","agent.recovered","agent.never_checked_in","agent.paused","agent.suspended","agent.released","agent.deleted","key.rotated","key.reissued","key.revoked","key.replaced","card.published","card.deleted","proof.added","proof.removed","recovery.started"] as const;
export const EVENT_TYPE_VALUES = ["agent.registered","agent.updated","agent.released","agent.deleted","agent.suspended","agent.reinstated","agent.text_hidden","agent.text_shown","claim.issued","claim.turned_down","claim.in_review","claim.completed","claim.rejected","key.rotated","key.reissued","key.revoked","key.replaced","card.published","card.deleted","proof.added","proof.removed","owner.link_created","owner.signed_in","owner.stepped_up","owner.renamed","owner.agent_released","owner.agent_deleted","owner.deleted","webhook.set","webhook.removed","destination.added","destination.confirmed","destination.updated","destination.removed","recovery.started","recovery.approved","recovery.cancelled","recovery.completed","agent.enrolled","agent.moved","agent.paused","agent.resumed","team.created","team.updated","team.deleted","team.members_changed","person.signed_in","person.removed","token.created","token.revoked","service.window_declared","service.window_removed","service.busy_set","service.signing_key_rotated","service.jobs_run"] as const;
export const REJECTION_REASON_VALUES = ["not_found","lookup_failed","not_claimed","suspended","score_too_low","proof_missing","offline","no_card","card_corrupt","card_not_active","card_changed","capability_missing","protocol_missing","wrong_team"] as const;
