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
        os: [ubuntu-24.04, windows-2022, macos-15]
        java: ["17", "25"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0 fonts-dejavu-core xvfb xauth xdotool shellcheck shfmt
          .ci/run
      - if: runner.os != 'Linux'
        run: ./mvnw -B -ntp verify

  # Each runs its own platform's tests, so that no platform waits for another.
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb runs on the release that built it and on later ones.
          - {os: ubuntu-24.04, container: "ubuntu:22.04"}
          # This one has WiX 3, which jpackage needs.
          - {os: windows-2022, container: ""}
          - {os: macos-15, container: ""}
          - {os: macos-15-intel, container: ""}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      MAC_SIGNER: ${{ startsWith(matrix.os, 'macos') && github.ref_type == 'tag' && secrets.MAC_SIGNER || '' }}
    steps:
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y git curl unzip binutils libgtk-3-0 fonts-dejavu-core fakeroot xvfb xauth
          echo LC_ALL=C.UTF-8 >>"$GITHUB_ENV"
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "21"
          cache: maven
      - name: Put the certificates in a keychain
        if: env.MAC_SIGNER != ''
        env:
          CERTIFICATES: ${{ secrets.MAC_CERTIFICATES }}
          PASSWORD: ${{ secrets.MAC_CERTIFICATES_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATES" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -A -f pkcs12 -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
      - run: ./mvnw -B -ntp -Pinstaller -Dquick package
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$(java -jar editor/target/gemwright.jar --version | tr -d '\r')" = "gemwright ${GITHUB_REF_NAME#v}"
      - name: Notarise
        if: env.MAC_SIGNER != ''
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool submit jpackage/target/*.pkg --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD" --wait
          xcrun stapler staple jpackage/target/*.pkg
      - name: Pack the portable app image
        working-directory: jpackage/target
        run: |
          mkdir release
          find . -maxdepth 1 \( -name '*.deb' -o -name '*.msi' -o -name '*.pkg' \) -exec mv {} release \;
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "release/gemwright-portable-$RUNNER_OS-$RUNNER_ARCH.zip" './image/*'
          else
            tar -czf "release/gemwright-portable-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C image .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: gemwright-${{ matrix.os }}
          path: jpackage/target/release
          if-no-files-found: error

  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - run: |
          mkdir release
          ./mvnw -B -ntp install -pl engine/core,engine/web -am
          tar -czf release/gemwright-maven-repository.tar.gz -C ~/.m2/repository dev/gemwright
          npm pack --pack-destination release ./engine/web/target/package ./engine/dotnet/unity
      - uses: actions/upload-artifact@v4
        with:
          name: gemwright-packages
          path: release
          if-no-files-found: error

  # It carries whatever was built. Running a failed job again adds its files.
  release:
    if: ${{ github.ref_type == 'tag' && !cancelled() }}
    needs: [installer, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: |
          ls release/*
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
