#!/usr/bin/env bash
# Fails if more than six source files name a game outside that game's folders. Tests, scenarios and the manual may.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

names=()
folders=()
for folder in src/games/*/; do
  game=$(basename "$folder")
  names+=(-e "$game")
  folders+=(-o -path "./src/games/$game" -o -path "./web/src/games/$game")
done
mapfile -t naming < <(find . \( -name node_modules -o -name __pycache__ -o -name '*.egg-info' -o -name '*.md' \
  -o -path './.git' -o -path './build*' -o -path ./docs -o -path ./scenarios -o -path ./tests "${folders[@]}" \) -prune \
  -o -type f -exec grep -Iil "${names[@]}" {} +)
printf '%s\n' "${naming[@]}"
((${#naming[@]} <= 6)) || { echo "${#naming[@]} files name a game, and only its lists and the help may." && exit 1; }
