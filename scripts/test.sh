#!/usr/bin/env bash
# test.sh [--full] [ROOM [WORD]]: every test, or one room's, or those of them with WORD in their name.
# shellcheck source=scripts/steps.sh
source "$(dirname "${BASH_SOURCE[0]}")/steps.sh"

words=()
for word in "$@"; do
  if [[ $word == --full ]]; then export VEDETTE_FULL=1; else words+=("$word"); fi
done
room=${words[0]:-}
word=${words[1]:-}

# rooms_with PATTERN: the folders of tests/, and of tests/games/, that have such a file at any depth.
rooms_with() {
  find tests -mindepth 2 -regextype posix-extended -regex ".*($1)" | sed -E 's#^tests/(games/)?([^/]+)/.*#\2#' | sort -u
}
mapfile -t node_rooms < <(rooms_with '\.test\.(ts|mjs)')
mapfile -t ctest_rooms < <(rooms_with '_test\.(cpp|py)|\.cases')

if ((${#words[@]} > 2)) || [[ -n $room && " ${ctest_rooms[*]} ${node_rooms[*]} " != *" $room "* ]]; then
  echo "usage: ./run test [--full] [ROOM [WORD]]" >&2
  echo "The rooms are: ${ctest_rooms[*]} ${node_rooms[*]}" | fold -s -w 100 >&2
  exit 2
fi

# One more than the cores, since the server's tests spend some of their time waiting.
run_ctest() {
  ctest --test-dir build --parallel $((cores + 1)) --output-on-failure --no-tests=error --no-label-summary "$@"
}

ctest_step() {
  local name=$1 report=build/Testing/Temporary/LastTest.log
  shift
  step "$name" "$@"
}

# WORD picks whole programs and scripts if any has it in its name, and otherwise GoogleTest's cases.
run_ctest_room() {
  local of_room=(--label-regex "^$room\$")
  if [[ -z $word ]]; then
    run_ctest "${of_room[@]}"
  elif [[ $(ctest --test-dir build --show-only "${of_room[@]}" -R "$word") != *"Total Tests: 0"* ]]; then
    run_ctest "${of_room[@]}" -R "$word"
  else
    GTEST_FILTER="*$word*" run_ctest "${of_room[@]}" --label-regex '^GoogleTest$' || return
    [[ $(count_tests "$report") != "0 0" ]] || { echo "No test of $room has $word in its name." && return 1; }
  fi
}

# Builds the site, once, for the rooms that use it. With no Emscripten to be had they are skipped, except by .ci/run.
site_status=
site_is_built() {
  if [[ -z $site_status ]]; then
    step "build of the site" build_site
    site_status=$?
    ! grep -q '^SKIPPED: ' "$output" || site_status=3
  fi
  return "$site_status"
}

build_site() {
  bash scripts/site.sh && return
  (($? == 3)) && [[ -z ${VEDETTE_NEEDS_SITE:-} ]] || return 1
  echo "SKIPPED: the tests of the site, which need micromamba or Emscripten's em++ on the PATH"
}

# node_step NAME ROOM [WORD]
node_step() {
  [[ " wasm site other_browsers " != *" $2 "* ]] || site_is_built || return
  [[ $2 != other_browsers ]] || step "installation of Firefox and WebKitGTK" bash scripts/setup.sh other_browsers || return
  step "$1" node web/test.mjs "--$2" "${@:3}"
}

test_room() {
  if [[ " ${ctest_rooms[*]} " == *" $room "* ]]; then
    build build "room_$room" || exit 1
    ctest_step "$room" run_ctest_room
  fi
  if [[ " ${node_rooms[*]} " == *" $room "* ]]; then
    [[ $room == web ]] || build build vedette || exit 1
    node_step "$room" "$room" ${word:+"$word"}
  fi
}

test_everything() {
  step "web tests" node web/test.mjs
  step "build" build build all || return
  ctest_step "C++, command and Python tests" run_ctest
  for room in "${node_rooms[@]}"; do
    [[ $room == web || $room == other_browsers && -z ${VEDETTE_FULL:-} ]] || node_step "$room tests" "$room"
  done
  [[ -z ${VEDETTE_FULL:-} ]] || step "packages of a fresh clone" python3 tests/install/from_clone.py
}

if [[ ${room:-browser} =~ ^(browser|site)$ ]]; then purpose=browser; else purpose=tests; fi
bash scripts/setup.sh "$purpose" || exit 1
if [[ -n $room ]]; then test_room; else test_everything; fi
finish
