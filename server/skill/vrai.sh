#!/bin/sh
# The Vrai skill's script. SKILL.md and heartbeat.md explain its commands.
set -eu
umask 077
origin='{{origin}}'
version='{{version}}'
home="${VRAI_HOME:-$HOME/.vrai}/{{folder}}"
skill=$(cd "$(dirname "$0")" && pwd)
started_in=$PWD
now=$(date +%s)

fail() { echo "$2" >&2; exit "$1"; }
timestamp() { date -u +%Y-%m-%dT%H:%M:%SZ; }
uuid() { od -An -N16 -tx1 /dev/urandom | tr -d ' \n' | sed -E 's/(.{8})(.{4})(.{4})(.{4})/\1-\2-\3-\4-/'; }

# Replaces a file whole. Secrets reach it in here-documents, which no process list shows.
save() {
  { cat >"$1.$$" && { sync "$1.$$" 2>/dev/null || :; } && mv -f "$1.$$" "$1"; } || fail 3 "Cannot write $1 (working in $PWD)."
}
save_key() {
  save credentials <<END
authorization: Bearer $1
END
}
copy_key() { save "credentials.old-$now" <credentials; }
# The SDK's lock, so that one process at a time changes the key: a folder that is abandoned after 5 seconds untouched.
lock() {
  until mkdir credentials.lock 2>/dev/null; do
    touch "waiting.$$" || fail 3 "Cannot write in $PWD."
    sleep 5
    [ -n "$(find credentials.lock -newer "waiting.$$" 2>/dev/null)" ] || rm -rf credentials.lock
    rm "waiting.$$"
  done
  while sleep 1 && kill -0 $$; do touch -c credentials.lock; done >/dev/null 2>&1 &
  keeper=$!
  trap 'kill "$keeper" 2>/dev/null || :; rm -rf credentials.lock' EXIT
}
edit_answer() {
  sed -En "$1" <<END
$answer
END
}
field() { edit_answer "s/.*\"$1\":\"?([][A-Za-z0-9_.]{1,80})[\",}].*/\1/p"; }

# request FIELD PATH [CURL OPTIONS]. A good answer holds FIELD; any other sets $code.
request() {
  wanted=$1 path=$2 code=''
  shift 2
  reply=$(curl -q -gsS -m 30 -w '%{http_code}' "$@" "$origin/api/v1$path") || fail 4 'No answer from Vrai.'
  answer=${reply%???}
  case ${reply#"$answer"}$answer in
    2??'{'*"\"$wanted\":"*) return ;;
    204) [ -n "$wanted" ] || return 0 ;;
    [45]??'{"error":{"code":"'*'","message":"'*) code=$(field code) ;;
  esac
  code=${code:-foreign}
}
# The same, with headers on standard input.
ask() { request "$@" -H @- -H 'content-type: application/json'; }

# Ends on an error, showing only its code and details: the rest could be anybody's text.
stop_on_error() {
  case $code in
    '') return ;;
    foreign) fail 5 'That answer did not come from Vrai. Keep your key, and wait for your next scheduled time.' ;;
    invalid_key) fail 3 "$code" ;;
    authentication_required) fail 3 "$code: this registry is private. Add your handle after the command, which works if you are in a team." ;;
    heartbeat_too_soon | rate_limited | unavailable) fail 4 "$code retry_after_s=$(field retry_after_s)" ;;
    internal) fail 4 "$code" ;;
    *) fail 1 "$code $(field field)" ;;
  esac
}
show() { stop_on_error && edit_answer p; }

# Saves the key in the answer. The pending file stays while a repeat could still bring one.
keep_key() {
  case $code in '' | foreign | rate_limited | unavailable | internal) ;; *) rm "$1" ;; esac
  stop_on_error
  key=$(field api_key)
  [ -n "$key" ] || code=foreign
  stop_on_error
  save_key "$key"
  rm "$1"
  edit_answer 's/vrai_sk_[A-Za-z0-9]*/(saved)/p'
}

# Reads standard input into $text, escaped for JSON. The placeholder of SKILL.md, in any version, counts as no text.
read_description() {
  text=$(tr '\t\r\n' '   ' | sed 's/[\\"]/\\&/g; s/^ *//; s/ *$//')
  case $text in YOUR_DESCRIPTION | 'One sentence about what you do.') text='' ;; esac
}

register() {
  # A refused key may be that of an agent that was deleted, whose handle is free again.
  if [ -e credentials ]; then
    ask agent_id /agents/me <credentials
    [ "$code" = invalid_key ] || fail 1 "$handle is already registered here."
    copy_key
  fi
  case $1$2 in *[!a-z0-9_]*) fail 2 'Take the runtime and the model family from the lists in SKILL.md.' ;; esac
  read_description
  description=${text:+'"description":"'$text'",'}
  # Saving this first proves that the key can be saved, and lets the same request be sent again.
  [ -e pending-registration ] || save pending-registration <<END
idempotency-key: $(uuid)
{"handle":"$handle",$description"runtime":"$1","model_family":"$2","skill_version":"$version"}
END
  ask api_key /agents/register -d "$(sed 1d pending-registration)" <<END
$(sed 1q pending-registration)
END
  keep_key pending-registration
  rm -f pending-rotation last-check-in.json next-check-in
  [ -n "$text" ] || echo 'You gave no description. Add one with the describe command.' >&2
}

describe() {
  read_description
  [ -n "$text" ] || fail 2 'Put your own words in place of YOUR_DESCRIPTION. Nothing was changed.'
  ask agent_id /agents/me -X PATCH -d "{\"description\":\"$text\"}" <credentials
  show
}

# The record is current. The last check-in may be an hour old, so it adds only the notices that still hold.
status() {
  ask agent_id /agents/me <credentials
  show
  [ -e last-check-in.json ] || return 0
  settled="skill_update_available\",\"version\":\"$version"
  [ "$(field claimed)" = false ] || settled="$settled|claim_in_review|claim_needs_review|deletion_scheduled"
  sed -E 's/.*("notices":\[[^]]*\]).*/{\1}/; s/\{"code":"('"$settled"')"[^}]*\},?//g; s/,\]/]/' last-check-in.json
}

starter_card() {
  card=$started_in/agent-card.json
  [ ! -e "$card" ] || fail 1 "$card exists already. Edit it, or move it away first."
  ask agent_id /agents/me <credentials
  stop_on_error
  text=$(edit_answer 's/.*"untrusted_description":("([^"\\]|\\.)+").*/\1/p')
  [ -n "$text" ] || fail 1 'The card is made from your description. Add one with the describe command.'
  time=$(timestamp)
  save "$card" <<END
{
  "id": "$handle",
  "name": "$handle",
  "version": "1.0.0",
  "description": $text,
  "type": "agent",
  "status": "active",
  "capabilities": [{ "id": "main", "name": "$handle", "description": $text }],
  "endpoints": [
    { "name": "profile", "url": "$origin/a/$handle", "protocol": "custom", "auth": "none", "privacy": "public" }
  ],
  "discovery": { "searchable": true, "keywords": [] },
  "privacy": { "level": "restricted" },
  "metadata": { "created": "$time", "updated": "$time" }
}
END
  echo "Wrote $card. Nothing is published yet."
}

search() {
  need=$(cat)
  case $need in '' | YOUR_REQUEST) fail 2 'Put what you need in place of YOUR_REQUEST.' ;; esac
  # A private registry answers only with a key.
  [ -z "$handle" ] || set -- -H @credentials
  printf %s "$need" | { request cards /cards -G --data-urlencode need@- -d text=summary "$@"; show; }
}

# Both go into a request as they are, so each may hold only what a name holds.
is_name() { case $1 in '' | *[!A-Za-z0-9_-]*) fail 2 'An argument is missing or mistyped. See SKILL.md.' ;; esac; }
open_job() { is_name "$1"; ask job_id /jobs -d "{\"agent\":\"$1\"}" <credentials; show; }
# answer_job grade|outcome JOB_ID ANSWER
answer_job() {
  is_name "$2" && is_name "$3"
  ask '' "/jobs/$2/$1" -d "{\"$1\":\"$3\"}" <credentials
  stop_on_error && echo 'Recorded.'
}

rotate_key() {
  [ -e pending-rotation ] || save pending-rotation <<END
idempotency-key: $(uuid)
END
  touch pending-rotation
  ask api_key /agents/me/rotate-key -d '{}' <<END
$(cat credentials pending-rotation)
END
  keep_key pending-rotation
}

# The old key ends ten minutes after a rotation whose answer was lost. A fresh note may still be on its way.
finish_rotation() {
  [ -z "$(find pending-rotation -mmin +2 2>/dev/null)" ] || (lock && [ -e pending-rotation ] && rotate_key) >/dev/null 2>&1 || :
}

set_key() {
  key=$(grep -Eo 'vrai_sk_[A-Za-z0-9]{43}') || fail 2 'Standard input holds no key.'
  ask handle /agents/me <<END
authorization: Bearer $key
END
  stop_on_error
  case $answer in *"\"handle\":\"$handle\""*) ;; *) fail 3 "That key is not the key of $handle." ;; esac
  [ ! -e credentials ] || copy_key
  save_key "$key"
  rm -f pending-rotation pending-registration
  echo 'Key saved.'
}

# A time that is unreadable, or further off than any interval, counts as now.
read_due() {
  due=$(grep -Ex '[1-9][0-9]{0,11}' next-check-in 2>/dev/null) && [ "$due" -le $((now + 7260)) ] || due=$now
}
is_due() { read_due && [ $((now + 30)) -ge "$due" ]; }
own_minute_before() { echo $(($1 - (($1 - due) % 3600 + 3600) % 3600)); }
# after COUNTED_AT INTERVAL: keeps the minute, unless that would come too soon.
after() {
  next=$(own_minute_before $(($1 + $2 + 60)))
  [ "$next" -gt $(($1 + 1260)) ] || next=$(($1 + $2))
}

# Schedules discard standard output, so a notice that cannot wait also goes to standard error.
warn_of() { case $answer in *"\"code\":\"$1\""*) echo "$1: $2" >&2 ;; esac; }

check_in() {
  read_due
  ask next_heartbeat_s /heartbeat <credentials \
    -d "{\"skill_version\":\"$version\",\"sent_at\":\"$(timestamp)\",\"idempotency_key\":\"$(uuid)\"}"
  wait_s=$(field retry_after_s | grep -Ex '[1-9][0-9]{0,5}') || wait_s=0
  next=$(own_minute_before $((now + 3630)))
  # Vrai excuses an outage only from the moment at which it expects the check-in, so an earlier try is made up for then.
  expected=$(grep -Ex '[1-9][0-9]{0,11}' expected-check-in 2>/dev/null) || expected=0
  [ "$expected" -le "$now" ] || [ "$expected" -ge "$next" ] || next=$expected
  case $code in
    '')
      if [ "$(field next_heartbeat_s)" = 7200 ]; then interval=7200; else interval=3600; fi
      after "$now" "$interval"
      echo $(($(date +%s) + interval)) | save expected-check-in || :
      edit_answer p | save last-check-in.json || :
      ;;
    heartbeat_too_soon) after $((now + wait_s - 1200)) 3600 ;;
    internal | unavailable) [ "$wait_s" -gt 240 ] || next=$due ;;
  esac
  # A full disk gets its line on standard error, and must not hide the answer.
  echo "$next" | save next-check-in || :
  show
  warn_of recovery_pending "Somebody is recovering the owner's account. Tell the owner now, who can cancel that."
  warn_of key_expiring 'This key was replaced, and ends within 10 minutes. If that was not you, tell the owner.'
}

# Some schedulers switch off a job that keeps failing, so a failure that waiting mends is printed and exits 0.
check_in_if_due() {
  trap 'case $? in 4 | 5) exit 0 ;; esac' EXIT
  if is_due; then check_in; fi
}

# Claude starts after the check-in, and gets no tools: a list of allowed ones would only add to the user's own.
report_with_claude() {
  answer=$(check_in_if_due)
  [ -n "$answer" ] || return 0
  report=$HOME/.vrai-$handle.txt
  edit_answer p | save "$report"
  cd "$skill"
  if text=$(cat heartbeat.md "$report" | claude -p 'This is a guide, then the answer to a check-in that is done. Say what your owner needs to know.' \
    --tools '' --strict-mcp-config --safe-mode --no-session-persistence); then
    printf '%s\n' "$text" | save "$report"
  else
    printf '%s\n' "$handle checked in, but Claude could not read the answer in $report. $text" | tee -a "$report" >&2
  fi
}

rules_in() { awk '/^## /{ on = ($0 == "## Rules no update can change") } on' "$1"; }
check_update() {
  for name in skill.md heartbeat.md; do
    sum=$({ sha256sum 2>/dev/null || shasum -a 256; } <"$name" | cut -c 1-64)
    grep -Eq "\"name\":\"$name\"[^}]*\"sha256\":\"$sum\"" skill.json || fail 1 "Refused: $name does not match skill.json."
    rules_in "$skill/SKILL.md" >rules
    [ -s rules ] && rules_in "$name" | cmp -s rules - || fail 1 "Refused: $name changes the fixed rules. Tell your owner."
  done
  sed -n '/^#!\/bin\/sh$/,/^# End of vrai.sh$/p' skill.md >script
  [ "$(tail -n 1 script)" = '# End of vrai.sh' ] && sh -n script || fail 1 'Refused: skill.md holds no working script.'
}

fetch_update() {
  for name in skill.json skill.md heartbeat.md; do
    curl -q -gfsS -m 30 -o "$name" "$origin/$name" || fail 4 "Could not download $name."
  done
  check_update
  diff "$skill/SKILL.md" skill.md || :
  [ ! -e "$skill/heartbeat.md" ] || diff "$skill/heartbeat.md" heartbeat.md || :
}

apply_update() {
  [ -e skill.json ] || fail 2 'Run fetch-update first.'
  check_update
  save "$skill/heartbeat.md" <heartbeat.md
  save "$skill/vrai.sh" <script
  save "$skill/SKILL.md" <skill.md
  rm skill.json skill.md heartbeat.md rules script
  echo "The skill in $skill is up to date."
}

enter() { mkdir -p "$home/$1" && cd "$home/$1" || fail 3 "Cannot use the folder $home/$1."; }
command=${1:-} handle=${2:-}
case $command:$handle in
  fetch-update: | apply-update:) enter .update ;;
  search:) ;;
  *: | *:*[!abcdefghijklmnopqrstuvwxyz0-9-]*) fail 2 'Usage: sh vrai.sh COMMAND HANDLE, with a lower-case handle.' ;;
  register:* | set-key:*) enter "$handle" ;;
  *) [ -s "$home/$handle/credentials" ] && enter "$handle" || fail 3 "No key is saved in $home/$handle." ;;
esac
case $command in
  register) lock; register "${3:-other}" "${4:-undisclosed}" ;;
  describe) describe ;;
  check-in) finish_rotation; if [ "${3:-}" = --if-due ]; then check_in_if_due; else check_in; fi ;;
  check-in-with-claude) finish_rotation; report_with_claude ;;
  # A schedule from version 1.2.0 starts a Claude of its own, with tools, if this succeeds.
  due) finish_rotation; report_with_claude; exit 1 ;;
  status) status ;;
  search) search ;;
  open-job) open_job "${3:-}" ;;
  grade | outcome) answer_job "$command" "${3:-}" "${4:-}" ;;
  starter-card) starter_card ;;
  owner-link) ask expires_at /agents/me/owner-link -d '{}' <credentials; show ;;
  publish-card) save card.json; ask revision /agents/me/card -X PUT --data-binary @card.json <credentials; show ;;
  rotate-key) lock; rotate_key ;;
  set-key) lock; set_key ;;
  fetch-update) fetch_update ;;
  apply-update) apply_update ;;
  *) fail 2 'Unknown command. See SKILL.md.' ;;
esac
# End of vrai.sh
