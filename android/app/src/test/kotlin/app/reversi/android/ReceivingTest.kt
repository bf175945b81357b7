package app.reversi.android

import android.content.Intent
import android.content.pm.PackageManager
import android.net.Uri
import androidx.core.content.FileProvider
import androidx.core.content.IntentCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import java.io.IOException
import java.io.InputStream

/** Over after nine moves. */
const val WIPE_OUT = "e6f4e3f6g5d6e7f5c5"

fun opened(
    document: Uri,
    type: String = "application/octet-stream",
) = Intent(Intent.ACTION_VIEW).setDataAndType(document, type)

fun shared(
    document: Uri,
    type: String = "application/octet-stream",
) = Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, document).putExtra(Intent.EXTRA_TEXT, "Look at this")

fun shared(text: String) = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)

class ReceivingTest : Phone() {
    private lateinit var other: OtherApp

    @Before
    fun installOtherApp() {
        other = OtherApp.install()
    }

    private fun assertReplaysWithDiscOn(square: String) {
        assertNull(screen.prompt)
        assertEquals(listOf("game", "games", "study"), screen.pages.map { it.id })
        assertFalse(board().getValue(square), "empty" in board().getValue(square))
    }

    private fun assertNoCopyIsLeft() = assertEquals(emptyList<String>(), application.cacheDir.list()!!.filter { it.startsWith("incoming") })

    @Test
    fun androidOffersReversiForGamesButNotForPictures() {
        fun offered(intent: Intent) = application.packageManager.queryIntentActivities(intent, PackageManager.MATCH_DEFAULT_ONLY).size == 1
        val file = other.document("game")
        val games = listOf("text/plain", "application/octet-stream", "application/x-go-sgf", "application/x-chess-pgn")
        // Older Androids have a name of their own for CSV, and mail from Windows has one for ZIP.
        val tables = listOf("application/json", "text/csv", "text/comma-separated-values")
        for (type in games + tables + listOf("application/zip", "application/x-zip-compressed")) {
            assertTrue(type, offered(opened(file, type)) && offered(shared(file, type)))
        }
        assertFalse(offered(opened(file, "image/png")) || offered(shared(file, "image/png")))
    }

    @Test
    fun aFileThatStartsTheAppIsImportedOnlyOnce() {
        val intent = opened(other.document("game.txt", WIPE_OUT))
        launch(intent)
        assertReplaysWithDiscOn("c5")
        assertNoCopyIsLeft()
        pressBack()

        configure("night")
        assertEquals("games", page)
        killAndReturn()
        assertEquals("game", page)
        quit()
        launch(intent.addFlags(Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY))
        assertEquals("game", page)
    }

    @Test
    fun textAndFilesArriveOverTheGameInProgress() {
        launch(shared("d3c3"))
        assertReplaysWithDiscOn("c3")
        pressBack()
        tap("tab-play", "resume", "f5")
        val played = board()

        receive(shared(WIPE_OUT))
        assertReplaysWithDiscOn("e7")
        receive(shared(other.document("game.txt", "d3c3b3b2")))
        assertReplaysWithDiscOn("b2")
        pressBack()
        tap("tab-play", "resume")
        assertEquals(played, board())
    }

    @Test
    fun aBadFileIsExplainedAndLeavesTheGameAlone() {
        launch()
        tap("f5")
        val played = board()

        fun refused(
            intent: Intent,
            message: String,
        ) {
            receive(intent)
            assertShows(message)
            tap("cancel")
            assertEquals("game", page)
            assertEquals(played, board())
            assertNoCopyIsLeft()
        }

        fun streaming(read: (ByteArray, Int, Int) -> Int): Intent {
            val stream =
                object : InputStream() {
                    override fun read() = error("read in blocks")

                    override fun read(
                        buffer: ByteArray,
                        offset: Int,
                        length: Int,
                    ) = read(buffer, offset, length)
                }
            return opened(other.document("stream").also { shadowOf(application.contentResolver).registerInputStream(it, stream) })
        }

        refused(opened(other.document("letter.txt", "Dear Sam, the boiler is mended.")), "No game was found")
        refused(shared(other.document("empty.txt", "")), "it is empty")
        refused(Intent(Intent.ACTION_SEND).setType("text/plain"), "it is empty")
        refused(shared("f5d6a1"), "Move 3, a1, is illegal")
        refused(streaming { _, _, length -> length }, "larger than")
        refused(streaming { _, _, _ -> throw IOException("The network has gone") }, "The network has gone")
        refused(opened(other.document("missing.txt")), "The file could not be used")

        killAndReturn()
        assertEquals(played, board())
    }

    @Test
    fun aGameSharedAsAFileCanBeReadBack() {
        launch(shared(WIPE_OUT))
        tap("share", "share-as=file", "share-pgn")
        val chooser = shadowOf(activity).nextStartedActivity
        val offer = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)!!
        assertTrue(offer.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        assertEquals(
            "content",
            offer.clipData!!
                .getItemAt(0)
                .uri.scheme,
        )

        pressBack()
        receive(offer)
        assertReplaysWithDiscOn("c5")
        assertThrows(IllegalArgumentException::class.java) {
            FileProvider.getUriForFile(application, "${application.packageName}.files", dataFolder.resolve("reversi.db"))
        }
    }
}
