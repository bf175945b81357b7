package app.reversi.desktop

import androidx.compose.runtime.key
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollToKey
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.unit.toSize
import app.reversi.screen.Action
import app.reversi.screen.RowContent
import app.reversi.ui.page.controls
import app.reversi.ui.page.sections
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder

private val TABS = listOf("tab-play", "tab-learn", "tab-games", "tab-you")

/** The four tabs behind the board. */
class TabsTest {
    @get:Rule
    val folder = TemporaryFolder()

    private val still get() = config(folder.root, reduceMotion = true)

    private val Phone.page get() = screen.pages.last().id

    @Test
    fun eachTabShowsItsMainThingWithoutScrolling() {
        val firstAnimals = listOf("rookie", "casual", "club", "strong").map { "play-$it" }
        val main =
            mapOf(
                "play-new" to firstAnimals + "resume",
                "play" to firstAnimals + "resume",
                "learn-new" to listOf("daily-puzzle", "lesson-rules"),
                "learn" to listOf("daily-puzzle", "lesson-passing"),
                "games-new" to listOf("search", "add-games"),
                "games" to listOf("search", "game-1", "game-2", "game-3"),
                "you-new" to listOf("my-level", "you-lessons"),
                "you-rated" to listOf("line", "you-lessons"),
            )
        for (language in languages) {
            eachScreen(tour(language).filterKeys { it in main }, View(Device.Common, language = language)) { name, _ ->
                for (tag in main.getValue(name) + TABS) {
                    val node = onNodeWithTag(tag).fetchSemanticsNode()
                    assertEquals("$language $name $tag", node.size.toSize(), node.boundsInRoot.size)
                }
            }
        }
    }

    @Test
    fun aNewPlayerSeesAllOfPlayAndItHasAtMostFourteenControls() =
        onPhone(still, Device.Common) {
            tap("menu")
            val drawn = nodes(hasClickAction()).map { checkNotNull(it.tag) }
            assertEquals(screen.controls.map { it.id }.toSet(), drawn.toSet())
            assertTrue("$drawn", drawn.size <= 14 && drawn.all(::inSight))
        }

    @Test
    fun aWideWindowHasARailAndABoardHasNeither() {
        for (device in listOf(Device.Common, Device.Landscape, Device.Tablet)) {
            onPhone(still, device) {
                assertFalse(inSight("tabs"))
                tap("menu", "setup")
                val (tabs, page) = listOf("tabs", "page.setup").map { node(it).boundsInRoot }
                assertTrue("$device", if (device == Device.Common) tabs.top == page.bottom else tabs.right == page.left)
                tap("tab-learn", "puzzles")
                assertEquals(emptyList<Any>(), nodes(hasTestTag("tabs")))
            }
        }
    }

    @Test
    fun eachTabKeepsItsPagesAndItsPlaceInThem() =
        onPhone(still) {
            tap("menu", "setup")
            val inSetup = reach("about").fetchSemanticsNode().boundsInRoot
            tap("tab-learn")
            val inLearn = reach("how-to-play").fetchSemanticsNode().boundsInRoot
            tap("tab-you", "setup")
            assertTrue("another tab's Setup starts at the top", inSight("add-player"))
            tap("tab-play")
            assertEquals(inSetup, node("about").boundsInRoot)
            tap("tab-play", "resume", "menu", "tab-learn")
            assertEquals(inLearn, node("how-to-play").boundsInRoot)
            tap("tab-play", "setup")
            assertTrue("a page that was closed starts at the top", inSight("add-player"))
        }

    @Test
    fun escapeLeadsBackToPlayAndLettersPressAPagesControls() =
        onPhone(still) {
            type('m')
            tap("tab-games")
            type('a')
            assertEquals("add-games", screen.sheet?.id)
            key(Key.Escape)
            tap("setup")
            assertEquals(listOf("games", "play", "play"), List(3) { key(Key.Escape).let { page } })
            assertNull(onBack)
            type('m')
            assertEquals("game", page)
            key(Key.Escape)
            assertEquals("play", page)
        }

    @Test
    fun theKeyboardGoesThroughThePageAndThenTheTabs() {
        for (device in listOf(Device.Common, Device.Tablet)) {
            onPhone(still, device) {
                tap("menu")
                val order =
                    screen.pages
                        .last()
                        .controls
                        .map { it.id } + TABS
                assertEquals(order, order.map { key(Key.Tab).let { focused() } })
                key(Key.Enter)
                assertEquals("you", page)
            }
        }
    }

    @Test
    fun aScreenReaderIsToldWhichTabIsInFrontAndNothingOfTheGame() =
        onPhone(still) {
            tap("menu", "tab-learn")
            val told = TABS.map { node(it).config.run { get(SemanticsProperties.Role) to get(SemanticsProperties.Selected) } }
            assertEquals(TABS.map { Role.Tab to (it == "tab-learn") }, told)
            assertEquals(emptyList<Any>(), nodes(isSquare))
            tap("tab-games", "add-games")
            assertEquals(emptyList<Any>(), nodes(hasTestTag("tabs")))
        }

    @Test
    fun theListOfGamesGrowsAsItsEndComesIntoViewAndASearchStartsAtItsTop() =
        onPhone(still, Device.Common) {
            val games = (1..130).joinToString("\n\n") { "[Black \"Player x$it\"]\n[White \"Other\"]\n\n1. f5 d6 2. c3 d3 *" }
            session.send(Action.Import(games.toByteArray()))
            settle()
            if (screen.prompt != null) tap("cancel")
            if (page == "games") tap("collection-1")
            val listed = { screen.rows.count { it is RowContent.GameCard } }
            assertEquals(50, listed())
            for ((last, grown) in listOf(50 to 100, 100 to 130, 130 to 130)) {
                val row =
                    screen.pages
                        .last()
                        .sections
                        .last()
                        .rows[last - 1]
                ui.onNodeWithTag("list").performScrollToKey("row:${row.id}")
                settle()
                assertEquals(grown to true, listed() to inSight("game-$last"))
            }
            ui.onNodeWithTag("search").performTextInput("x12 player")
            settle()
            assertEquals(11 to true, listed() to inSight("game-1"))
        }
}
