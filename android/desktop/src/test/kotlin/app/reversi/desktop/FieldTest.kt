package app.reversi.desktop

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.assertIsNotFocused
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.isFocused
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextInput
import app.reversi.screen.Action
import app.reversi.screen.RowContent
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder

/** What a text field shows, while it is typed in and afterwards. */
class FieldTest {
    @get:Rule
    val folder = TemporaryFolder()

    private val still get() = config(folder.root, reduceMotion = true)

    private fun Phone.shown(tag: String) = reach(tag).fetchSemanticsNode().config[SemanticsProperties.EditableText].text

    private fun Phone.write(
        tag: String,
        text: String,
    ) {
        reach(tag).performTextInput(text)
        settle()
    }

    @Test
    fun whatWasTypedOutlastsAThemeANewWindowAndScrollingAway() =
        onPhone(still) {
            tap("new-game", "new.opponent=friend", "new-options")
            write("new.dark-name", "Ada")
            systemDark = true
            assertEquals("Ada", shown("new.dark-name"))
            windows++
            settle()
            assertEquals("Ada", shown("new.dark-name"))
            write("new.light-name", "Bo")
            tap("new.clock=custom")
            reach("new.increment")
            assertEquals(emptyList<Any>(), nodes(hasTestTag("new.dark-name")))
            assertEquals(listOf("Ada", "Bo"), listOf(shown("new.dark-name"), shown("new.light-name")))
        }

    @Test
    fun aPressEndsTheTypingAndTheFieldThenShowsWhatTheCoreMadeOfIt() =
        onPhone(still, Device.Tablet) {
            tap("new-game", "new.opponent=friend", "new-options")
            write("new.dark-name", "Ada")
            ui.onNodeWithTag("new-swap").performSemanticsAction(SemanticsActions.OnClick)
            settle()
            ui.onNodeWithTag("new.dark-name").assertIsNotFocused()
            assertEquals(listOf("", "Ada"), listOf(shown("new.dark-name"), shown("new.light-name")))
        }

    @Test
    fun aNoteIsReadyToBeTyped() =
        onPhone(still) {
            tap("menu", "tab-games", "add-games", "analysis", "study-note")
            assertEquals(1, nodes(hasTestTag("study-note") and hasSetTextAction() and isFocused()).size)
        }

    @Test
    fun resultsThatArriveDoNotScrollTheFieldAway() =
        onPhone(still) {
            val games = listOf(10, 20, 30, 40, 50, 60, 70, 80).joinToString("") { "2020,${DRAW.take(it)}\n" }
            session.send(Action.Import("year,moves\n$games".toByteArray()))
            settle()
            tap("cancel")
            write("search", "2020")
            tap("search-filters")
            write("search-years", "1999")
            val place = ui.onNodeWithTag("search-years").fetchSemanticsNode().positionInRoot
            session.send(Action.Set("search-years", "2020"))
            settle()
            assertEquals(8, screen.rows.count { it is RowContent.GameCard })
            assertEquals(place, ui.onNodeWithTag("search-years").fetchSemanticsNode().positionInRoot)
        }

    @Test
    fun aListWithASearchFieldKeepsItsPlaceUnderAGame() =
        onPhone(still) {
            session.send(Action.Import((1..20).joinToString("", "year,moves\n") { "2020,${DRAW.take(4 * it)}\n" }.toByteArray()))
            settle()
            tap("cancel", "game-20", "back")
            assertEquals(1, nodes(hasTestTag("game-20")).size)
        }

    @Test
    fun aLateEchoDoesNotUndoAKeyAndLettersAreNotShortcuts() =
        onPhone(still) {
            tap("menu", "tab-games")
            write("search", "Ad")
            session.send(Action.Set("search", "A"))
            type('a')
            assertEquals("Ad" to null, shown("search") to screen.sheet)
        }
}
