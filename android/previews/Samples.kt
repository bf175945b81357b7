package app.reversi.ui.preview

import app.reversi.screen.Action
import app.reversi.screen.Appearance
import app.reversi.screen.BoardColours
import app.reversi.screen.BoardView
import app.reversi.screen.Cell
import app.reversi.screen.ChoiceOption
import app.reversi.screen.ChoiceStyle
import app.reversi.screen.Control
import app.reversi.screen.Emphasis
import app.reversi.screen.Glyph
import app.reversi.screen.Graph
import app.reversi.screen.GraphPoint
import app.reversi.screen.Mark
import app.reversi.screen.Page
import app.reversi.screen.PageRow
import app.reversi.screen.PageSection
import app.reversi.screen.Palette
import app.reversi.screen.Prompt
import app.reversi.screen.Screen
import app.reversi.screen.Seat
import app.reversi.screen.Side
import app.reversi.screen.Table
import app.reversi.screen.Theme
import kotlin.math.sin

// Android Studio's previews cannot load the core, so these stand in for its screens. The app never shows them.

private val light: Palette =
    Palette(0xFFF4F1EAu, 0xFFFFFFFFu, 0xFFDCEBDFu, 0xFF1A211Du, 0xFF566059u, 0xFF14683Fu, 0xFFFFFFFFu, 0xFFB3261Eu, 0xFFE2DED4u)
private val dark: Palette =
    Palette(0xFF101412u, 0xFF1C221Fu, 0xFF23392Du, 0xFFEDF0EBu, 0xFFA7B2AAu, 0xFF72D39Fu, 0xFF062415u, 0xFFFF9A8Fu, 0xFF2E3632u)
private val green: BoardColours =
    BoardColours(
        felt = 0xFF1E7F4Fu,
        grid = 0xFF125A36u,
        frame = 0xFF123524u,
        coordinate = 0xFFB9D8C5u,
        darkDisc = 0xFF141618u,
        lightDisc = 0xFFF7F5EFu,
        dot = 0xFFD3E4D8u,
        last = 0xFFE2483Au,
        hint = 0xFFFFD75Eu,
        caption = 0xFFFFFFFFu,
    )

private fun button(
    label: String,
    glyph: Glyph? = null,
    emphasis: Emphasis = Emphasis.PLAIN,
): Control = Control(label, label, glyph, enabled = true, emphasis, shortcut = null, Action.Back)

private fun section(vararg rows: PageRow): List<PageSection> =
    listOf(PageSection(null, rows.toList(), null, "section", rows.indices.map(Int::toString)))

private val cells: List<Cell> =
    "-----------.-----.OX.----.OXX.---.OOXO---.-.-..-----------------".mapIndexed { square: Int, sign: Char ->
        val disc: Side? = mapOf('X' to Side.DARK, 'O' to Side.LIGHT)[sign]
        val name: String = "${'a' + square % 8}${square / 8 + 1}"
        Cell(square.toUByte(), name, disc, sign == '.', sign == '.', Mark.LAST.takeIf { name == "f5" }, null, name)
    }

private val table: Table =
    Table(
        seats = listOf(Seat(Side.DARK, "You", "", 4u, true, "You"), Seat(Side.LIGHT, "Club", "Medium", 5u, false, "Club")),
        board = BoardView(cells, ('a'..'h').map(Char::toString), (1..8).map(Int::toString), Side.DARK, emptyList(), "Board", "Next move"),
        status = "Your move",
        detail = "",
        thinking = false,
        controls = listOf(button("Undo", Glyph.UNDO), button("Hint", Glyph.HINT), button("New game", Glyph.NEW_GAME)),
        graph = null,
        faceToFace = false,
    )

private val game: Page = Page("game", "Reversi", listOf(button("Menu", Glyph.MENU)), table, emptyList(), emptyList())

internal val sampleGame: Screen =
    Screen(1u, listOf(game), null, null, null, null, emptyList(), Theme(Appearance.SYSTEM, light, dark, green, reduceMotion = true), "en")

private fun opened(page: Page): Screen = sampleGame.copy(pages = listOf(game, page), back = button("Back", Glyph.BACK))

private val graph: Graph =
    Graph(
        List(31) { GraphPoint(sin(it / 5f) * it / 40f, exact = it > 22, mistake = it == 12, Action.Back, Side.DARK) },
        12u,
        "Who was ahead",
    )

internal val sampleReview: Screen =
    opened(
        game.copy(
            id = "review",
            title = "Review",
            table = table.copy(status = "12. Light f5 · Mistake", graph = graph),
            sections = section(PageRow.Link(button("Play on from here", Glyph.PLAY), null, null, navigates = true)),
        ),
    )

private val sides: List<ChoiceOption> =
    listOf(
        ChoiceOption(button("Dark", Glyph.DARK_DISC), null, null, true),
        ChoiceOption(button("Light", Glyph.LIGHT_DISC), null, null, false),
    )

private val rows: List<PageSection> =
    section(
        PageRow.Choice("Your colour", ChoiceStyle.SEGMENTS, sides),
        PageRow.Toggle(button("Show legal moves"), "A dot on each square that you can play", on = true),
        PageRow.Field("name", "Name", "", "Dark"),
        PageRow.Link(button("History", Glyph.HISTORY), null, "12", navigates = true),
    )

private val list: Page = Page("list", "Setup", emptyList(), null, rows, listOf(button("Start", emphasis = Emphasis.PRIMARY)))

internal val sampleList: Screen = opened(list)

internal val sampleSheet: Screen = sampleGame.copy(sheet = list, back = button("Close", Glyph.CLOSE))

internal val samplePrompt: Screen =
    sampleGame.copy(prompt = Prompt("Delete this game?", "", button("Delete", emphasis = Emphasis.DESTRUCTIVE), button("Cancel")))
