name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # The runner's own Chrome spares a download.
      - run: npm run "$SUITE"
        env:
          CHROMIUM: google-chrome
          SUITE: ${{ github.ref_type == 'tag' && 'test:long' || 'test' }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run package -- --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - name: Attach the zip and the manifest
        env:
          GH_TOKEN: ${{ github.token }}
          # A pre-release is never "latest", so Foundry does not offer it as an update.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: |
          files=(release/strikeworks.zip release/system.json)
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes --prerelease="$PRERELEASE"
          fi
