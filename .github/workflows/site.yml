# Publishes the site of a tag. `build.yml` starts it once that tag has passed the tests.
name: site

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The tag to publish, such as v1.2.3
        required: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  site:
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
        with:
          ref: refs/tags/${{ inputs.tag }}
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
