package app.reversi.ui.board

import androidx.compose.animation.core.FastOutSlowInEasing
import androidx.compose.animation.core.LinearOutSlowInEasing
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.drawText
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import app.reversi.screen.BoardColours
import app.reversi.screen.BoardView
import app.reversi.screen.Cell
import app.reversi.screen.Flip
import app.reversi.screen.Mark
import app.reversi.screen.MoveAnimation
import app.reversi.screen.Side
import app.reversi.ui.style.colour
import kotlin.math.PI
import kotlin.math.atan2
import kotlin.math.ceil
import kotlin.math.floor
import kotlin.math.roundToInt

internal const val ACROSS: Int = 8

/** Where the squares lie on a board [side] pixels wide. They are whole pixels, so that the grid is crisp. */
internal class BoardGeometry(
    val side: Float,
    frameShare: Float,
) {
    val cell: Float = floor(side * (1f - 2f * frameShare) / ACROSS).coerceAtLeast(1f)
    val frame: Float = floor((side - cell * ACROSS) / 2f)

    fun corner(square: Int): Offset = Offset(frame + square % ACROSS * cell, frame + square / ACROSS * cell)

    fun centre(square: Int): Offset = corner(square) + Offset(cell / 2f, cell / 2f)
}

/** Paints a board of one size. [letter] lays out a few characters at a height in pixels. */
internal class BoardPainter(
    private val colours: BoardColours,
    private val geometry: BoardGeometry,
    private val letter: (String, Float) -> TextLayoutResult,
) {
    private val cell: Float = geometry.cell
    private val discs: DiscPainter = DiscPainter(colours, cell * 0.405f)

    /** A disc at rest is drawn once and then copied: its three gradients, sixty times over, would be most of a frame. */
    private val resting: Map<Side, ImageBitmap> by lazy {
        Side.entries.associateWith { side: Side ->
            // As odd or even as a square, so that it lands on whole pixels, with a margin for its shadow.
            val pixels: Int = cell.toInt() + 2 * ceil(cell * 0.04f).toInt()
            ImageBitmap(pixels, pixels).also { image: ImageBitmap ->
                CanvasDrawScope().draw(Density(1f), LayoutDirection.Ltr, Canvas(image), Size(pixels.toFloat(), pixels.toFloat())) {
                    translate(center.x, center.y) { with(discs) { drawDisc(side) } }
                }
            }
        }
    }

    /** The frame, felt and grid. */
    fun DrawScope.drawFelt() {
        val frame: Float = geometry.frame
        val span: Float = cell * ACROSS
        val line: Float = (cell / 40f).roundToInt().coerceAtLeast(1).toFloat()
        drawRoundRect(colours.frame.colour, cornerRadius = CornerRadius(frame * 0.95f))
        drawRoundRect(colours.felt.colour, Offset(frame, frame), Size(span, span), CornerRadius(frame * 0.22f))
        for (step: Int in 1 until ACROSS) {
            val at: Float = frame + step * cell - floor(line / 2f)
            drawRect(colours.grid.colour, Offset(at, frame), Size(line, span))
            drawRect(colours.grid.colour, Offset(frame, at), Size(span, line))
        }
        for (square: Int in STAR_POINTS) drawCircle(colours.grid.colour, cell * 0.06f, geometry.corner(square))
    }

    /** The felt and its coordinates. */
    fun DrawScope.drawEmptyBoard(board: BoardView) {
        val frame: Float = geometry.frame
        drawFelt()
        board.columnLabels.forEachIndexed { column: Int, label: String ->
            drawLabel(label, frame * 0.66f, colours.coordinate.colour, Offset(geometry.centre(column).x, frame * 0.47f))
        }
        board.rowLabels.forEachIndexed { row: Int, label: String ->
            drawLabel(label, frame * 0.66f, colours.coordinate.colour, Offset(frame / 2f, geometry.centre(row * ACROSS).y))
        }
    }

    /** The discs and marks of a board at rest. */
    fun DrawScope.drawPosition(board: BoardView) {
        for (square: Cell in board.cells) at(square.square.toInt()) { drawCell(square, board.toMove) }
    }

    /** The board [elapsed] milliseconds into [move]. Moving discs come last, as they are above the rest. */
    fun DrawScope.drawMove(
        move: MoveAnimation,
        elapsed: Float,
    ) {
        val origin: Int = move.square.toInt()
        val started: List<Flip> = move.flips.filter { elapsed > it.delayMs.toFloat() }
        move.before.forEachIndexed { square: Int, side: Side? ->
            if (side != null && started.none { it.square.toInt() == square }) at(square) { drawResting(side) }
        }
        val landed: Float = LinearOutSlowInEasing.transform(share(elapsed, move.placeMs))
        at(origin) { with(discs) { drawDisc(move.side, height = 1f - landed, alpha = (0.3f + landed).coerceAtMost(1f)) } }
        for (flip: Flip in started) {
            val turned: Float = FastOutSlowInEasing.transform(share(elapsed - flip.delayMs.toFloat(), move.flipMs))
            val outward: Offset = geometry.centre(flip.square.toInt()) - geometry.centre(origin)
            val degrees: Float = atan2(outward.y, outward.x) * 180f / PI.toFloat()
            at(flip.square.toInt()) {
                if (turned < 1f) with(discs) { drawTurningDisc(move.side, turned, degrees) } else drawResting(move.side)
            }
        }
    }

    /** The discs of one colour. Each is faint until the count reaches it, and then drops into place. */
    fun DrawScope.drawCounted(
        side: Side,
        squares: List<Int>,
        counted: Float,
    ) {
        squares.forEachIndexed { index: Int, square: Int ->
            val landed: Float = (counted - index).coerceAtMost(1f)
            at(square) {
                when {
                    landed <= 0f -> drawCircle(colours.disc(side), discs.radius, Offset.Zero, alpha = 0.3f)
                    landed < 1f -> with(discs) { drawDisc(side, height = 1f - landed) }
                    else -> drawResting(side)
                }
            }
        }
    }

    /** The keyboard's square. */
    fun DrawScope.drawFocus(square: Int) {
        val width: Float = cell * 0.07f
        val corner: Offset = geometry.corner(square) + Offset(width / 2f, width / 2f)
        drawRoundRect(colours.caption.colour, corner, Size(cell - width, cell - width), CornerRadius(cell * 0.12f), Stroke(width))
    }

    private fun DrawScope.drawCell(
        square: Cell,
        toMove: Side?,
    ) {
        val caption: String? = square.caption
        if (square.mark == Mark.SHOWN) drawLight()
        square.disc?.let { drawResting(it) }
        when (square.mark) {
            Mark.LAST -> drawLast(round = caption != null)
            Mark.HINT -> drawCircle(colours.hint.colour, cell * 0.38f, Offset.Zero, style = Stroke(cell * 0.07f))
            Mark.SELECTED -> toMove?.let { drawGhost(it) }
            Mark.WRONG -> drawCross(square.disc, small = caption != null)
            Mark.REPLY -> drawReply()
            Mark.STABLE -> drawPadlock(inkOn(square.disc))
            Mark.SHOWN, null -> Unit
        }
        if (caption != null) {
            val height: Float = if (square.disc != null) 0.4f else (if (caption.length > 3) 0.27f else 0.33f)
            drawLabel(caption, cell * height, inkOn(square.disc), Offset.Zero)
        } else if (square.dot && square.mark !in HIDE_THE_DOT) {
            drawCircle(colours.dot.colour, cell * 0.105f, Offset.Zero)
        }
    }

    private fun DrawScope.drawResting(side: Side) {
        val image: ImageBitmap = resting.getValue(side)
        drawImage(image, Offset(-image.width / 2f, -image.height / 2f))
    }

    private fun inkOn(disc: Side?): Color = if (disc == null) colours.caption.colour else colours.disc(disc.reverse)

    /** A spot, or a ring [round] the disc's number. */
    private fun DrawScope.drawLast(round: Boolean) {
        val middle: Offset = Offset(0f, -cell * 0.016f)
        if (round) return drawCircle(colours.last.colour, cell * 0.37f, middle, style = Stroke(cell * 0.07f))
        drawCircle(colours.last.colour, cell * 0.085f, middle)
    }

    private fun DrawScope.drawLight() {
        val side: Float = cell * 0.92f
        val (corner: Offset, round: CornerRadius) = Offset(-side / 2f, -side / 2f) to CornerRadius(cell * 0.12f)
        drawRoundRect(colours.hint.colour, corner, Size(side, side), round, alpha = 0.3f)
        drawRoundRect(colours.hint.colour, corner, Size(side, side), round, Stroke(cell * 0.04f))
    }

    private fun DrawScope.drawGhost(side: Side) {
        drawCircle(colours.disc(side), discs.radius, Offset.Zero, alpha = 0.5f)
        drawCircle(colours.dot.colour, discs.radius, Offset.Zero, style = Stroke(cell * 0.03f))
    }

    private fun DrawScope.drawReply() {
        val radius: Float = cell * 0.25f
        val dash: Float = 2f * PI.toFloat() * radius / 8f
        val dashed: Stroke = Stroke(cell * 0.055f, pathEffect = PathEffect.dashPathEffect(floatArrayOf(dash * 0.62f, dash * 0.38f)))
        drawCircle(colours.lightDisc.colour, radius, Offset.Zero, alpha = 0.16f)
        drawCircle(colours.lightDisc.colour, radius, Offset.Zero, style = dashed)
    }

    private fun DrawScope.drawPadlock(ink: Color) {
        val unit: Float = cell * 0.04f
        drawRoundRect(ink, Offset(-2.2f, -5f) * unit, Size(4.4f, 7f) * unit, CornerRadius(2.2f * unit), Stroke(1.1f * unit))
        drawRoundRect(ink, Offset(-3.8f, -1.6f) * unit, Size(7.6f, 5.8f) * unit, CornerRadius(1.2f * unit))
    }

    /** A [small] cross stands in the square's corner, clear of a caption. */
    private fun DrawScope.drawCross(
        disc: Side?,
        small: Boolean,
    ) {
        val arm: Float = cell * (if (small) 0.07f else 0.16f)
        val centre: Offset = if (small) Offset(cell * 0.32f, -cell * 0.32f) else Offset.Zero
        for (end: Offset in listOf(Offset(arm, arm), Offset(arm, -arm))) {
            drawLine(inkOn(disc), centre - end, centre + end, arm * 0.45f, StrokeCap.Round)
        }
    }

    private fun DrawScope.drawLabel(
        text: String,
        height: Float,
        colour: Color,
        centre: Offset,
    ) {
        val layout: TextLayoutResult = letter(text, height.coerceAtLeast(1f))
        drawText(layout, colour, centre - Offset(layout.size.width / 2f, layout.size.height / 2f))
    }

    private inline fun DrawScope.at(
        square: Int,
        draw: DrawScope.() -> Unit,
    ) {
        val centre: Offset = geometry.centre(square)
        translate(centre.x, centre.y, draw)
    }

    private fun share(
        elapsed: Float,
        duration: UInt,
    ): Float = if (duration == 0u) 1f else (elapsed / duration.toFloat()).coerceIn(0f, 1f)

    private companion object {
        /** The squares whose top left corners carry the board's four traditional spots. */
        val STAR_POINTS: List<Int> = listOf(18, 22, 50, 54)
        val HIDE_THE_DOT: Set<Mark?> = setOf(Mark.SELECTED, Mark.WRONG, Mark.REPLY, Mark.STABLE)
    }
}
