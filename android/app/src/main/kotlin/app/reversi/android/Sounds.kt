package app.reversi.android

import android.content.Context
import android.media.AudioAttributes
import android.media.SoundPool
import app.reversi.core.soundWav
import app.reversi.screen.Sound
import java.io.File
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** The core's sounds. They take no audio focus, so music plays on. As in other games, the media volume decides how loud. */
class Sounds(
    context: Context,
) : AutoCloseable {
    private val loaded: MutableMap<Sound, Int> = ConcurrentHashMap()
    private val pool: SoundPool =
        SoundPool
            .Builder()
            .setMaxStreams(2)
            .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
            .build()

    // A SoundPool loads only from files. On a full disk the game is silent, and otherwise the same.
    private val loader: Thread =
        thread(name = "reversi-sound") {
            for (sound: Sound in Sound.entries) {
                runCatching {
                    val file: File = File(context.cacheDir, "${sound.name}.wav")
                    file.writeBytes(soundWav(sound))
                    loaded[sound] = pool.load(file.path, 1)
                }
            }
        }

    fun play(sound: Sound) {
        loaded[sound]?.let { pool.play(it, 1f, 1f, 0, 0, 1f) }
    }

    override fun close() {
        loader.join()
        pool.release()
    }
}
