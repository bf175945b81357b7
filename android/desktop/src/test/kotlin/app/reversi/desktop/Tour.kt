package app.reversi.desktop

import app.reversi.core.App
import app.reversi.core.Store
import app.reversi.screen.Action
import app.reversi.screen.Level
import app.reversi.screen.Progress
import app.reversi.screen.RowContent
import app.reversi.screen.Screen
import app.reversi.ui.page.controls
import app.reversi.ui.style.control
import java.io.File
import java.io.RandomAccessFile

/** A window, in dp. */
enum class Device(
    val width: Int,
    val height: Int,
) {
    Small(320, 568),
    Common(360, 640),
    Phone(400, 820),

    /** Nine by sixteen, as the stores ask. */
    Store(432, 768),
    Landscape(820, 380),
    Tablet(834, 1112),
    WideTablet(1112, 834),
}

val languages = listOf("de", "es", "fr", "ja", "ko", "zh-Hans", "zh-Hant", "en")

/** Every screen of the app in [language], by name, reached by playing it on the real core. */
fun tour(language: String): Map<String, Screen> = album.mapValues { it.value.getValue(language) }

private typealias Album = MutableMap<String, Map<String, Screen>>

private val album: Album by lazy {
    val album: Album = mutableMapOf()
    for (leg in legs.values) inTemporaryFolder { album.leg(it) }
    album
}

private fun leg(
    thinkMs: UInt = 50u,
    walk: Tour.() -> Unit,
): Album.(File) -> Unit = { folder -> let { album -> withApp(config(folder, thinkMs = thinkMs)) { Tour(this, album).walk() } } }

/** Each starts with a new database. */
private val legs: Map<String, Album.(File) -> Unit> =
    mapOf(
        "first" to leg { firstVisit() },
        "learning" to
            leg {
                course()
                practice()
            },
        "games" to
            leg(thinkMs = 300u) {
                againstTheComputer()
                coaching()
                betweenFriends()
            },
        "rated" to leg { rated() },
        "family" to leg { family() },
        "timed" to leg { timed() },
        "tournament" to leg { tournament() },
        "thinking" to { thinking(it) },
        "unsaved" to { unsaved(it) },
    )

private fun Album.thinking(folder: File) =
    withApp(config(folder, pauses = true)) {
        Tour(this, this@thinking).keep("thinking") {
            start(Level.CLUB)
            send(flush().tapOn("f5"))
        }
    }

/** A database from a newer version is left alone, so nothing is saved. SQLite keeps that version at byte 60. */
private fun Album.unsaved(folder: File) {
    withApp(config(folder)) { play("f5") }
    RandomAccessFile(folder.resolve("reversi.db"), "rw").use {
        it.seek(60)
        it.writeInt(1000)
    }
    withApp(config(folder)) {
        send(Action.DismissPrompt)
        checkNotNull(play("f5").notice)
        Tour(this, this@unsaved).keep("unsaved")
    }
}

private fun strangersBackup(): ByteArray =
    inTemporaryFolder { folder ->
        withApp(config(folder).copy(seed = 8uL)) { play("f5") }
        val backup = folder.resolve("backup")
        Store.open(folder.path).use { it.backUp(backup.path) }
        backup.readBytes()
    }

private class Tour(
    private val app: App,
    private val album: Album,
) {
    /** Keeps the screen in every language, doing [first] before each. */
    fun keep(
        name: String,
        first: () -> Unit = {},
    ) {
        album[name] =
            languages.associateWith { language ->
                app.send(
                    Action.SetSystem(listOf(language), reduceMotion = false, zone = null, languageSettings = false, savingPower = false),
                )
                first()
                app.flush().also { check(it.language == language) }
            }
    }

    private fun visit(
        name: String,
        vararg presses: String,
    ) {
        app.press(*presses)
        keep(name)
    }

    private fun visitTab(
        name: String,
        tab: String,
        vararg presses: String,
    ) {
        app.inTab(tab, *presses)
        keep(name)
    }

    fun firstVisit() {
        visit("start")
        app.play("a1")
        visit("refused")
        for (tab in listOf("play", "learn", "games", "you")) visitTab("$tab-new", tab)
        visit("statistics-new", "statistics")
        visitTab("add-games", "games", "add-games")
        visitTab("how-to-play", "learn", "how-to-play")
        visitTab("setup", "play", "setup")
        visit("about", "about")
        visit("privacy", "privacy")
        visit("licence", "back", "licence-MIT")
        visitTab("new-game", "play", "resume", "new-game")
        visit("new-game-options", "new-options")
        visit("new-game-handicap", "new.start=handicap")
    }

    fun family() {
        visitTab("player-first", "play", "setup", "add-player")
        for (name in listOf("Tom", "Wolfgang Amadeus")) app.addPlayer(name)
        visitTab("play-family", "play")
        visit("players", "switch-player")
        visit("player", "edit-player")
        visit("delete-player", "delete-player")
        visitTab("new-game-family", "play", "more-options", "new.opponent=friend", "new.with-1")
        app.press("start")
        app.play(WIPE_OUT)
        visit("result-friends")
        app.inTab("play")
        app.send(Action.Import(strangersBackup()))
        visit("identify", "confirm")
    }

    /** Plays the move that Show answer rings. */
    private fun answer() {
        app.play(app.press("show-answer").hint)
    }

    fun course() {
        visitTab("lessons", "learn", "lessons")
        visit("lesson-scene", "lesson-walls")
        visit("lesson", "continue", "continue")
        app.play("e1")
        visit("lesson-wrong")
        answer()
        visit("lesson-right")
        visit("lesson-long", "back", "lesson-parity", "continue", "continue")
        visit("lesson-replies", "back", "lesson-mobility")
        visit("lesson-stable", "back", "lesson-stable")
        app.press("back", "lesson-rules")
        for (step in 1..200) {
            val screen = app.settle()
            val offered = screen.controls.filter { it.enabled }.map { it.id }
            if ("hint" in screen.controls.map { it.id } && "lesson-game" !in album) keep("lesson-game")
            when {
                "next-lesson" in offered -> break
                "continue" in offered -> app.press("continue")
                "show-answer" in offered -> answer()
                else -> app.play(screen.playable.first())
            }
        }
        visit("lesson-finished")
        visitTab("lessons-begun", "learn", "lessons")
    }

    fun practice() {
        visitTab("puzzle", "learn", "puzzles")
        visit("puzzle-themes", "puzzle-themes")
        visit("puzzle-answer", "close", "show-answer")
        app.play(app.settle().hint)
        while (!app.settle().control("continue").enabled) answer()
        visit("puzzle-solved")
        visit("daily", "back", "daily-puzzle")
        while (!app.settle().control("continue").enabled) answer()
        visit("daily-solved")
        visit("learn", "back")
        visit("drills", "drills")
        visit(
            "drill-family",
            app
                .settle()
                .rows
                .firstNotNullOf { it as? RowContent.Fold }
                .control.id,
        )
        visit("drill-opening", "drill-opening=Tiger")
        visitTab("drill-endgame", "learn", "puzzles", "puzzle-themes", "drill-endgame")
    }

    fun againstTheComputer() {
        for (level in listOf(Level.ROOKIE, Level.ROOKIE, Level.CASUAL, Level.CASUAL, Level.CASUAL)) {
            app.start(level)
            app.playLike(Level.CASUAL, turns = 60)
        }
        app.start(Level.CLUB)
        app.playLike(Level.CLUB, turns = 13)
        visit("game")
        visit("hint", "hint")
        visit("game-menu", "game-menu")
        // Values give way to a hint, which Undo and Redo clear.
        app.send(Action.Set("values", "true"))
        visit("values", "close", "undo", "redo")
        app.send(Action.Set("values", "false"))
        app.playLike(Level.CLUB, turns = 60)
        visit("result")
    }

    fun coaching() {
        app.press("review")
        for (number in 1..3) {
            if (app.settle().board.tone == null) break
            keep("moment-$number")
            app.press("next-moment")
        }
        app.press("moments")
        val played =
            app
                .toAMistake()
                .board.status
                .let { checkNotNull(Regex("[a-h][1-8]").find(it)).value }
        keep("review")
        visit("moment-why", "show-why")
        visit("moment-asked", "try-again")
        app.play(played)
        keep("moment-wrong")
        answer()
        keep("moment-right")
        app.press("study-note")
        app.send(Action.Set("study-note", "Much better. Look at the edges first!"))
        visit("moves", "done", "all-moves")
        visit("study-menu", "study-menu")
        visit(
            "variation",
            "move-numbers",
            app
                .settle()
                .pages
                .last()
                .controls
                .first { it.id.startsWith("variation-") }
                .id,
        )
        app.press("study-menu", "move-numbers")
        visit("share", "share")
        visit("finished", "close", "back")
        visitTab("you", "you")
        visit("statistics", "statistics")
        visitTab("games", "games")
        keep("import-error") {
            app.send(Action.DismissPrompt)
            app.send(Action.Import("Dear diary".toByteArray()))
            app.settle()
        }
        app.press("cancel")
        app.send(Action.Import("f5d6c3d3a1f4f6".toByteArray()))
        visit("score-sheet")
        visit("score-sheet-form", "sheet-type")
        app.inTab("games", "add-games", "analysis")
        for (square in listOf("f5", "d6", "c3")) app.send(app.flush().tapOn(square))
        // The values would go on deepening for many seconds.
        while (app.flush().cells.all { it.caption == null }) Thread.sleep(10)
        keep("analysis")
        for (id in listOf("study-menu", "editor")) app.send(app.flush().control(id).action)
        keep("editor")
        app.send(Action.PopTo(0u))
    }

    fun tournament() {
        visitTab("archive", "games", "add-games", "archive")
        val lines = listOf("f5f6e6f4g7c5", "f5f6e6f4g7e7", "f5d6c3d3c4f4", "f5d6c3d3c4b3", "f5d6c3g5")
        val rows = lines.mapIndexed { at, line -> "Varga Ilona,Berg Nils,Garden Cup,${2020 + at},${20 + 8 * at},$line\n" }
        app.send(Action.Import(rows.joinToString("", "black,white,event,year,black score,moves\n").toByteArray()))
        app.settle()
        visit("collection", "cancel")
        visit("export", "export")
        app.press("close")
        app.send(Action.Set("search", "ilona"))
        visit("suggestions")
        visit("opponent", "player-1", "search-years")
        visit("their-openings", "their-openings", "line-f5", "line-f6")
        visit("repertoire", "repertoire-add", "repertoire")
        visit("repertoire-drill", "repertoire-drill-it")
        app.inTab("games")
        app.send(Action.Import("${DRAW.removeRange(50, 52)} 32-32".toByteArray()))
        app.settle()
        visit("sheet-fix", "sheet-fix")
    }

    fun rated() {
        visitTab("first-rating", "play", "my-level")
        app.press("experience=new")
        app.playLike(Level.CLUB, turns = 4)
        visit("unrate", "hint")
        visit("resign", "cancel", "game-menu", "resign")
        visit("result-loss", "confirm")
        for (level in listOf(Level.STRONG, Level.STRONG, Level.ROOKIE, Level.STRONG, Level.STRONG)) {
            app.press("rematch")
            app.playLike(level, turns = 60, thinkMs = 20u)
        }
        visit("result-rated")
        app.press("review", "back")
        visitTab("you-rated", "you")
        visit("charts", "statistics")
    }

    fun timed() {
        app.press("menu", "my-level", "experience=casual")
        visit("new-game-custom", "new-game", "new.level=mine", "new-options", "new.clock=custom")
        app.press("new.level=club", "new.clock=quick", "start")
        app.playLike(Level.CLUB, turns = 11)
        visit("clocks")
        visit("play-rated", "menu")
        app.press("more-options", "new.opponent=friend", "face-to-face", "new-options", "new.clock=rapid", "start")
        app.play(DRAW.take(30))
        visit("clocks-face-to-face")
        visit("far-hint", "hint")
        app.play(DRAW.substring(30, 32))
        visit("near-hint", "hint")
        // Waiting for time to run short would take minutes.
        album["clocks-low"] =
            album.getValue("clocks").mapValues { (_, screen) ->
                screen.withBoard { board -> board.copy(seats = board.seats.map { it.copy(clock = it.clock?.copy(9_000u, low = true)) }) }
            }
    }

    fun betweenFriends() {
        app.press("new-game", "new.opponent=friend")
        app.send(Action.Set("new.dark-name", "Alexandra"))
        visit("new-game-friend")
        app.press("start")
        app.play(WIPE_OUT)
        app.press("rematch")
        app.play(DARK_PASSES)
        visit("pass")
        val settings = mapOf("face-to-face" to "true", "confirm-moves" to "true", "board" to "wood")
        for ((key, value) in settings) app.send(Action.Set(key, value))
        app.play("e3")
        visit("face-to-face")
        app.send(Action.Set("confirm-moves", "false"))
        for ((level, turns) in listOf(Level.ROOKIE to 20, Level.CLUB to 6, Level.CASUAL to 12)) {
            app.start(level)
            app.playLike(Level.CASUAL, turns)
        }
        app.send(Action.Set("board", "green"))
        visit("play", "menu")
        visit("other-games", "other-games")
        visit("delete", "delete-1")
        app.inTab("games")
        app.send(Action.Set("search", "Alex"))
        visit("games-found")
        visit("search", "search-filters")
        // The core shows progress only while an import lasts, so its words are borrowed from the page.
        album["progress"] =
            album.getValue("delete").mapValues { (_, screen) ->
                val cancel = screen.control("cancel")
                screen.copy(prompt = null, back = cancel, progress = Progress(screen.pages.last().title, 0.4f, cancel))
            }
    }
}
