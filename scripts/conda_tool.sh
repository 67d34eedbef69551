#!/usr/bin/env bash
# conda_tool.sh PACKAGE=VERSION ADVICE: prints the folder of a tool that Debian lacks, installed from conda-forge.
# If that needs micromamba and there is none, it gives the advice and ends with the status 3.
set -euo pipefail

folder=${XDG_CACHE_HOME:-$HOME/.cache}/vedette/${1/=/-}
if [[ ! -e $folder/installed ]]; then
  command -v micromamba >/dev/null || { echo "$2" >&2 && exit 3; }
  echo "Installing $1 from conda-forge in $folder" >&2
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$1" >&2 || exit 1
  touch "$folder/installed"
fi
echo "$folder"
