# shellcheck shell=bash
# What the checks of real processes share. Each works in a folder that is deleted at its end.
set -euo pipefail
# shellcheck disable=SC2034 # The checks use it.
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
  [[ $1 == *"$2"* ]] || { printf 'Expected "%s" in:\n%s\n' "$2" "$1" >&2 && exit 1; }
}

# Prints all that a command says, and its exit code if it fails.
said_by() {
  "$@" 2>&1 || echo "exit $?"
}

# Prints a page's code blocks in one language.
code_in() {
  local fence='```'
  sed -n "/^$fence$2/,/^$fence\$/{/^$fence/!p}" "$1"
}
