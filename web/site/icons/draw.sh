#!/usr/bin/env bash
# Draws the home screen's icons from src/app/icon.svg, with Debian's librsvg2-bin. They are committed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# An iPad wants no transparency, and Android may cut away all but a circle of four fifths.
for size in 180 192 512; do
  margin=$((size / 8))
  rsvg-convert --background-color '#f4ebd3' --page-width $size --page-height $size --left $margin --top $margin \
    --width $((size - 2 * margin)) --output "icon-$size.png" ../../src/app/icon.svg
done
