# The quick tests, on each system and on the oldest and newest Python that the app supports.
# Linted with actionlint, but untested on GitHub. They have never been run on Windows or macOS.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      # Windows would read the tests' own files in another encoding.
      PYTHONUTF8: "1"
    steps:
      # The tests compare some files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test -m "not browser" --numprocesses auto
