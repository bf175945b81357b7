package app.reversi.desktop

import androidx.compose.runtime.Composable
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.findRootCoordinates
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.ComposeUiTest
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performScrollToIndex
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.runDesktopComposeUiTest
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.unit.toSize
import app.reversi.screen.Side
import app.reversi.ui.page.board
import app.reversi.ui.page.footer
import app.reversi.ui.preview.ChartsPreview
import app.reversi.ui.preview.GamePreview
import app.reversi.ui.preview.LessonPreview
import app.reversi.ui.preview.ListPreview
import app.reversi.ui.preview.PromptPreview
import app.reversi.ui.preview.ResultPreview
import app.reversi.ui.preview.ReviewPreview
import app.reversi.ui.preview.SheetPreview
import app.reversi.ui.preview.TabPreview
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import java.io.File

/** Every screen, in the windows, languages and text sizes that are hardest to fit. */
class LayoutTest {
    @Test
    fun theTourStopsAtEveryKindOfPage() {
        val declaration = Regex("""fn id\(\) -> &'static str \{\s*"(.+)"""")
        val sources = File(System.getProperty("reversi.features")).walk().filter { it.isFile }
        val declared = sources.flatMap { declaration.findAll(it.readText()) }.map { it.groupValues[1] }.toSet()
        val visited = tour("en").values.map { (it.sheet ?: it.pages.last()).id }.toSet()
        assertTrue("$declared", "setup" in declared)
        assertEquals("add these to Tour.kt", emptySet<String>(), declared - visited)
    }

    @Test
    fun englishFitsASmallPhone() = assertFits(View(Device.Small))

    @Test
    fun japaneseAtDoubleSizeFitsLandscape() = assertFits(View(Device.Landscape, textScale = 2f, language = "ja"))

    @Test
    fun everyLanguageAtDoubleSizeFitsASmallPhone() {
        assertEquals("", languages.flatMap { faults(View(Device.Small, textScale = 2f, language = it)) }.joinToString("\n"))
    }

    @Test
    fun theBoardIsLargeAndNeverMoves() {
        val games = tour("en").filterValues { it.pages.size == 1 && it.sheet == null && it.prompt == null && !it.board.faceToFace }
        val wordy = games.getValue("game").withBoard { it.copy(status = "word ".repeat(30)) }
        for (view in Device.entries.map { View(it) } + View(Device.Phone, textScale = 2f)) {
            val places = mutableSetOf<Rect>()
            eachScreen(games + ("wordy" to wordy), view) { _, _ -> places += onNodeWithTag("board").fetchSemanticsNode().outline }
            assertEquals("$view: $places", 1, places.size)
            assertTrue("$view: $places", places.single().width >= 0.88f * minOf(view.device.width, view.device.height))
        }
    }

    @Test
    fun theBoardKeepsItsPlaceThroughLessonsAndPuzzles() {
        val tasks = tour("de").filterValues { it.sheet == null && it.pages.last().run { !board?.task.isNullOrEmpty() } }
        assertTrue("${tasks.keys}", tasks.size >= 10)
        for (view in listOf(View(Device.Small), View(Device.Phone, textScale = 2f), View(Device.Landscape))) {
            val places = mutableMapOf<Rect, String>()
            eachScreen(tasks, view) { name, _ -> places[onNodeWithTag("board").fetchSemanticsNode().outline] = name }
            assertEquals("$view: $places", 1, places.size)
        }
    }

    @Test
    fun faceToFaceEachClockIsAtItsPlayersEndAndReadsTheirWay() {
        val game = tour("en").getValue("clocks-face-to-face")
        val screens = mapOf("dark" to game, "light" to game.withBoard { it.copy(near = Side.LIGHT) })
        eachScreen(screens, View(Device.Small)) { near, _ ->
            val board = onNodeWithTag("board").fetchSemanticsNode().outline
            for (side in screens.keys) {
                val clock = onNodeWithTag("clock.$side").fetchSemanticsNode()
                assertEquals("$side, with $near near", List(2) { side == near }, listOf(clock.outline.top > board.center.y, clock.upright))
            }
        }
    }

    @Test
    fun faceToFaceAHintFacesThePlayerWhoAskedAndMovesNothing() {
        val screens = tour("de").filterKeys { it in setOf("clocks-face-to-face", "far-hint") }
        val places = mutableSetOf<Rect>()
        eachScreen(screens, View(Device.Small)) { name, _ ->
            places += onNodeWithTag("board").fetchSemanticsNode().outline
            if (name == "far-hint") {
                val hint = onNodeWithTag("detail").fetchSemanticsNode()
                assertTrue(hint.outline.bottom < places.single().top && !hint.upright)
            }
        }
        eachScreen(tour("en").filterKeys { it == "near-hint" }, View(Device.Common)) { _, _ ->
            val hint = onNodeWithTag("detail").fetchSemanticsNode()
            assertTrue(hint.upright && hint.boundsInRoot.holds(hint.outline))
        }
    }

    @Test
    fun aResultsTwoButtonsAreAlwaysInTheSamePlaces() {
        val results = listOf("en", "de").flatMap { language -> tour(language).map { "$language ${it.key}" to it.value } }
        for (view in listOf(View(Device.Small), View(Device.Phone), View(Device.Landscape))) {
            val places = mutableSetOf<List<Rect>>()
            eachScreen(results.toMap().filterValues { it.sheet?.id == "result" }, view) { _, screen ->
                places += checkNotNull(screen.sheet).footer.map { onNodeWithTag(it.id).fetchSemanticsNode().outline }
            }
            assertEquals("$view: $places", listOf(2), places.map { it.size })
        }
    }

    @Test
    fun longButtonsLeaveAPuzzlesStatusInView() {
        for (language in listOf("de", "fr", "es")) {
            eachScreen(tour(language).filterKeys { it in setOf("puzzle", "lesson") }, View(Device.Small, language = language)) { name, _ ->
                val status = onNodeWithTag("status").fetchSemanticsNode()
                assertTrue("$language $name", status.boundsInRoot.holds(status.outline))
            }
        }
    }

    @Test
    fun aMomentsCardIsWholeUnderABoardThatStaysPut() {
        for (language in languages) {
            val screens = tour(language).filterKeys { it.startsWith("moment-") || it in setOf("moves", "variation", "analysis") }
            val places = mutableSetOf<Rect>()
            eachScreen(screens, View(Device.Common, language = language)) { name, screen ->
                places += onNodeWithTag("board").fetchSemanticsNode().outline
                val card = listOfNotNull("status", "detail".takeIf { screen.board.detail != "" }, screen.board.invitation?.id)
                for (tag in card) {
                    val part = onNodeWithTag(tag).fetchSemanticsNode()
                    assertTrue("$language $name: $tag", part.boundsInRoot.holds(part.outline))
                }
            }
            assertTrue("$language: $places", screens.size >= 8 && places.single().width >= 312)
        }
    }

    @Test
    fun aNoticeGrowsWithTheText() =
        eachScreen(tour("en").filterKeys { it == "unsaved" }, View(Device.Phone, textScale = 2f)) { _, _ ->
            val notice = onNodeWithTag("notice").fetchSemanticsNode()
            assertTrue(notice.boundsInRoot.holds(notice.outline))
        }

    @Test
    fun theIndicatorShowsOnlyWhileTheComputerThinks() =
        eachScreen(tour("en").filterKeys { it in setOf("game", "thinking") }, View(Device.Small)) { name, _ ->
            onNodeWithTag("thinking").run { if (name == "thinking") assertExists() else assertDoesNotExist() }
        }

    @Test
    fun everyPreviewDraws() {
        val previews =
            mapOf<String, @Composable () -> Unit>(
                "page.game" to { GamePreview() },
                "tabs" to { TabPreview() },
                "graph" to { ReviewPreview() },
                "page.list" to { ListPreview() },
                "task" to { LessonPreview() },
                "line" to { ChartsPreview() },
                "final-board" to { ResultPreview() },
                "sheet" to { SheetPreview() },
                "prompt" to { PromptPreview() },
            )
        for ((tag, preview) in previews) {
            runDesktopComposeUiTest(Device.Phone.width, Device.Phone.height) {
                setContent(preview)
                onNodeWithTag(tag).assertIsDisplayed()
            }
        }
    }

    @Test
    fun theCheckNoticesTextThatIsCutOff() {
        val game = tour("en").getValue("game")
        val crowded = game.copy(pages = listOf(game.pages[0].copy(title = "word ".repeat(60))))
        eachScreen(mapOf("crowded" to crowded), View(Device.Small)) { _, _ -> assertEquals(1, textFaults(View(Device.Small)).size) }
    }

    private fun assertFits(view: View) = assertEquals("", faults(view).joinToString("\n"))

    private fun faults(view: View): List<String> {
        val faults = mutableSetOf<String>()
        eachScreen(tour(view.language), view) { name, screen ->
            val drawn = mutableSetOf<String?>()
            eachScreenful {
                val controls = onAllNodes(hasClickAction() and !isSquare).fetchSemanticsNodes()
                drawn += controls.map { it.tag }
                faults += (textFaults(view) + controlFaults(controls)).map { "$name: $it" }
            }
            faults += (screen.controls.map { it.id } - drawn).map { "$name: $it is not drawn" }
        }
        return faults.map { "${view.language} $it" }
    }

    /** A lazy list makes only the rows in sight, so it is inspected from top to bottom. */
    private fun ComposeUiTest.eachScreenful(inspect: () -> Unit) {
        if (onAllNodesWithTag("list").fetchSemanticsNodes().isEmpty()) return inspect()
        val list = onNodeWithTag("list").performScrollToIndex(0)
        while (true) {
            inspect()
            val node = list.fetchSemanticsNode()
            if (node.config[SemanticsProperties.VerticalScrollAxisRange].run { value() >= maxValue() }) return
            list.performSemanticsAction(SemanticsActions.ScrollBy) { it(0f, node.size.height.toFloat()) }
        }
    }

    private fun ComposeUiTest.textFaults(view: View): List<String> =
        onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
            .fetchSemanticsNodes()
            // A lazy list prepares a row before it has a place. That row is inspected in the next screenful.
            .filter { SemanticsProperties.Text in it.config && it.layoutInfo.isPlaced }
            .mapNotNull { node -> node.fault(view)?.let { "“${node.text}” $it" } }

    private fun SemanticsNode.fault(view: View): String? {
        val layout = buildList<TextLayoutResult> { config[SemanticsActions.GetTextLayoutResult].action?.invoke(this) }.single()
        val text = layout.layoutInput.text.text
        val breaks = (1 until layout.lineCount).map(layout::getLineStart).map { text.substring(it - 1, it + 1) }
        val holder = generateSequence(parent) { it.parent }.first { it.tag != null || it.scrolls }
        return when {
            layout.didOverflowHeight || layout.getLineEnd(layout.lineCount - 1) < text.trimEnd().length -> "is cut off"
            breaks.any { it.matches(Regex("\\p{IsLatin}{2}|[가-힣\u2060]{2}")) } -> "breaks a word"
            '\u2060' in this.text -> "is spoken with its word joiners"
            outline.left < -1 || outline.right > view.device.width + 1 -> "leaves the window"
            !holder.scrolls && !holder.room.holds(outline) -> "leaves ${holder.tag}"
            else -> null
        }
    }

    /** A text field's label floats above its outline, in room that the field keeps for it. */
    private val SemanticsNode.room: Rect
        get() = if (SemanticsProperties.EditableText in config) Rect(positionInRoot, size.toSize()) else outline

    private val SemanticsNode.scrolls: Boolean get() = SemanticsProperties.VerticalScrollAxisRange in config

    private fun controlFaults(drawn: List<SemanticsNode>): List<String> {
        val small = drawn.filter { minOf(it.size.width, it.size.height) < 48 }.map { "${it.tag} is under 48 dp" }
        val mute = drawn.filter { SemanticsProperties.Text !in it.config && SemanticsProperties.ContentDescription !in it.config }
        return small + mute.map { "${it.tag} has no label" }
    }

    /** Where a node is, scaled but not clipped. */
    private val SemanticsNode.outline: Rect
        get() = layoutInfo.coordinates.let { it.findRootCoordinates().localBoundingBoxOf(it, clipBounds = false) }

    private val SemanticsNode.upright: Boolean
        get() = layoutInfo.coordinates.run { localToRoot(Offset.Zero).y < localToRoot(Offset(0f, 10f)).y }

    private fun Rect.holds(inner: Rect) = inflate(1f).intersect(inner) == inner
}
