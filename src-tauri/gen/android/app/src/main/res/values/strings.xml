<resources>
    <string name="app_name">Mooncake Link</string>
</resources>
