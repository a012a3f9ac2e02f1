#!/bin/sh
# Takes a backup of the Compose deployment into a folder, and rehearses restoring it.
set -eu
umask 077
mkdir -p "${1:?Give the folder for backups.}"
folder=$(cd "$1" && pwd)
name=ombuds-$(date +%F-%H%M).db
cd "$(dirname "$0")/.."

in_app() { docker compose exec -T app1 sh -ec "$1"; }

trap 'in_app "rm -f outgoing.db"' EXIT
in_app "rm -f outgoing.db; ombuds backup outgoing.db >/dev/null"
in_app "cat outgoing.db" >"$folder/$name.partial"
mv "$folder/$name.partial" "$folder/$name"
# Merged, so that a server that was set up afresh cannot shorten the list.
in_app "touch revocations.log; cat revocations.log; echo" >>"$folder/revocations.log"
sort -u -o "$folder/revocations.log" "$folder/revocations.log"
echo "Wrote $folder/$name"
in_app "ombuds doctor --backup outgoing.db"
