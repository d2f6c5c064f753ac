name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      # JavaFX and the runtime are the build machine's, so each processor needs a build of its own.
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"

      - name: Build and try the .deb and the archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq fakeroot fonts-dejavu-core libpangoft2-1.0-0 x11-utils xvfb
          ./planwalk package
          sudo .ci/installed

      - name: Build and try the .dmg
        if: runner.os == 'macOS'
        run: |
          ./planwalk package
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/dmg" target/package/*.dmg
          app=$RUNNER_TEMP/dmg/Planwalk.app
          codesign --verify --deep "$app"
          "$app/Contents/MacOS/Planwalk" --version
          "$app/Contents/Resources/planwalk" run --data packaging/src/test/resources/parquet "SELECT sum(n) FROM zstd"

      - name: Build the .msi
        if: runner.os == 'Windows'
        shell: cmd
        run: planwalk.cmd package
      - name: Try the .msi
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item target\package\*.msi).FullName
          $setup = Start-Process msiexec -ArgumentList "/i `"$msi`" /quiet" -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "msiexec ended with $($setup.ExitCode)" }
          $env:PATH = [Environment]::GetEnvironmentVariable('PATH', 'User')
          planwalk.exe run --data packaging\src\test\resources\parquet "SELECT sum(n) FROM zstd"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/package/planwalk-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      # The pattern matches nothing, and so fails, unless the tag names the version in the poms.
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum planwalk-"${GITHUB_REF_NAME#v}"-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes planwalk-* SHA256SUMS
