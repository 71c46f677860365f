<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#141a38</color>
</resources>
