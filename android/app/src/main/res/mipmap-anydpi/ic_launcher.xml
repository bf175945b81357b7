<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/icon_board" />
    <foreground android:drawable="@drawable/icon_discs" />
    <monochrome android:drawable="@drawable/icon_monochrome" />
</adaptive-icon>
