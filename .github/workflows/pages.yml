name: Pages

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: google-chrome
      # A newer clippy would fail the run on lints that this one does not have.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v4
        with:
          # A test builds the last release from its commit.
          fetch-depth: 0
      - run: rustup toolchain install --profile default --target wasm32-unknown-unknown "$RUSTUP_TOOLCHAIN"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/nonet
            ~/.cargo/registry
          key: nonet-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: nonet-
      # The tests leave the release site that they ran against in dist/.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
