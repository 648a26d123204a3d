name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  # Each goal starts from a bare image, which exposes any package that setup omits.
  build:
    strategy:
      fail-fast: false
      matrix:
        image: ["debian:12", "debian:13", "ubuntu:24.04"]
        compiler: [gcc, clang]
        goal: [all, install, deb]
    runs-on: ubuntu-latest
    container: ${{ matrix.image }}
    timeout-minutes: 20
    env:
      CC: ${{ matrix.compiler }}
      GOAL: ${{ matrix.goal }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: make setup "$GOAL"
      - if: matrix.goal == 'deb'
        run: apt-get install -y --no-install-recommends ./build/deb/*.deb
      - run: PATH="$PWD/build:$PATH" morale odds moldvay --score 8 | grep 13/18

  check:
    strategy:
      fail-fast: false
      matrix:
        image: ["debian:12", "debian:13", "ubuntu:24.04"]
        compiler: [gcc, clang]
    runs-on: ubuntu-latest
    container: ${{ matrix.image }}
    timeout-minutes: 60
    env:
      CC: ${{ matrix.compiler }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      # Ubuntu's chromium package only installs a snap, which cannot run in a container.
      - if: startsWith(matrix.image, 'ubuntu')
        run: apt-get install -y --no-install-recommends unzip
      - if: startsWith(matrix.image, 'ubuntu')
        id: chrome
        uses: browser-actions/setup-chrome@v2
        with:
          install-dependencies: true
          no-sudo: true
      - if: steps.chrome.outputs.chrome-path
        run: echo "CHROMIUM=${{ steps.chrome.outputs.chrome-path }}" >>"$GITHUB_ENV"
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: books-${{ strategy.job-index }}
          path: |
            build/*.pdf
            build/print/
            build/web/
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: coverage-${{ strategy.job-index }}
          path: build/coverage/
