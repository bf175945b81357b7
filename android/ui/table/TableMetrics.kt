package app.reversi.ui.table

import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.reversi.ui.page.BarHeight
import app.reversi.ui.style.TouchTarget

/**
 * The sizes on a page with a board. They follow from the window, the system's text size and the kind of
 * table, and never from any text, which is why the board cannot jump. A [study] has a graph or a list too.
 */
internal class TableMetrics(
    width: Dp,
    height: Dp,
    textScale: Float,
    study: Boolean,
    faceToFace: Boolean,
) {
    private val extraText: Float = (textScale - 1f).coerceAtLeast(0f)
    private val short: Boolean = height < 700.dp
    private val tablet: Boolean = min(width, height) >= 600.dp

    /** Whether everything else stands beside the board rather than above and below it. */
    val beside: Boolean = width > height * 1.15f
    val margin: Dp = if (tablet) 24.dp else (if (min(width, height) < 360.dp) 4.dp else 8.dp)
    val gap: Dp = if (short) 8.dp else 14.dp
    val barHeight: Dp = if (short) TouchTarget else BarHeight
    val seatHeight: Dp = (if (short) 50.dp else 64.dp) + 26.dp * extraText
    val graphHeight: Dp = if (short) 48.dp else (if (tablet) 96.dp else 72.dp)

    /** The status line and two lines of detail; or the second seat and one line. */
    private val statusRoom: Dp = if (faceToFace) seatHeight + gap + 34.dp else 74.dp + gap + 50.dp * extraText
    private val studyRoom: Dp = if (study) graphHeight + (if (tablet) 120.dp else (if (short) 6.dp else 70.dp)) else 0.dp
    private val controlsRoom: Dp = 62.dp + gap + 12.dp * extraText
    private val around: Dp = barHeight + seatHeight + gap + statusRoom + studyRoom + controlsRoom

    val board: Dp =
        if (beside) {
            min(height - margin * 2, width - margin - max(NARROWEST_PANEL, width * 0.3f))
        } else {
            min(width - margin * 2, max(height - around, SMALLEST_BOARD))
        }.coerceAtLeast(0.dp)

    /** The width of the seats, the status and the controls. */
    val panel: Dp =
        if (beside) (width - board - margin * 2 - gap).coerceIn(0.dp, 440.dp) else max(board, min(width - margin * 2, 400.dp))

    /** Whether the board stays put while the list scrolls. Only text so large that nothing else would show unpins it. */
    val pinned: Boolean = study && !beside && around + board <= height

    private val spare: Dp = max(0.dp, if (beside) board - around else height - around - board)

    /** Spare height above the seats, which brings them and the board towards the thumb. Large text needs it below. */
    val headroom: Dp = spare * (if (study) 0f else 0.42f * (1f - extraText).coerceAtLeast(0f))

    private companion object {
        val NARROWEST_PANEL: Dp = 264.dp

        /** Below this, the page scrolls instead. */
        val SMALLEST_BOARD: Dp = 240.dp
    }
}
