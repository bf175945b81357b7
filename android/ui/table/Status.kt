package app.reversi.ui.table

import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.animateFloat
import androidx.compose.animation.core.infiniteRepeatable
import androidx.compose.animation.core.rememberInfiniteTransition
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.State
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look
import kotlin.math.PI
import kotlin.math.sin

private const val PULSE_MILLIS: Int = 1200

/** The thinking indicator, whose room is kept while it is away. */
@Composable
internal fun Thinking(
    thinking: Boolean,
    modifier: Modifier = Modifier,
) {
    Box(modifier.height(13.dp), Alignment.Center) { if (thinking) ThinkingDots() }
}

/** Not a live region: the core's announcements say each change once. */
@Composable
internal fun StatusLine(
    status: String,
    modifier: Modifier = Modifier,
) {
    Text(status, Type.Status, modifier.testTag("status"), align = TextAlign.Center)
}

@Composable
internal fun StatusDetail(detail: String) {
    if (detail.isEmpty()) return
    Text(detail, Type.Aside, Modifier.padding(8.dp, 2.dp, 8.dp).testTag("detail"), look.secondaryText, TextAlign.Center)
}

@Composable
private fun ThinkingDots() {
    val colour: Color = look.accent
    val phase: State<Float>? =
        if (look.reduceMotion) {
            null
        } else {
            rememberInfiniteTransition().animateFloat(0f, 2f * PI.toFloat(), infiniteRepeatable(tween(PULSE_MILLIS, easing = LinearEasing)))
        }
    Canvas(Modifier.size(30.dp, 6.dp).graphicsLayer().testTag("thinking")) {
        for (dot: Int in -1..1) {
            val glow: Float = if (phase == null) 1f else 0.6f + 0.4f * sin(phase.value - dot)
            drawCircle(colour, size.height / 2f, center + Offset(dot * size.width / 3f, 0f), glow.coerceIn(0f, 1f))
        }
    }
}
