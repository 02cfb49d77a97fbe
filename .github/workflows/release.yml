# Builds a wheel and a plain archive for each platform, and keeps them as artifacts of the run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # So that the program needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          # The runner has the archives for static linking, and a static program needs no old glibc.
          container: "off"
          args: --release --locked --out dist
      - name: Install it, and use it
        run: |
          python -m pip install --no-index --find-links dist monomino
          python -m monomino verify
          if [ "$RUNNER_OS" = Linux ] && ldd "$(command -v monomino)"; then exit 1; fi
          monomino check -p 19235 -t 10 docs/examples/solution.cpp
      - name: Pack the same binary as an archive
        run: |
          name=monomino-$TARGET
          mkdir -p archives "$name"
          python -m zipfile -e dist/*.whl wheel
          cp wheel/*.data/scripts/monomino* README.md LICENSE "$name"
          chmod +x "$name"/monomino*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile -c "archives/$name.zip" "$name"
          else
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*.whl
            archives/*
          if-no-files-found: error
