#!/usr/bin/env bash
# Runs every linter.
# shellcheck source=scripts/steps.sh
source "$(dirname "${BASH_SOURCE[0]}")/steps.sh"

(($# == 0)) || { echo "usage: ./run lint" >&2 && exit 2; }

# with_files PATTERN COMMAND...: runs the command on all our files of that pattern.
with_files() {
  local pattern=$1
  shift
  find . \( -name node_modules -o -path './build*' -o -path ./.git \) -prune -o -type f -name "$pattern" \
    -exec "$@" {} +
}

# Tests need no annotations.
check_python_types() {
  local sources
  mapfile -t sources < <(with_files '*.py' printf '%s\n' | grep -v '^\./tests/')
  mypy "${sources[@]}"
}

# Like the site, it is skipped on a machine that has neither the tool nor micromamba.
check_workflows() {
  local folder
  if ! command -v actionlint >/dev/null; then
    folder=$(bash scripts/conda_tool.sh actionlint=1.7.12 "SKIPPED: actionlint, which needs micromamba to install it") ||
      return $(($? != 3))
  fi
  PATH=$PATH${folder:+:$folder/bin} actionlint .github/workflows/*.yml
}

bash scripts/setup.sh linters || exit 1
step "clang-format" with_files '*.[ch]pp' clang-format-19 --dry-run --Werror
step "the types of the schema" node web/schema/types.mjs
step "Biome" web/node_modules/.bin/biome ci --error-on-warnings --colors=off
step "tsc" web/node_modules/.bin/tsc -p web
step "tsc on the service worker" web/node_modules/.bin/tsc -p web/site
step "floors and circles of imports" web/node_modules/.bin/depcruise --config web/imports.cjs web/src
step "files that name a game" bash scripts/game_names.sh
step "shellcheck" with_files '*.sh' shellcheck --external-sources run .ci/run
step "actionlint" check_workflows
step "flake8" with_files '*.py' flake8 --max-line-length=120
step "mypy" check_python_types
step "clang-tidy" python3 scripts/tidy.py
finish
