name: Test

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
  desktop:
    name: Host suite in desktop VS Code
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    env:
      ARCADE_EDITOR: desktop
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm test -- host --no-skips
        shell: bash

  gate:
    name: The gate in code-server
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      ARCADE_EDITOR: code-server
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # The tests install what they need. Those that need outside data skip here.
      - run: npm test
      - uses: actions/upload-artifact@v4
        with:
          name: arcade.vsix
          path: arcade.vsix
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: .cache/screenshots
          include-hidden-files: true
