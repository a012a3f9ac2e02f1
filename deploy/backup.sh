#!/bin/sh
# Takes a backup of the Compose deployment into a folder, and rehearses restoring it.
set -eu
umask 077
mkdir -p "${1:?Give the folder for backups.}"
folder=$(cd "$1" && pwd)
name=ombuds-$(date +%F-%H%M).db
cd "$(dirname "$0")/.."

in_app() { docker compose exec -T app1 sh -ec "$1"; }
copy_out() { in_app "$1" >"$2.partial" && mv "$2.partial" "$2"; }

trap 'in_app "rm -f outgoing.db"' EXIT
in_app "rm -f outgoing.db; ombuds backup outgoing.db >/dev/null"
copy_out "cat outgoing.db" "$folder/$name"
copy_out "touch revocations.log; cat revocations.log" "$folder/revocations.log"
echo "Wrote $folder/$name"
in_app "ombuds doctor --backup outgoing.db"
