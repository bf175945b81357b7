package app.reversi.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.reversi.screen.BoardView
import app.reversi.screen.MoveAnimation
import app.reversi.screen.Side
import app.reversi.screen.Thumbnail
import app.reversi.ui.shell.Input
import app.reversi.ui.shell.LocalInput
import app.reversi.ui.style.Look
import app.reversi.ui.style.look

private const val FRAME_SHARE: Float = 0.043f
private val WidestFrame: Dp = 22.dp

/** A diagram is small, so its coordinates need more of it. */
private const val DIAGRAM_FRAME_SHARE: Float = 0.06f
private const val PLAIN_FRAME_SHARE: Float = 0.03f

private fun frameShare(side: Dp): Float = minOf(FRAME_SHARE, WidestFrame / side)

/** The outline of a [Board] of this size. */
internal fun boardShape(side: Dp): Shape = RoundedCornerShape(side * frameShare(side))

/** The board that is played on. */
@Composable
internal fun Board(
    board: BoardView,
    playback: Playback,
    side: Dp,
    modifier: Modifier = Modifier,
) {
    val geometry: BoardGeometry = rememberGeometry(side, frameShare(side))
    val painter: BoardPainter = rememberPainter(geometry)
    val cursor: BoardCursor = remember { BoardCursor() }
    val input: Input = LocalInput.current
    val move: MoveAnimation? = playback.move
    val shaken: Modifier = Modifier.fillMaxSize().shakenBy(board.refusal)
    Box(modifier.size(side).testTag("board")) {
        Canvas(shaken) { with(painter) { drawEmptyBoard(board) } }
        // Each is a layer of its own: a frame of a flip records the discs again, and nothing else.
        Canvas(shaken) {
            with(painter) {
                if (move == null) drawPosition(board) else drawMove(move, playback.elapsed)
                if (cursor.focused && input.keyboardInUse) drawFocus(cursor.square)
            }
        }
        Squares(board, geometry, cursor)
    }
}

/** A board that is only looked at. */
@Composable
internal fun Diagram(
    board: BoardView,
    side: Dp,
) {
    val painter: BoardPainter = rememberPainter(rememberGeometry(side, DIAGRAM_FRAME_SHARE))
    Canvas(Modifier.size(side)) {
        with(painter) {
            drawEmptyBoard(board)
            drawPosition(board)
        }
    }
}

/** A board without coordinates, on which the first [counted] discs of each colour are lit. */
@Composable
internal fun CountedBoard(
    discs: Thumbnail,
    side: Dp,
    counted: () -> Float = { Float.MAX_VALUE },
) {
    val painter: BoardPainter = rememberPainter(rememberGeometry(side, PLAIN_FRAME_SHARE))
    Canvas(Modifier.size(side).graphicsLayer()) {
        with(painter) {
            drawFelt()
            for (colour: Side in Side.entries) drawCounted(colour, discs.squares(colour), counted())
        }
    }
}

internal fun Thumbnail.squares(side: Side): List<Int> = (0..63).filter { ((if (side == Side.DARK) dark else light) shr it) and 1uL == 1uL }

@Composable
private fun rememberGeometry(
    side: Dp,
    frameShare: Float,
): BoardGeometry {
    val pixels: Int = with(LocalDensity.current) { side.roundToPx() }
    return remember(pixels, frameShare) { BoardGeometry(pixels.toFloat(), frameShare) }
}

@Composable
private fun rememberPainter(geometry: BoardGeometry): BoardPainter {
    val look: Look = look
    val measurer: TextMeasurer = rememberTextMeasurer(cacheSize = 0)
    return remember(geometry, look, measurer) {
        val laidOut: MutableMap<Pair<String, Float>, TextLayoutResult> = mutableMapOf()
        BoardPainter(look.board, geometry) { text: String, height: Float ->
            laidOut.getOrPut(text to height) {
                // Lettering on the board grows with the board, not with the system's text size.
                val style: TextStyle = TextStyle(fontSize = height.sp, fontWeight = FontWeight.Medium, fontFamily = look.fonts.medium)
                measurer.measure(text, style, density = Density(1f))
            }
        }
    }
}
