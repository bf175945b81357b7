package app.reversi.android

import android.app.Activity
import android.content.Intent
import android.net.Uri
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import app.reversi.screen.CueKind
import java.io.File

/** Lends a shared file to the app that the player picks. Some phones mishandle a manifest that names FileProvider itself. */
class SharedFiles : FileProvider()

internal fun Activity.shareText(text: String): Unit = offer(ShareCompat.IntentBuilder(this).setType("text/plain").setText(text))

internal fun Activity.shareFile(cue: CueKind.ShareFile) {
    val file: Uri = FileProvider.getUriForFile(this, "$packageName.files", File(cue.path), cue.name)
    offer(ShareCompat.IntentBuilder(this).setType(cue.mediaType).setStream(file))
}

/** Reversi takes what it shares, and would otherwise be offered its own game. */
private fun Activity.offer(content: ShareCompat.IntentBuilder): Unit =
    startActivity(content.createChooserIntent().putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, arrayOf(componentName)))
