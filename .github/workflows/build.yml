name: Test and build

on:
  push:
    branches: [main]
  pull_request:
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
        os: [ubuntu-24.04, windows-latest, macos-latest] # an older Linux builds for more systems
        python: ["3.11", "3.15"] # the oldest and the newest, as in run.py
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last is the default. .ci/run also wants the newest.
          python-version: |
            3.15
            ${{ matrix.python }}

      - name: Test, check, build and play
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test --all
      - name: Build
        if: runner.os != 'Linux' && !cancelled()
        run: python run.py build
      - name: Try the app
        if: runner.os == 'macOS'
        env:
          RENZOKU_PROGRAM: "'${{ github.workspace }}/dist/Renzoku.app/Contents/MacOS/Renzoku'"
        run: python run.py test --all tests/test_program.py
      - name: Try the executable
        if: runner.os == 'Windows'
        env:
          RENZOKU_PROGRAM: "'${{ github.workspace }}/dist/Renzoku.exe'"
        run: python run.py test --all tests/test_program.py

      - name: Pack # an artifact alone would lose permissions and links
        env:
          PROGRAM: Renzoku${{ runner.os == 'macOS' && '.app' || runner.os == 'Windows' && '.exe' || '' }}
        run: tar -czf Renzoku.tar.gz -C dist "$PROGRAM" LICENCES.txt
      - uses: actions/upload-artifact@v6
        with:
          name: Renzoku-${{ runner.os }}-python${{ matrix.python }}
          path: Renzoku.tar.gz
