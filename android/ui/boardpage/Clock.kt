package app.reversi.ui.boardpage

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableLongStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.core.clockText
import app.reversi.screen.Glyph
import app.reversi.screen.SeatClock
import app.reversi.screen.Side
import app.reversi.ui.board.disc
import app.reversi.ui.style.GlyphIcon
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look
import kotlinx.coroutines.delay
import kotlin.time.TimeMark

/** When the screen arrived from the core. */
internal val LocalReceived: ProvidableCompositionLocal<TimeMark?> = compositionLocalOf { null }

private const val SECOND: Long = 1_000

/** A screen reader says every change to the element that it rests on, so the spoken time moves in steps this long. */
private const val SPOKEN_STEP: Long = 10 * SECOND

/** A clock on the board's frame. It is lit while it runs; when time is short it turns red and gains a sign. */
@Composable
internal fun Clock(
    clock: SeatClock,
    side: Side,
    type: Type,
    modifier: Modifier,
    padding: PaddingValues,
) {
    val left: Long = timeLeft(clock)
    val spoken: Long = minOf(clock.leftMs.toLong(), (left + SPOKEN_STEP - 1) / SPOKEN_STEP * SPOKEN_STEP)
    val (ink: Color, ground: Color) =
        when {
            clock.low -> look.surface to look.danger
            clock.running -> look.board.disc(Side.DARK) to look.board.disc(Side.LIGHT)
            else -> look.onBoard to Color.Black.copy(alpha = 0.28f)
        }
    val description: String = "${clock.spoken} ${clockText(spoken.toUInt())}"
    Row(
        modifier
            .testTag("clock.${side.name.lowercase()}")
            .semantics(mergeDescendants = true) { contentDescription = description }
            .background(ground, RoundedCornerShape(8.dp))
            .padding(padding),
        Arrangement.spacedBy(3.dp),
        Alignment.CenterVertically,
    ) {
        if (clock.low) GlyphIcon(Glyph.CLOCK, colour = ink, size = type.size.dp)
        Box(Modifier.clearAndSetSemantics {}) {
            Text(clockText(left.toUInt()), type, Modifier.testTag("time.${side.name.lowercase()}"), ink, oneLine = true)
        }
    }
}

/** The milliseconds left. It changes only as the seconds do, and asks for no frame in between. */
@Composable
private fun timeLeft(clock: SeatClock): Long {
    // A page that is sliding away keeps its last clock, while later screens arrive.
    val received: TimeMark? = LocalReceived.current
    val since: TimeMark = remember(clock) { received }?.takeIf { clock.running } ?: return clock.leftMs.toLong()
    val read: () -> Long = { (clock.leftMs.toLong() - since.elapsedNow().inWholeMilliseconds).coerceAtLeast(0) }
    var left: Long by remember(clock, since) { mutableLongStateOf(read()) }
    LaunchedEffect(clock, since) {
        while (left > 0) {
            delay(((left - 1) / SECOND * SECOND).let { nextSecond: Long -> (read() - nextSecond).coerceAtLeast(1) })
            left = read()
        }
    }
    return left
}
