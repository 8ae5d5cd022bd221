# Builds an installer for each of the five platforms. docs/platforms.md lists the secrets.
name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  MIKLA_SERVER_URL: ${{ vars.MIKLA_SERVER_URL }}

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a binary needs the glibc that it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Prepare signing for macOS
        if: runner.os == 'macOS'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # Tauri takes an empty variable for a broken certificate, so only those set are passed on.
        run: |
          for name in "${!APPLE_@}"; do
            if [[ -n ${!name} ]]; then printf '%s<<END\n%s\nEND\n' "$name" "${!name}"; fi
          done >>"$GITHUB_ENV"
      - name: Prepare signing for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $file = Join-Path $env:RUNNER_TEMP certificate.pfx
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
            @{ bundle = @{ windows = @{ certificateThumbprint = $imported.Thumbprint } } } |
              ConvertTo-Json -Depth 3 | Set-Content tauri.windows.conf.json
          }
      - run: ./x package
      - uses: actions/upload-artifact@v4
        with:
          name: mikla-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/nsis/*.exe
            target/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME ./x android --apk
      - name: Sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          cp gen/android/app/build/outputs/apk/universal/release/*.apk mikla.apk
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/keystore"
            signers=("$ANDROID_HOME"/build-tools/*/apksigner)
            "${signers[-1]}" sign --ks "$RUNNER_TEMP/keystore" --ks-pass env:PASSWORD mikla.apk
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: mikla-Android
          path: mikla.apk

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: ./x ios --export-method app-store-connect
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - uses: actions/upload-artifact@v4
        with:
          name: mikla-iOS
          if-no-files-found: error
          path: gen/apple/build/**/*.ipa
