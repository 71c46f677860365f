<resources>
    <style name="Theme.mooncake_link" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Seen at launch and behind the system bars. -->
        <item name="android:windowBackground">@color/night</item>
    </style>
</resources>
