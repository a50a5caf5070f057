name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - name: Install what the Makefile needs to start
        run: apt-get update -qq && apt-get install -y -qq make
      - uses: actions/checkout@v6
      - run: make lint
      - run: make test
      - run: make dist

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - run: make demo
      - run: make test
      - run: sudo make install
