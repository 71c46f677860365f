<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only `tauri android dev` uses the network, to load the page. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
