# Puts the game at https://OWNER.github.io/REPOSITORY/. Once, in Settings → Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # Until then, a push publishes nothing, and does not fail.
  check:
    runs-on: ubuntu-latest
    outputs:
      switched-on: ${{ steps.pages.outputs.switched-on }}
    steps:
      - id: pages
        run: echo "switched-on=$(gh api "repos/$GITHUB_REPOSITORY" --jq .has_pages)" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: check
    if: needs.check.outputs.switched-on != 'false' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: ./play site "$RUNNER_TEMP/site" $SITE_OPTIONS
        env:
          SITE_OPTIONS: ${{ vars.SITE_OPTIONS }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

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
        uses: actions/deploy-pages@v4
