name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-14]
        java: ["17", "25"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0 fonts-dejavu-core xvfb xauth xdotool
          .ci/run
      - if: runner.os != 'Linux'
        run: ./mvnw -B -ntp verify

  installer:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A .deb runs on the release that built it and on later ones. Windows 2022 has WiX 3, which jpackage needs.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "21"
          cache: maven
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0 fonts-dejavu-core fakeroot xvfb xauth
      - run: ./mvnw -B -ntp -Pinstaller -Dquick -DskipTests package
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$(java -jar editor/target/gemwright.jar --version | tr -d '\r')" = "gemwright ${GITHUB_REF_NAME#v}"
      - name: Pack the portable app image
        working-directory: jpackage/target
        run: |
          mkdir release
          find . -maxdepth 1 \( -name '*.deb' -o -name '*.msi' -o -name '*.pkg' \) -exec mv {} release \;
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "release/gemwright-portable-$RUNNER_OS.zip" './image/*'
          else
            tar -czf "release/gemwright-portable-$RUNNER_OS.tar.gz" -C image .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: gemwright-${{ runner.os }}
          path: jpackage/target/release
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
