#!/usr/bin/env bash
# site.sh [engine]: builds the engine for a browser in build/wasm, and then build/site and build/vedette.html.
# It ends with the status 3 if it has no way to get Emscripten.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

[[ $* == "" || $* == engine ]] || { echo "usage: ./run site" >&2 && exit 2; }

emscripten=emscripten=4.0.9
# conda-forge's Emscripten comes with a Binaryen that is too old for it.
binaryen=binaryen=121
advice="The site needs Emscripten. Install micromamba (https://mamba.readthedocs.io), and ./run site will fetch it;"
advice+=" or install Emscripten ${emscripten#*=} with emsdk (https://emscripten.org), and put its em++ on the PATH."

# The first number that a program prints about itself, or 0.
release_of() {
  if [[ $("$@" 2>/dev/null) =~ [0-9]+ ]]; then echo "${BASH_REMATCH[0]}"; else echo 0; fi
}

if (($(release_of em++ -dumpversion) >= 4)); then
  bin=$(dirname "$(command -v em++)")
else
  bin=$(bash scripts/conda_tool.sh "$emscripten" "$advice")/bin
  # Last, since that folder has a Node, a Python and a compiler too.
  PATH=$PATH:$bin
fi
if (($(release_of "$("$bin/em-config" BINARYEN_ROOT)/bin/wasm-opt" --version) < ${binaryen#*=})); then
  EM_BINARYEN_ROOT=$(bash scripts/conda_tool.sh "$binaryen" "$advice")
  export EM_BINARYEN_ROOT
fi

bash scripts/setup.sh site >&2
if [[ ! -f build/wasm/build.ninja ]] && ! "$bin/emcmake" cmake --preset wasm --log-level=WARNING >/dev/null; then
  echo "CMake could not configure the engine. If this folder was moved, delete build/ and run this again." >&2
  exit 1
fi
cmake --build build/wasm --target engine --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
[[ $* == engine ]] || node web/site.mjs
