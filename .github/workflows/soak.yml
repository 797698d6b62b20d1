name: Soak

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  soak:
    name: The soak in code-server
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # The tests install what they need. Those that need outside data or conda skip here.
      - run: npm run soak
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: .cache/screenshots
          include-hidden-files: true
