package app.reversi.android

import android.content.res.Configuration
import android.view.Display
import android.view.Window
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import androidx.core.content.ContextCompat

internal val Configuration.isNight: Boolean
    get() = uiMode and Configuration.UI_MODE_NIGHT_MASK == Configuration.UI_MODE_NIGHT_YES

internal fun Window.keepAwake(awake: Boolean): Unit = setFlags(if (awake) FLAG_KEEP_SCREEN_ON else 0, FLAG_KEEP_SCREEN_ON)

/** From Android 15 a game gets 60 Hz unless it asks for more. Zero leaves the choice to the system. */
internal fun Window.askForFullRate(wanted: Boolean) {
    attributes = attributes.apply { preferredRefreshRate = if (wanted) ContextCompat.getDisplayOrDefault(context).fastestRate() else 0f }
}

private fun Display.fastestRate(): Float =
    supportedModes
        .filter { it.physicalWidth == mode.physicalWidth && it.physicalHeight == mode.physicalHeight }
        .maxOfOrNull { it.refreshRate } ?: refreshRate
