name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, since a package needs the glibc it was built on.
          - { name: linux, os: ubuntu-22.04 }
          - { name: macos, os: macos-latest }
          - { name: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: npm run package
      - name: Build the AppImage
        if: matrix.name == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes gstreamer1.0-plugins-base gstreamer1.0-plugins-good patchelf
          npm run package -- --bundles appimage
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      NDK: 29.0.13846066
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Install the SDK platform and the NDK
        run: |
          sdkmanager="$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager"
          platform=$("$sdkmanager" --list | grep -oE 'platforms;android-37(\.0)? ' | sed -n '1s/ //p')
          "$sdkmanager" "$platform" "ndk;$NDK"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK" >> "$GITHUB_ENV"
      - name: Build the APK and the AAB
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<< "$KEYSTORE_BASE64" > "$ANDROID_KEYSTORE"
          fi
          npm run android
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk mooncake-link.apk
          cp "$outputs"/bundle/universalRelease/*.aab mooncake-link.aab
      - uses: actions/upload-artifact@v4
        with:
          name: package-android
          path: mooncake-link.a*
      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      - name: Launch it in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: |
            adb install mooncake-link.apk
            adb shell am start -W -n games.mooncake.link/.MainActivity
            sleep 20
            adb exec-out screencap -p > android.png
            adb shell pidof games.mooncake.link
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshot-android
          path: android.png

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    env:
      CAN_SIGN: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: brew install xcodegen
      - name: Build for the simulator
        run: |
          npm run ios
          ditto -c -k --keepParent src-tauri/gen/apple/build/arm64-sim/*.app mooncake-link-simulator.zip
      - name: Launch it in a simulator
        run: |
          phone=$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))][-1].udid')
          xcrun simctl bootstatus "$phone" -b
          xcrun simctl install "$phone" src-tauri/gen/apple/build/arm64-sim/*.app
          launched=$(xcrun simctl launch "$phone" games.mooncake.link)
          sleep 20
          xcrun simctl io "$phone" screenshot ios.png
          ps -p "${launched##* }"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshot-ios
          path: ios.png
      - name: Build a signed app
        if: env.CAN_SIGN == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          npm run ios -- --device --export-method app-store-connect
          cp src-tauri/gen/apple/build/arm64/*.ipa mooncake-link.ipa
      - uses: actions/upload-artifact@v4
        with:
          name: package-ios
          path: |
            mooncake-link-simulator.zip
            mooncake-link.ipa

  draft:
    if: github.ref_type == 'tag'
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          path: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mapfile -t files < <(find packages -type f)
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes "${files[@]}"
