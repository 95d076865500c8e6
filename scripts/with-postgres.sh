# shellcheck shell=bash
# Source this to get a throw-away PostgreSQL on loopback in TEST_DATABASE_URL. It is removed when the shell exits.

postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
postgres_dir=$(mktemp -d)
postgres_port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close() })')

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}
[ "$(id -u)" != 0 ] || chown postgres "$postgres_dir"

trap 'as_postgres "$postgres_bin/pg_ctl" -D "$postgres_dir/data" -m immediate stop >/dev/null; rm -rf "$postgres_dir"' EXIT
as_postgres "$postgres_bin/initdb" -A trust -U postgres -E UTF8 -D "$postgres_dir/data" >/dev/null
as_postgres "$postgres_bin/pg_ctl" -D "$postgres_dir/data" -l "$postgres_dir/log" \
  -o "-h 127.0.0.1 -p $postgres_port -k $postgres_dir" start >/dev/null

export TEST_DATABASE_URL="postgresql://postgres@127.0.0.1:$postgres_port/postgres"
