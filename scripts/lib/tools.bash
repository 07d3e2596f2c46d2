# Finds the checking tools that Debian 12 lacks. What has to be fetched goes in the target folder.
# shellcheck shell=bash

tools=${CARGO_TARGET_DIR:-$PWD/target}/tools

# Sets `compose` to the command for Docker Compose 2 or later. It needs no Docker engine.
find_compose() {
    compose=(docker compose)
    is_compose && return
    compose=(docker-compose)
    is_compose && return
    compose=("$tools/compose/bin/docker-compose")
    is_compose && return
    command -v micromamba >/dev/null || return 1
    echo "Installing Docker Compose from conda-forge into $tools."
    micromamba create --quiet --yes --prefix "$tools/compose" --channel conda-forge docker-compose
    is_compose
}

is_compose() {
    local version
    version=$("${compose[@]}" version --short 2>/dev/null) && [[ $version != 1.* ]]
}

# Sets `linter` to the command for dockerfile-utils.
find_linter() {
    linter=$tools/linter/node_modules/.bin/dockerfile-utils
    [[ -x $linter ]] && return
    command -v npm >/dev/null || return 1
    echo "Installing dockerfile-utils with npm into $tools."
    npm install --silent --ignore-scripts --prefix "$tools/linter" dockerfile-utils@0.16.3
}

# A check whose tool cannot be had fails in CI, and is reported elsewhere.
not_run() {
    echo "NOT RUN: $*" >&2
    [[ -z ${CI:-} ]]
}
