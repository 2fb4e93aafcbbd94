# Tests on the three systems. A tag such as v1.2.3 also publishes the archives and the site.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install --profile minimal 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test --config 'profile.dev.package."*".opt-level=0'
        shell: bash

  archives:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    # An old system, since the program needs the C library that it was built with, or a later one.
    container: buildpack-deps:jammy
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: 1.95.0
          targets: x86_64-pc-windows-gnu
      - uses: actions/configure-pages@v5
        id: pages
      # The desktop game makes its links from this address.
      - run: scripts/package
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: archives

  publish:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes archives/*
      # With no --ref it runs on the default branch, the only one that the Pages environment admits by default.
      - run: gh workflow run site.yml --field tag="$GITHUB_REF_NAME"
