package app.reversi.ui.page

import androidx.compose.foundation.gestures.ScrollableState
import androidx.compose.foundation.gestures.scrollBy
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.unit.dp
import app.reversi.ui.shell.Input
import app.reversi.ui.shell.LocalInput
import app.reversi.ui.style.look
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.launch

/** Lets the keyboard scroll this, and rules a line along each edge that has more beyond it. */
@Composable
internal fun Modifier.scrolling(state: ScrollableState): Modifier {
    val ink: Color = look.outline
    val input: Input = LocalInput.current
    val scope: CoroutineScope = rememberCoroutineScope()
    var height: Int by remember { mutableIntStateOf(0) }
    DisposableEffect(input, state) {
        val byKey: (Float) -> Unit = { share: Float -> scope.launch { state.scrollBy(share * height) } }
        input.scrollers += byKey
        onDispose { input.scrollers -= byKey }
    }
    return onSizeChanged { height = it.height }.drawWithContent {
        drawContent()
        val line: Size = Size(size.width, 1.dp.toPx())
        if (state.canScrollBackward) drawRect(ink, Offset.Zero, line, alpha = 0.4f)
        if (state.canScrollForward) drawRect(ink, Offset(0f, size.height - line.height), line, alpha = 0.4f)
    }
}
