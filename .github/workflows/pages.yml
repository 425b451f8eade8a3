# Tests the site and publishes it. In the repository's settings, set Pages' source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment under way is never cut off.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Keep the tools that the Makefile installs
        uses: actions/cache@v5
        with:
          path: ~/.cache/slidelab
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/install-tools.sh', 'Cargo.lock', 'python/requirements-dev.txt') }}
      - run: make lint
      # This builds dist/, and runs the browser tests on that very folder.
      - run: make test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
