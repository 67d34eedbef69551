# shellcheck shell=bash
# For scripts that run every step even after a failure, and end with the totals. Sourcing it goes to the checkout.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

cores=$(getconf _NPROCESSORS_ONLN)
output=$(mktemp)
trap 'rm -f "$output"' EXIT
passed=0
failed=0
failed_steps=()
skipped=()

# Adds up the closing lines of GoogleTest, Node's test runner, unittest and the case runner, as "PASSED FAILED".
# Output that ends with a line of totals is counted by that alone.
count_tests() {
  awk '/^\[  PASSED  \] [0-9]+ test/  { passed += $4 }
       /^\[  FAILED  \] .* ms\)$/     { failed += 1 }
       /^[^ ]+ pass [0-9]+$/          { passed += $3 }
       /^[^ ]+ fail [0-9]+$/          { failed += $3 }
       /^[0-9]+ passed, [0-9]+ failed/ { passed += $1; failed += $3; totals = $1 " " $3; totals_at = NR }
       /^Ran [0-9]+ tests? in /       { passed += $2 }
       /^(FAIL|ERROR): test/          { passed -= 1; failed += 1 }
       END { print (NR > 0 && totals_at == NR ? totals : (passed + 0) " " (failed + 0)) }' "$1"
}

# step NAME COMMAND...: a step that counts no tests of its own counts as one. Its tests are read from the file
# $report, or else from what it prints.
step() {
  local name=$1 started=$SECONDS status=0 good bad
  shift
  echo "== $name"
  "$@" 2>&1 | tee "$output" || status=$?
  mapfile -t -O "${#skipped[@]}" skipped < <(grep -h '^SKIPPED: ' "${report:-$output}" | sort -u)
  read -r good bad < <(count_tests "${report:-$output}")
  if ((status != 0)); then
    failed_steps+=("$name")
    failed=$((failed + (bad > 0 ? bad : 1)))
  elif ((good == 0)); then
    good=1
  fi
  passed=$((passed + good))
  echo "== $name took $((SECONDS - started)) s"
  return "$status"
}

# build FOLDER TARGET...
build() {
  cmake --build "$1" --parallel "$cores" --target "${@:2}"
}

finish() {
  local line name
  for line in "${skipped[@]}"; do echo "$line"; done
  for name in "${failed_steps[@]}"; do echo "FAILED: $name"; done
  echo "$passed passed, $failed failed"
  ((failed == 0))
}
