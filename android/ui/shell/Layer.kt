package app.reversi.ui.shell

import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import app.reversi.screen.Action
import app.reversi.screen.Screen

/** The content of one window: the pages or the sheet. Each has its own keyboard focus, and only the one in front speaks. */
@Composable
internal fun Layer(
    screen: Screen,
    speech: Speech,
    covered: Boolean,
    content: @Composable () -> Unit,
) {
    Box(Modifier.keyboard(screen, LocalInput.current, inFront = !covered)) {
        Inert(covered, content)
        if (!covered) LiveRegion(speech, screen.cues, Modifier.align(Alignment.BottomStart))
    }
}

/** While [inert], which is when it is covered or leaving, [content] sends nothing and is hidden from screen readers. */
@Composable
internal fun Inert(
    inert: Boolean,
    content: @Composable () -> Unit,
) {
    CompositionLocalProvider(LocalInput provides if (inert) remember { Input {} } else LocalInput.current) {
        Box(if (inert) Modifier.clearAndSetSemantics {} else Modifier) { content() }
    }
}

/** A sheet or a dialog is a window of its own, so its [content] has its own keyboard. */
@Composable
internal fun OwnWindow(content: @Composable (Input) -> Unit) {
    val send: (Action) -> Unit = LocalInput.current.send
    val input: Input = remember(send) { Input(send) }
    CompositionLocalProvider(LocalInput provides input) { content(input) }
}

internal val Screen.hasDialog: Boolean get() = prompt != null || progress != null
