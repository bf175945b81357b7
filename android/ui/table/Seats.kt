package app.reversi.ui.table

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.screen.Seat
import app.reversi.ui.board.Disc
import app.reversi.ui.board.disc
import app.reversi.ui.board.reverse
import app.reversi.ui.style.CardShape
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look

/** A player. Whose turn it is shows three ways: a ground, an outline, and a pointer towards the board. */
@Composable
internal fun SeatCard(
    seat: Seat,
    mirrored: Boolean,
    modifier: Modifier = Modifier,
    pointsUp: Boolean = false,
) {
    val turn: Modifier =
        Modifier
            .pointer(look.accent, pointsUp)
            .background(look.highlight, CardShape)
            .border(2.dp, look.accent, CardShape)
    val discSize: Dp = 40.dp + 8.dp * (LocalDensity.current.fontScale - 1f).coerceIn(0f, 1f)
    Row(
        modifier
            .fillMaxHeight()
            .spokenAs(seat)
            .then(if (seat.active) turn else Modifier.background(look.surface, CardShape))
            .padding(horizontal = 10.dp, vertical = 4.dp),
        Arrangement.spacedBy(8.dp),
        Alignment.CenterVertically,
    ) {
        if (!mirrored) CountDisc(seat, discSize, Type.Status)
        Column(Modifier.weight(1f), horizontalAlignment = if (mirrored) Alignment.End else Alignment.Start) {
            Text(seat.name, Type.Strong, oneLine = true)
            if (seat.caption.isNotEmpty()) Text(seat.caption, Type.Caption, colour = look.secondaryText, oneLine = true)
        }
        if (mirrored) CountDisc(seat, discSize, Type.Status)
    }
}

/** A finished game's two scores. The winner's is ringed. */
@Composable
internal fun Scoreline(
    seats: List<Seat>,
    modifier: Modifier = Modifier,
) {
    Row(modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(12.dp)) {
        for (seat: Seat in seats) {
            val winner: Modifier = Modifier.background(look.highlight, CardShape).border(2.dp, look.accent, CardShape)
            Column(
                Modifier
                    .weight(1f)
                    .fillMaxHeight()
                    .spokenAs(seat, "score")
                    .then(if (seat.active) winner else Modifier)
                    .padding(8.dp, 14.dp),
                horizontalAlignment = Alignment.CenterHorizontally,
            ) {
                CountDisc(seat, 88.dp, Type.Score)
                Text(seat.name, Type.Strong, Modifier.padding(top = 8.dp), align = TextAlign.Center)
                if (seat.caption.isNotEmpty()) Text(seat.caption, Type.Caption, colour = look.secondaryText, align = TextAlign.Center)
            }
        }
    }
}

@Composable
private fun CountDisc(
    seat: Seat,
    size: Dp,
    type: Type,
) {
    Disc(seat.side, Modifier.size(size)) {
        Text(seat.count.toString(), type, Modifier.padding(size * 0.15f), look.board.disc(seat.side.reverse), oneLine = true)
    }
}

private fun Modifier.spokenAs(
    seat: Seat,
    tag: String = "seat",
): Modifier = testTag("$tag.${seat.side.name.lowercase()}").clearAndSetSemantics { contentDescription = seat.spoken }

private fun Modifier.pointer(
    colour: Color,
    up: Boolean,
): Modifier =
    drawBehind {
        val half: Float = 8.dp.toPx()
        val base: Float = if (up) 1f else size.height - 1f
        val tip: Float = base + (if (up) -0.8f else 0.8f) * half
        val triangle: Path =
            Path().apply {
                moveTo(center.x - half, base)
                lineTo(center.x + half, base)
                lineTo(center.x, tip)
                close()
            }
        drawPath(triangle, colour)
    }
