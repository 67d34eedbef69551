#!/usr/bin/env bash
# fuzz.sh SECONDS [TARGET...]: runs each of libFuzzer's targets, or those named, under both sanitizers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
seconds=${1:?usage: scripts/fuzz.sh SECONDS [TARGET...]}
shift
(($# > 0)) || mapfile -t targets < <(ls tests/fuzz/inputs)
targets+=("$@")

bash scripts/setup.sh sanitizers
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build build-fuzz --target fuzzer
for target in "${targets[@]}"; do
  corpus=build-fuzz/corpus/$target
  mkdir -p "$corpus"
  if [[ $target == rules ]]; then cp scenarios/rules/*.toml "$corpus"; fi
  # An input that finds a fault lands among the kept ones, where it is a test from then on.
  VEDETTE_FUZZ=$target build-fuzz/fuzzer -max_total_time="$seconds" -timeout=30 -max_len=16384 -verbosity=0 \
    -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix="tests/fuzz/inputs/$target/" \
    "$corpus" "tests/fuzz/inputs/$target"
done
