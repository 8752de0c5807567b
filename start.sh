#!/usr/bin/env bash
# Sets up whatever is missing or stale, then runs Tapproof. It needs only Node. See docs/cli.md.
set -eu

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

# The repository is where this file really is. Older macOS has no `readlink -f`.
self=$0
while [ -L "$self" ]; do
  target=$(readlink "$self")
  case $target in
    /*) self=$target ;;
    *) self=$(dirname "$self")/$target ;;
  esac
done
root=$(CDPATH='' cd -P -- "$(dirname "$self")" && pwd)

get_node="  Get it from https://nodejs.org, then run this again."
command -v node >/dev/null || fail "Tapproof needs Node.js 20.19 or later, and there is no node on the PATH." "$get_node"
version=$(node --version)
case $version in
  v?.* | v1?.* | v20.?.* | v20.1[0-8].*) fail "Tapproof needs Node.js 20.19 or later, and this is $version." "$get_node" ;;
esac

# Standard input and output belong to the command.
set_up() {
  node "$root/scripts/set-up.mjs" "$@" </dev/null >&2 || exit 2
}

[ $# -gt 0 ] || set -- serve

browser=browser
web=''
for argument in "$@"; do
  case $argument in -h | --help | -V | --version | --phone) browser='' ;; esac
  case $argument in --html | --html=*) web=web ;; esac
done

case ${1-} in
  test)
    shift
    if [ "${1-}" = unit ]; then
      shift
      # These packages need no browser, database or build.
      set -- packages/{api,cases,engine,messages,models,protocol,results}/test/ "$@"
      set_up packages
    else
      set_up "$browser" web
    fi
    cd "$root"
    exec node node_modules/vitest/vitest.mjs run "$@"
    ;;
  dev)
    shift
    set_up "$browser" web
    exec node "$root/scripts/dev.mjs" "$@"
    ;;
  example)
    shift
    set_up "$browser" "$web"
    exec node "$root/scripts/run-ts.mjs" "$root/examples/src/main.ts" "$@"
    ;;
  bench)
    shift
    name=main
    case ${1--} in
      -*) ;;
      *) name=$1 && shift ;;
    esac
    if [ ! -f "$root/bench/src/$name.ts" ]; then
      fail "There is no benchmark called \"$name\". These are in bench/src:" \
        "$(for file in "$root"/bench/src/*.ts; do echo "  $(basename "$file" .ts)"; done)"
    fi
    case $name in web*) web=web ;; esac
    set_up "$browser" "$web"
    exec node "$root/scripts/run-ts.mjs" "$root/bench/src/$name.ts" "$@"
    ;;
  release)
    shift
    set_up "$browser" web
    exec node "$root/scripts/run-ts.mjs" "$root/releases/src/write.ts" "$@"
    ;;
  apk)
    case "$*" in
      apk) tasks=(apk) ;;
      "apk --check") tasks=(--continue apk check) ;;
      *) fail "Usage: ./start.sh apk [--check]" "  --check also runs the portal's tests, linter and API check." ;;
    esac
    "$root/android-portal/gradle.sh" "${tasks[@]}" </dev/null >&2
    echo "$root/android-portal/build/tapproof-portal.apk"
    exit
    ;;
  serve | explore) set_up "$browser" web ;;
  run | device | doctor) set_up "$browser" "$web" ;;
  *) set_up "$web" ;;
esac
exec node "$root/dist/tapproof.js" "$@"
