#!/bin/sh
# Installs the programs that tests drive, where this user may. Tests skip loudly without them.
missing=""
[ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || command -v google-chrome >/dev/null ||
    missing="$missing chromium"
command -v pdftoppm >/dev/null || missing="$missing poppler-utils"
ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || command -v initdb >/dev/null ||
    missing="$missing postgresql"
for program in caddy curl jq; do
    command -v $program >/dev/null || missing="$missing $program"
done

if [ -n "$missing" ] && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Installing$missing"
    # shellcheck disable=SC2086
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
elif [ -n "$missing" ]; then
    echo "Not found:$missing. Install them with your package manager to run every test."
fi

# Only to read compose.yaml, which needs no Docker engine.
if ! docker compose version >/dev/null 2>&1 && [ ! -x .venv/tools/bin/docker-compose ]; then
    micromamba create -q -y -p "$PWD/.venv/tools" -c conda-forge docker-compose ||
        echo "Not found: docker compose. Install it to run the deployment tests."
fi

if command -v npm >/dev/null; then
    make --no-print-directory node_modules/.package-lock.json
fi
