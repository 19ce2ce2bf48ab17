name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Node ${{ matrix.node }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15]
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm

      - name: Install npm 12, which runs no install script unasked
        if: matrix.node == 24
        run: npm install --global npm@12

      # Ubuntu's bubblewrap has no overlays, and AppArmor keeps any other from making a user namespace.
      - name: Install the tools that the tests need, on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes jq tmux
          "$CONDA/bin/conda" create --yes --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge 'bubblewrap>=0.11' uv
          sudo install "$RUNNER_TEMP/tools/bin/uv" /usr/local/bin/
          sudo ln -s "$RUNNER_TEMP/tools/bin/bwrap" /usr/local/bin/
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the tools that the tests need, on macOS
        if: runner.os == 'macOS'
        run: brew install tmux uv

      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:package
      - run: npm run test:browser
        if: runner.os == 'Linux'
