package app.reversi.android

import android.app.Application
import android.os.Handler
import android.os.Looper
import androidx.lifecycle.AndroidViewModel
import app.reversi.core.AppConfig
import app.reversi.screen.Action
import app.reversi.ui.shell.Session
import java.io.File

/** Keeps the core open while the activity is made again for a new theme, language or text size. */
class ReversiModel(
    application: Application,
) : AndroidViewModel(application) {
    val sounds: Sounds = Sounds(application)

    val session: Result<Session> =
        runCatching {
            val main: Handler = Handler(Looper.getMainLooper())
            val system: Action.SetSystem = systemSettings(application)
            Session(AppConfig(File(application.filesDir, "reversi").path, system.languages, system.reduceMotion)) { main.post(it) }
        }

    override fun onCleared() {
        session.getOrNull()?.close()
        sounds.close()
    }
}
