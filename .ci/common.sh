# shellcheck shell=bash
# What the scripts here share. They source it.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${XDG_CACHE_HOME:-$HOME/.cache}/monomino-ci

# skipped WHAT: says so, unless ../shared is present, where nothing may be skipped.
skipped() {
    [ ! -d ../shared ] || { echo "error: cannot run $1" >&2; exit 1; }
    echo "skipped $1" >&2
}

# debian PACKAGE...: installs those that are missing, if this is Debian and we are root.
debian() {
    local package missing=()
    if [ "$EUID" != 0 ] || ! command -v apt-get >/dev/null; then return 0; fi
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    fi
}

# conda NAME ARGUMENT...: fills $tools/NAME from conda-forge. It fails without micromamba.
conda() {
    local prefix=$tools/$1
    shift
    [ ! -e "$prefix/.made" ] || return 0
    command -v micromamba >/dev/null || return 1
    rm -rf "$prefix"
    micromamba create -y -q -p "$prefix" -c conda-forge "$@" && touch "$prefix/.made"
}
