name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on systems no older than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install system packages
        run: python packaging/system_packages.py
      - name: Build
        run: python packaging/dev.py build
      - name: Unpack the archive, play a fight and open the window
        run: python packaging/try_out.py executable
      - uses: actions/upload-artifact@v4
        with:
          name: tiltyard-${{ matrix.os }}
          path: dist/tiltyard-*
          if-no-files-found: error

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tiltyard-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes tiltyard-* SHA256SUMS
