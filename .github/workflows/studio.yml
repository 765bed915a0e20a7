# Publishes the studio as the repository's web page, and the live board beside it.
# Once, under Settings, Pages, choose "GitHub Actions" as the source.
name: Studio

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  make:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install .
      - run: mubc studio --no-open -o site/index.html
      - run: mubc glyph board --no-open -o site/glyphmachine.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
