# A tag gives a release with the apps and the server, and the web build on GitHub Pages.
# docs/releases.md lists the variables and secrets, all of which are optional.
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

env:
  MIKLA_SERVER_URL: ${{ vars.MIKLA_SERVER_URL }}
  MIKLA_UPDATE_KEY: ${{ vars.MIKLA_UPDATE_KEY }}
  MIKLA_UPDATE_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest/download/latest.json
  # An APK with a key of its own could not be updated, only uninstalled with its saves.
  HAS_ANDROID_KEY: ${{ secrets.ANDROID_KEYSTORE != '' }}

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built on, so Linux builds in an old Debian.
          - { os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { os: windows-2025 }
          - { os: macos-15 }
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.container }}
      # For buildah.
      options: --privileged
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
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
        env:
          MIKLA_WEB_URL: ${{ vars.MIKLA_WEB_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
      - name: Gather the files
        run: |
          mkdir files
          cp gen/NOTICES.txt "files/NOTICES.txt"
          built=target/release
          case $RUNNER_OS in
            Linux)
              cp "$built"/bundle/deb/*.deb "$built"/bundle/rpm/*.rpm "$built"/bundle/server/* files
              tar -czf files/mikla-server-linux-x86_64.tar.gz -C "$built" mikla-server
              ;;
            Windows)
              cp "$built"/bundle/nsis/*.exe files
              cp "$built/mikla-server.exe" files/mikla-server-windows-x86_64.exe
              ;;
            macOS)
              cp "$built"/bundle/dmg/*.dmg files
              # Or tar adds ._ entries, on which the updater fails.
              export COPYFILE_DISABLE=1
              tar -czf files/Mikla.app.tar.gz -C "$built/bundle/macos" Mikla.app
              tar -czf files/mikla-server-macos.tar.gz -C target/universal-apple-darwin/release mikla-server
              ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ runner.os }}
          path: files
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/release/bundle/web

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Build and sign
        if: env.HAS_ANDROID_KEY == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          export ANDROID_KEYSTORE_FILE=$RUNNER_TEMP/keystore
          base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE_FILE"
          NDK_HOME=$ANDROID_NDK_LATEST_HOME ./x android --apk
          cp gen/android/app/build/outputs/apk/universal/release/*-release.apk Mikla.apk
      - if: env.HAS_ANDROID_KEY == 'true'
        uses: actions/upload-artifact@v4
        with:
          name: files-Android
          path: Mikla.apk

  ios:
    # Apple builds for nobody without a team.
    if: vars.BUILD_IOS == 'true'
    runs-on: macos-26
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

  publish:
    needs: [desktop, android]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag
        # An app whose version is behind its release's would offer that update for ever.
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version tauri.conf.json)"
      - uses: actions/download-artifact@v5
        with:
          pattern: files-*
          merge-multiple: true
          path: files
      - name: Sign the updates
        if: vars.MIKLA_UPDATE_KEY != ''
        env:
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
        run: |
          shopt -s nullglob
          for file in files/Mikla*{.deb,.rpm,-setup.exe,.app.tar.gz}; do
            npx --yes @tauri-apps/cli@2.13 signer sign "$file"
          done
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          address=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME
          python3 tools/packaging/release.py files "${GITHUB_REF_NAME#v}" "$address"
          gh release create "$GITHUB_REF_NAME" files/* --generate-notes

  pages:
    needs: desktop
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v4
