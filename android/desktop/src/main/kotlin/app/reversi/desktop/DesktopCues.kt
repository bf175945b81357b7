package app.reversi.desktop

import app.reversi.core.soundWav
import app.reversi.screen.Action
import app.reversi.screen.CueKind
import app.reversi.screen.Sound
import app.reversi.ui.shell.Session
import java.awt.FileDialog
import java.awt.Frame
import java.awt.Toolkit
import java.awt.datatransfer.Clipboard
import java.awt.datatransfer.DataFlavor
import java.awt.datatransfer.StringSelection
import java.io.File
import java.util.concurrent.Executor
import java.util.concurrent.Executors
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.Clip

/** The core's cues on a desktop, which has nothing to vibrate and no page for one app's language. */
internal class DesktopCues(
    private val session: Session,
    private val window: Frame,
) {
    private val audio: Executor = Executors.newSingleThreadExecutor { Thread(it, "reversi-sound").apply { isDaemon = true } }
    private val clips: MutableMap<Sound, Clip> = mutableMapOf()
    private val clipboard: Clipboard = Toolkit.getDefaultToolkit().systemClipboard

    fun perform(cue: CueKind) {
        when (cue) {
            is CueKind.PlaySound -> audio.execute { play(cue.sound) }
            is CueKind.ShareText -> share(cue.text)
            is CueKind.SaveFile -> save(cue.path, cue.name)
            is CueKind.ShareFile -> save(cue.path, cue.name)
            is CueKind.PickFile -> choose(FileDialog.LOAD, null)?.let { session.send(Action.ImportFile(it.path, it.name, false)) }
            is CueKind.ReadClipboard -> session.send(Action.Import(pasted().toByteArray()))
            is CueKind.Vibrate, is CueKind.Announce, is CueKind.OpenLanguageSettings -> Unit
        }
    }

    /** A computer without a sound device plays on in silence. */
    private fun play(sound: Sound) {
        runCatching {
            val clip: Clip = clips.getOrPut(sound) { load(sound) }
            clip.stop()
            clip.framePosition = 0
            clip.start()
        }
    }

    private fun load(sound: Sound): Clip =
        AudioSystem.getClip().apply { open(AudioSystem.getAudioInputStream(soundWav(sound).inputStream())) }

    /** A desktop has no share sheet, so the text goes to the clipboard. */
    private fun share(text: String) {
        val copied: Result<Unit> = runCatching { clipboard.setContents(StringSelection(text), null) }
        session.send(copied.fold({ Action.Copied }, { Action.FileFailed(it.localizedMessage.orEmpty()) }))
    }

    private fun save(
        path: String,
        name: String,
    ) {
        choose(FileDialog.SAVE, name)?.let { session.export(path, it::outputStream) }
    }

    private fun pasted(): String = runCatching { clipboard.getData(DataFlavor.stringFlavor) as String }.getOrDefault("")

    private fun choose(
        mode: Int,
        name: String?,
    ): File? {
        val dialog: FileDialog = FileDialog(window, window.title, mode)
        dialog.file = name
        dialog.isVisible = true
        return dialog.files.firstOrNull().also { dialog.dispose() }
    }
}
