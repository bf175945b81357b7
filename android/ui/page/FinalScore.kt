package app.reversi.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.screen.Control
import app.reversi.screen.FinalScore
import app.reversi.screen.Glyph
import app.reversi.screen.Page
import app.reversi.screen.Remark
import app.reversi.screen.Seat
import app.reversi.screen.Tone
import app.reversi.ui.board.CountedBoard
import app.reversi.ui.boardpage.CountDisc
import app.reversi.ui.style.CardShape
import app.reversi.ui.style.Face
import app.reversi.ui.style.GlyphButton
import app.reversi.ui.style.Text
import app.reversi.ui.style.ToneBadge
import app.reversi.ui.style.TouchTarget
import app.reversi.ui.style.Type
import app.reversi.ui.style.largeText
import app.reversi.ui.style.look
import app.reversi.ui.style.popping
import app.reversi.ui.style.sign
import kotlin.math.ceil

/** A result's title, large, in place of a bar. */
@Composable
internal fun Headline(
    page: Page,
    tone: Tone,
    modifier: Modifier = Modifier,
) {
    Box(modifier.fillMaxWidth().padding(4.dp, 8.dp, 4.dp, 4.dp)) {
        val title: Modifier = Modifier.align(Alignment.Center).padding(horizontal = TouchTarget).heightIn(max = 80.dp)
        val ink: Color = if (tone == Tone.GOOD || tone == Tone.RECORD) look.accent else look.text
        Text(page.title, Type.Headline, title.testTag("title").semantics { heading() }, ink, TextAlign.Center)
        Row(Modifier.align(Alignment.TopEnd)) { for (control: Control in page.toolbar) GlyphButton(control) }
    }
}

/** The computer's face, and what it says. */
@Composable
internal fun RemarkBubble(
    remark: Remark,
    modifier: Modifier = Modifier,
) {
    val ground: Color = look.surface
    Row(modifier, Arrangement.spacedBy(14.dp), Alignment.CenterVertically) {
        Face(remark.portrait, Modifier.size(if (largeText) 44.dp else 64.dp))
        val bubble: Modifier =
            Modifier.background(ground, RoundedCornerShape(18.dp)).drawBehind {
                val tail: Path = Path()
                tail.moveTo(4.dp.toPx(), center.y - 10.dp.toPx())
                tail.lineTo(-9.dp.toPx(), center.y)
                tail.lineTo(4.dp.toPx(), center.y + 10.dp.toPx())
                drawPath(tail, ground)
            }
        Box(bubble.padding(16.dp, 12.dp)) { Text(remark.text, if (largeText) Type.Detail else Type.Body, Modifier.testTag("remark")) }
    }
}

/** The final board between the two scores, or under them where large text needs the width. It is no higher than [tallest]. */
@Composable
internal fun BoardAndScores(
    score: FinalScore,
    count: CountUp,
    tallest: Dp,
    modifier: Modifier = Modifier,
) {
    BoxWithConstraints(modifier) {
        val stacked: Boolean = largeText && maxWidth < 480.dp
        val side: Dp = minOf(tallest, maxWidth * 0.5f)
        Column(verticalArrangement = Arrangement.spacedBy(8.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            val level: Alignment.Vertical = if (stacked) Alignment.Top else Alignment.CenterVertically
            Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = level) {
                val seat: Modifier = Modifier.weight(1f, fill = false).width(if (largeText) 160.dp else 120.dp)
                SeatScore(score.seats[0], count, seat)
                if (!stacked) FinalBoard(score, count, side)
                SeatScore(score.seats[1], count, seat)
            }
            if (stacked) FinalBoard(score, count, side)
        }
    }
}

/** Once it is counted, a win or a record is stamped on its corner. */
@Composable
private fun FinalBoard(
    score: FinalScore,
    count: CountUp,
    side: Dp,
) {
    Box(Modifier.padding(top = 8.dp).testTag("final-board")) {
        CountedBoard(score.board, side) { count.counted }
        val sign: Glyph? = score.tone.sign.takeIf { count.over && score.tone != Tone.BAD }
        if (sign != null) {
            val corner: Modifier = Modifier.align(Alignment.TopEnd).offset(24.dp, (-8).dp).popping()
            ToneBadge(sign, score.tone, corner.border(2.dp, look.background, CircleShape), size = 32.dp)
        }
    }
}

/** It climbs with the count. The winner's is then ringed. */
@Composable
private fun SeatScore(
    seat: Seat,
    count: CountUp,
    modifier: Modifier = Modifier,
) {
    val counted: Int by remember(count) { derivedStateOf { if (count.over) Int.MAX_VALUE else ceil(count.counted).toInt() } }
    val winner: Modifier = Modifier.background(look.highlight, CardShape).border(2.dp, look.accent, CardShape)
    Column(
        modifier
            .testTag("score.${seat.side.name.lowercase()}")
            .clearAndSetSemantics { contentDescription = seat.spoken }
            .then(if (seat.active && count.over) winner else Modifier)
            .padding(4.dp, 10.dp),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        CountDisc(seat.side, minOf(seat.count.toInt(), counted), Type.Score, Modifier.size(56.dp))
        Text(seat.name, Type.Strong, Modifier.padding(top = 4.dp), align = TextAlign.Center)
        if (seat.caption.isNotEmpty()) Text(seat.caption, Type.Caption, colour = look.secondaryText, align = TextAlign.Center)
    }
}
