<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#0e1533</color>
</resources>
