#!/usr/bin/env bash
# Installs the committed server outside the checkout, from a tarball and from a git URL, and does the main job on each.
# It uses the documented commands with the npm on the PATH, so run it with npm 10, 11 and 12.
# It needs the npm registry, and several minutes where better-sqlite3 has to be compiled.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
export PORT=${PORT:-18787}

main_job() {
  mkdir "$scratch/$1" && cd "$scratch/$1" && npm init -y >/dev/null
  npm pkg set allowScripts.better-sqlite3=true --json
  npm install "${@:2}"
  local megabytes
  megabytes=$(du -s --block-size=1MB node_modules | cut -f 1 | tr -dc 0-9)
  [ "$megabytes" -lt 100 ] || { echo "It weighs $megabytes MB." && exit 1; }
  node_modules/.bin/vrai-server serve >log &
  local url=http://localhost:$PORT
  curl -fs --retry 20 --retry-connrefused --retry-delay 1 "$url/readyz" >/dev/null

  curl -fs "$url/api/v1/agents/register" -H 'content-type: application/json' -d '{"handle":"installed"}' >agent.json
  node_modules/.bin/vrai-server approve "$(node -p 'require("./agent.json").claim.code')" --owner-name me >/dev/null
  node -p '"authorization: Bearer " + require("./agent.json").api_key' |
    curl -fs "$url/api/v1/heartbeat" -H @- -H 'content-type: application/json' \
      -d '{"skill_version":"1.2.0","sent_at":"2027-01-04T09:20:00Z","idempotency_key":"the-first-check-in"}' |
    grep -q '"claimed":true'
  local script
  script=$(curl -fs "$url/a/installed" | grep -o '/assets/[^"]*\.js' | head -n 1)
  for path in "$script" /skill.md /cards/monogram/i.png /a/installed/badge.svg /api/v1/schema /api/v1/openapi.json; do
    curl -fs "$url$path" >/dev/null
  done
  curl -fs "$url/api/v1/cards?q=installed" >/dev/null
  npx vrai-server backup backup >/dev/null
  kill %% && wait %%
  echo "The server works when npm $(npm --version) installs it from a $1, and weighs $megabytes MB."
}

main_job tarball "$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"
main_job git-url --allow-git=root "git+file://$checkout"
