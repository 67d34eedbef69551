# When a release is published: puts the site on GitHub Pages, and attaches the one file and the packages to the release.
# Run by hand, it does the first alone. docs/hosting-the-site.md has the settings that it needs.
name: Publish

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

jobs:
  site:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./run site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - uses: actions/upload-artifact@v4
        with:
          name: release-file
          path: build/vedette.html
          if-no-files-found: error

  pages:
    needs: site
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  # A package depends on the libraries of the system that built it.
  package:
    if: github.event_name == 'release'
    strategy:
      matrix:
        include:
          - { image: "debian:12", system: debian-12 }
          - { image: "debian:13", system: debian-13 }
          - { image: "ubuntu:24.04", system: ubuntu-24.04 }
    runs-on: ubuntu-24.04
    container: ${{ matrix.image }}
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ./run deb
      - name: Name the package after its system
        env:
          SYSTEM: ${{ matrix.system }}
        run: for deb in build/vedette_*.deb; do mv "$deb" "${deb%.deb}_$SYSTEM.deb"; done
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: build/vedette_*.deb
          if-no-files-found: error

  attach:
    needs: [site, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          path: files
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" files/* --clobber
