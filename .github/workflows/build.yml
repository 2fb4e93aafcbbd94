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
    # The oldest at hand, since the program needs the C library that it was built with, or a later one.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install --profile minimal --target x86_64-pc-windows-gnu 1.95.0
      - run: scripts/package
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes archives/*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install --profile minimal --target wasm32-unknown-unknown 1.95.0
      - uses: actions/configure-pages@v5
        id: pages
      - run: scripts/web release
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
