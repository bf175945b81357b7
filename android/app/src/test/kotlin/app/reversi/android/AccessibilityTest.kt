package app.reversi.android

import androidx.activity.compose.setContent
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.unit.dp
import app.reversi.screen.Action
import app.reversi.screen.Page
import app.reversi.screen.RowContent
import app.reversi.screen.Screen
import app.reversi.ui.page.controls
import app.reversi.ui.page.rows
import com.google.android.apps.common.testing.accessibility.framework.AccessibilityCheckResult.AccessibilityCheckResultType
import com.google.android.apps.common.testing.accessibility.framework.AccessibilityViewCheckResult
import com.google.android.apps.common.testing.accessibility.framework.checks.DuplicateSpeakableTextCheck
import com.google.android.apps.common.testing.accessibility.framework.checks.ImageContrastCheck
import com.google.android.apps.common.testing.accessibility.framework.checks.TextContrastCheck
import com.google.android.apps.common.testing.accessibility.framework.checks.TouchTargetSizeCheck
import com.google.android.apps.common.testing.accessibility.framework.integrations.espresso.AccessibilityValidator
import com.google.android.apps.common.testing.accessibility.framework.uielement.ViewHierarchyElement
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowBuild
import java.util.Locale
import kotlin.math.abs

private val TABS = listOf("tab-play", "tab-learn", "tab-games", "tab-you")

/** Pages and sheets that the tour must find by itself. */
private val PAGES =
    listOf("play", "learn", "games", "you", "how-to-play", "lessons", "lesson", "puzzles", "puzzle-themes", "daily-puzzle", "drills") +
        listOf("add-games", "statistics", "score-sheet", "setup", "about", "privacy", "licence", "players", "player") +
        listOf("archive", "repertoire")

/** Where Compose tells tests which element a screen reader goes on to. */
private const val NEXT_ELEMENT = "android.view.accessibility.extra.EXTRA_DATA_TEST_TRAVERSALBEFORE_VAL"

/** Google's Accessibility Test Framework, on every screen. */
class AccessibilityTest : Phone() {
    /** The tour plays its way to these two, and a link to a review is gone once it has been followed. */
    private val seen = mutableSetOf("game", "study")
    private val faults = mutableSetOf<String>()

    /** With Robolectric's own fingerprint the framework does not look inside Compose. */
    @Before
    fun passForAPhone() = ShadowBuild.setFingerprint("reversi")

    @Test
    fun everyScreenPassesByDay() = tour("light")

    /** Only the colours differ, and they are the same on every Android. */
    @Test
    @Config(sdk = [36], qualifiers = "+night")
    fun everyScreenPassesByNight() = tour("dark")

    @Test
    fun anUnlabelledButtonIsFound() {
        launch()
        activity.setContent { Box(Modifier.size(60.dp).clickable {}) }
        settle()
        assertTrue(findings().any { it.startsWith("SpeakableTextPresentCheck") })
    }

    @Test
    @Config(sdk = [36])
    fun aScreenReaderGoesThroughThePageAndThenTheTabs() {
        launch()
        tap("menu")
        assertEquals(
            screen.pages
                .last()
                .controls
                .map { it.id } + TABS,
            readingOrder(),
        )
        tap("tab-learn", "lessons")
        val lessons = readingOrder() - TABS.toSet()
        assertTrue("$lessons", lessons.size > 8)
        assertEquals(
            "the path is read as it winds",
            screen.pages
                .last()
                .controls
                .map { it.id }
                .take(lessons.size),
            lessons,
        )
        configure("land")
        assertEquals("a rail is read last too", TABS, readingOrder().takeLast(4))
    }

    /** The controls in sight, in the order that Android is given. */
    private fun readingOrder(): List<String?> {
        val controls = nodes(hasClickAction()).filter { !it.boundsInRoot.isEmpty }.associate { it.id to it.tag }
        val root = nodes(isRoot()).last().root as ViewRootForTest
        root.forceAccessibilityForTesting(true)
        val provider = root.view.accessibilityNodeProvider
        val next = { id: Int ->
            provider
                .createAccessibilityNodeInfo(id)
                ?.extras
                ?.getInt(NEXT_ELEMENT)
                ?.takeIf { it != 0 }
        }
        val longest = controls.keys.map { generateSequence(it, next).toList() }.maxBy { it.size }
        root.forceAccessibilityForTesting(false)
        return longest.filter { it in controls }.map(controls::getValue)
    }

    private fun tour(theme: String) {
        launch()
        send(Action.Set("speed", "off"))
        tap("f5", "hint")
        inspect(theme, "game")
        tap("game-menu")
        inspect(theme, "game-menu")
        tap("close", "new-game")
        inspect(theme, "new-game")
        tap("new.opponent=friend")
        inspect(theme, "new-game-friend")
        tap("start", "menu", "other-games")
        inspect(theme, "other-games")
        tap("delete-1")
        inspect(theme, "prompt")
        send(Action.DismissPrompt, Action.PopTo(0u))
        send(*WIPE_OUT.chunked(2).map { Action.Tap(((it[1] - '1') * 8 + (it[0] - 'a')).toUByte()) }.toTypedArray())
        inspect(theme, "result")
        tap("review")
        inspect(theme, "moment")
        tap("all-moves", "all-mistakes", "try-again")
        inspect(theme, "try-again")
        tap("all-moves")
        inspect(theme, "moves")
        tap("study-menu")
        inspect(theme, "study-menu")
        tap("values")
        inspect(theme, "values")
        tap("study-menu", "editor")
        inspect(theme, "editor")
        send(Action.PopTo(1u))
        tap("share")
        inspect(theme, "share")
        send(Action.DismissSheet, Action.PopTo(0u))
        tap("menu", "my-level")
        inspect(theme, "first-rating")
        tap("experience=casual", "new-game", "new.level=mine", "new-options", "new.clock=custom")
        inspect(theme, "new-game-custom")
        tap("start", "f5")
        inspect(theme, "clocks")
        tap("game-menu", "resign", "confirm")
        inspect(theme, "result-rated")

        follow(listOf("menu", "tab-games"))
        send(Action.Set("search", "Dark"))
        inspect(theme, "games-found")
        tap("search-filters")
        inspect(theme, "search")
        send(Action.Import("black,white,year,moves\nAda,Bo,2020,f5d6c3\nAda,Cy,2021,f5d6c5".toByteArray()))
        settle()
        send(Action.DismissPrompt, Action.Set("search", "Ada"))
        settle()
        tap("player-1", "search-years")
        inspect(theme, "opponent")
        tap("their-openings", "f5")
        inspect(theme, "their-openings")
        send(Action.Import("f5d6a1d3c4".toByteArray()))
        settle()
        tap("sheet-fix")
        inspect(theme, "sheet-fix")
        // A second press of a tab returns to its first page.
        for (tab in TABS) explore(theme, listOf("menu", tab, tab))

        follow(listOf("menu", "tab-play", "setup", "add-player"))
        send(Action.Set("player-name", "Tom"), Action.Set("player-own-name", "Maria"))
        tap("save-player")
        explore(theme, listOf("menu", "tab-play", "switch-player"))
        follow(listOf("menu", "tab-play", "switch-player", "edit-player"))
        settle()
        inspect(theme, "edit-player")
        assertEquals(emptyList<String>(), PAGES - seen)
        assertEquals("", faults.joinToString("\n"))
    }

    /** Presses each control of [path] in turn, starting from the bare game, and draws none of the pages on the way. */
    private fun follow(path: List<String>): Page {
        listOf(Action.DismissPrompt, Action.DismissSheet, Action.PopTo(0u)).forEach(session::send)
        for (id in path) {
            val screen = awaitCore()
            val control = (screen.front.controls + screen.tabs.map { it.control }).find { it.id == id }
            session.send(checkNotNull(control) { "${screen.front.id} has no $id, in $path" }.action)
        }
        return awaitCore().front
    }

    private val Screen.front get() = sheet ?: pages.last()

    /** Inspects the page or sheet at the end of [path] if it is new, and then those that it leads to. */
    private fun explore(
        theme: String,
        path: List<String>,
    ) {
        val reached = follow(path)
        if (!seen.add(reached.id)) return
        settle()
        inspect(theme, reached.id)
        val ways =
            reached.rows.mapNotNull { row ->
                when (row) {
                    is RowContent.Link -> row.control.takeIf { row.navigates }
                    is RowContent.Card -> row.control
                    is RowContent.Tiles -> row.tiles[0].control.takeIf { row.tiles[0].board != null }
                    else -> null
                }
            }
        for (way in ways + reached.toolbar) explore(theme, path + way.id)
    }

    /** Checks what is in view, and again further down a list. Past a few screenfuls a list only repeats its kinds of row. */
    private fun inspect(
        theme: String,
        name: String,
    ) {
        screenshot("$name-$theme")
        for (screenful in 1..4) {
            faults += findings().map { "$name: $it" }
            val list = lists().find { it.hasMoreBelow } ?: break
            list.config[SemanticsActions.ScrollBy].action!!(0f, list.size.height * 0.7f)
            settle()
        }
    }

    private fun lists() =
        nodes(SemanticsMatcher.keyIsDefined(SemanticsProperties.VerticalScrollAxisRange))
            .filter { (it.root as ViewRootForTest).view.rootView == windows.last() }

    private val SemanticsNode.hasMoreBelow get() = config[SemanticsProperties.VerticalScrollAxisRange].run { value() < maxValue() }
    private val SemanticsNode.hasMoreAbove get() = config[SemanticsProperties.VerticalScrollAxisRange].value() > 0

    /** The framework would judge a row by the sliver of it that is in view. The next screenful shows it whole. */
    private fun isCutByScrolling(result: AccessibilityViewCheckResult): Boolean {
        val bounds = result.element?.boundsInScreen ?: return false
        return lists().any { list ->
            val top = list.positionOnScreen.y
            (list.hasMoreAbove && abs(bounds.top - top) <= 1) || (list.hasMoreBelow && abs(bounds.bottom - top - list.size.height) <= 1)
        }
    }

    /** A control that has scrolled partly under a sticky header is judged by its whole size. */
    private fun isLargeButUnderHeader(result: AccessibilityViewCheckResult): Boolean {
        val bounds = result.element?.boundsInScreen ?: return false
        if (result.sourceCheckClass != TouchTargetSizeCheck::class.java || lists().none { it.hasMoreAbove }) return false
        return nodes(hasClickAction()).any { node ->
            val least = with(node.layoutInfo.density) { 48.dp.roundToPx() }
            val left = node.positionOnScreen.x
            val bottom = node.positionOnScreen.y + node.size.height
            abs(left - bounds.left) <= 1 && abs(bottom - bounds.bottom) <= 1 && minOf(node.size.width, node.size.height) >= least
        }
    }

    private fun findings(): List<String> = frameworkFindings() + if (canDraw) emptyList() else unlabelled()

    /** On Android 8 the framework sees only views, and not inside Compose. There its chief check is made from the semantics. */
    private fun unlabelled(): List<String> =
        nodes(hasClickAction())
            .filter { SemanticsProperties.Text !in it.config && SemanticsProperties.ContentDescription !in it.config }
            .map { "SpeakableTextPresentCheck at ${it.boundsInRoot}: ${it.tag}" }

    private fun frameworkFindings(): List<String> =
        AccessibilityValidator()
            .setRunChecksFromRootView(true)
            .setCaptureScreenshots(canDraw)
            .setThrowExceptionFor(null)
            .checkAndReturnResults(windows.last())
            .filter { it.type == AccessibilityCheckResultType.ERROR || it.type == AccessibilityCheckResultType.WARNING }
            .filterNot { isExcused(it) || isCutByScrolling(it) || isLargeButUnderHeader(it) }
            .map { "${it.sourceCheckClass.simpleName} at ${it.element?.boundsInScreen} \"${label(it)}\": ${it.getMessage(Locale.ENGLISH)}" }

    private fun label(result: AccessibilityViewCheckResult) =
        result.element
            ?.run { contentDescription ?: text }
            ?.toString()
            .orEmpty()

    private fun isExcused(result: AccessibilityViewCheckResult): Boolean =
        when (result.sourceCheckClass) {
            // Eight squares of 48 dp and their frame are wider than a phone. Material's scrim is whatever a sheet leaves free.
            TouchTargetSizeCheck::class.java -> {
                SQUARE.matches(label(result).substringBefore(',')) || label(result) == "Close sheet"
            }

            // WCAG asks no contrast of a control that is disabled, and it cannot be pressed in mistake for its namesake.
            TextContrastCheck::class.java, ImageContrastCheck::class.java, DuplicateSpeakableTextCheck::class.java -> {
                generateSequence<ViewHierarchyElement>(result.element) { it.parentView }.any { !it.isEnabled }
            }

            else -> {
                false
            }
        }
}
