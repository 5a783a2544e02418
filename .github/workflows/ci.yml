name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100.1"

jobs:
  check:
    runs-on: ubuntu-22.04
    env:
      CARGO_TARGET_DIR: target
      # Ubuntu's own `chromium` is a snap, which the tests cannot start.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  page:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  archive:
    if: startsWith(github.ref, 'refs/tags/')
    needs: check
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, platform: linux-x86_64, binary: curling }
          - { os: macos-latest, platform: macos-arm64, binary: curling }
          - { os: windows-latest, platform: windows-x86_64, binary: curling.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/system-packages play
      - run: cargo build --release --locked
      - run: scripts/archive ${{ matrix.platform }} target/release/${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/dist

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
