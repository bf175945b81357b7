import app.reversi.core.Engine
import app.reversi.core.Game
import app.reversi.core.LevelStatistics
import app.reversi.core.Opponent
import app.reversi.core.ReversiException
import app.reversi.core.SavedGame
import app.reversi.core.Store
import app.reversi.screen.Level
import app.reversi.screen.Side
import java.io.File
import kotlin.io.path.createTempDirectory

fun draw(game: Game): String =
    (1..8).joinToString("\n") { row ->
        ('a'..'h').joinToString("") { column ->
            when (game.disc("$column$row")) {
                Side.DARK -> "X"
                Side.LIGHT -> "O"
                null -> "-"
            }
        }
    }

/** Plays Rookie, saves after every move, and restores a backup. A rating of 1500 stands in for the player. */
fun main() {
    val folder: File = createTempDirectory().toFile()
    val store: Store = Store.open(folder.resolve("data").path)
    val engine: Engine = Engine()
    val game: Game = Game()
    val saved: SavedGame =
        SavedGame(
            id = store.newId(),
            game = game,
            opponent = Opponent.AtLevel(Level.ROOKIE, Side.DARK),
            date = System.currentTimeMillis() / 1000,
            darkName = "Ann",
        )

    check(game.legalMoves() == listOf("d3", "c4", "f5", "e6"))
    check(runCatching { game.play("a1") }.exceptionOrNull() is ReversiException.IllegalMove)
    check(game.play("f5") == listOf("e5"))
    check(draw(game).lines()[4] == "---XXX--")
    store.save(saved)
    val inProgress: SavedGame = store.gamesInProgress().single()
    check(inProgress.game.moves() == listOf("f5"))

    while (game.toMove() != null) {
        val square: String =
            if (game.toMove() == Side.DARK) {
                engine.chooseAtRating(game, rating = 1500u, seed = 1uL)
            } else {
                engine.choose(game, Level.ROOKIE, seed = 1uL, timeMs = 1000u)
            }
        game.play(square)
        store.save(saved)
    }
    val record: LevelStatistics = store.statistics(Level.ROOKIE)
    check(record.wins + record.losses + record.draws == 1u)

    val backup: String = folder.resolve("backup").path
    store.backUp(backup)
    store.delete(saved.id)
    check(store.restore(backup).games == 1u)
    val found: SavedGame = store.games(offset = 0u, limit = 10u).single()
    check(found.darkName == "Ann" && found.game.result() == game.result())

    store.close()
    folder.deleteRecursively()
}
