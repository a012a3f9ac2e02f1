#!/bin/sh
# Replaces what the Compose deployment holds with a backup, and starts it.
set -eu
[ $# = 3 ] || { echo "Give the backup, the server key and revocations.log." >&2 && exit 2; }
exec 3<"$1" 4<"$2" 5<"$3"
cd "$(dirname "$0")/.."

in_app() { docker compose run --rm -T app1 sh -ec "umask 077; $1"; }

docker compose build
docker compose stop app1 app2
in_app "cat >incoming.db" <&3
in_app "cat >incoming.key" <&4
in_app "{ echo; cat; } >>revocations.log" <&5
# The present key gives way only once the restore has worked.
in_app "trap 'rm -f incoming.db' EXIT
    OMBUDS_KEY_FILE=incoming.key ombuds restore incoming.db --replace || { rm incoming.key; exit 1; }
    mv incoming.key server.key"
docker compose up --detach --wait
