package app.reversi.desktop

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.painter.Painter
import app.reversi.screen.BoardColours
import app.reversi.screen.Side
import app.reversi.ui.board.DiscPainter
import app.reversi.ui.style.colour

/** The phones' icon: four discs on the felt. A store rounds the corners itself. */
internal data class WindowIcon(
    private val colours: BoardColours,
    private val rounded: Boolean = true,
) : Painter() {
    override val intrinsicSize: Size = Size(192f, 192f)

    override fun DrawScope.onDraw() {
        val step: Float = size.width * 0.21f
        val discs: DiscPainter = DiscPainter(colours, step * 0.86f)
        drawRoundRect(colours.felt.colour, cornerRadius = CornerRadius(if (rounded) step else 0f))
        for (x: Float in listOf(-step, step)) {
            for (y: Float in listOf(-step, step)) {
                translate(center.x + x, center.y + y) { with(discs) { drawDisc(if (x == y) Side.LIGHT else Side.DARK) } }
            }
        }
    }
}
