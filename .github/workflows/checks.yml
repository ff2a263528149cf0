name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Lint, types and tests, less those that need the private reference data
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Debian's browsers. Ubuntu's are snaps.
    container:
      image: node:22-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - run: .ci/run --without-data

  build:
    name: Build on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npm run zip
      - run: npm run test:install
