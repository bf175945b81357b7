package app.reversi.android

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.view.WindowManager
import androidx.core.graphics.withTranslation
import java.io.File

val canDraw = System.getProperty("robolectric.graphicsMode") == "NATIVE"

/** Draws the activity's windows into build/outputs/screenshots, for people to look at. */
fun Phone.screenshot(name: String) {
    if (!canDraw) return
    val whole = activity.window.decorView
    val bitmap = Bitmap.createBitmap(whole.width, whole.height, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(bitmap)
    for (window in windows) {
        val layout = window.layoutParams as WindowManager.LayoutParams
        if (layout.flags and WindowManager.LayoutParams.FLAG_DIM_BEHIND != 0) canvas.drawColor(Color.argb(layout.dimAmount, 0f, 0f, 0f))
        canvas.withTranslation((whole.width - window.width) / 2f, (whole.height - window.height) / 2f) { window.draw(this) }
    }
    val folder = File(System.getProperty("reversi.screenshots")!!).apply { mkdirs() }
    folder.resolve("$name.png").outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
}
