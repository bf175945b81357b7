package app.reversi.ui.shell

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.ModalBottomSheet
import androidx.compose.material3.SheetState
import androidx.compose.material3.SheetValue
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.luminance
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.screen.Action
import app.reversi.screen.Page
import app.reversi.screen.Screen
import app.reversi.ui.page.ListPage
import app.reversi.ui.style.look
import kotlinx.coroutines.launch

/** The screen's sheet, if it has one. The last is drawn until it has slid away. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun Sheet(
    screen: Screen,
    speech: Speech,
    bars: WindowInsets,
) {
    val open: Page? = screen.sheet?.let { it.copy(toolbar = it.toolbar + listOfNotNull(screen.back)) }
    var leaving: Page? by remember { mutableStateOf(null) }
    val page: Page = open ?: leaving ?: return
    val still: Boolean = look.reduceMotion
    SideEffect { leaving = page.takeUnless { still } }

    val send: (Action) -> Unit = LocalInput.current.send
    val state: SheetState = rememberSheetState(still) { send(Action.DismissSheet) }
    LaunchedEffect(open?.id) {
        if (open != null && state.hasExpandedState) state.show()
        if (open == null) launch { state.hide() }.join().also { leaving = null }
    }
    ModalBottomSheet(
        onDismissRequest = { send(Action.DismissSheet) },
        modifier = Modifier.windowInsetsPadding(bars.only(WindowInsetsSides.Top)).padding(top = 12.dp),
        sheetState = state,
        containerColor = look.background,
        // A dark sheet needs a darker scrim to stand out from the page.
        scrimColor = Color.Black.copy(alpha = if (look.background.luminance() < 0.5f) 0.6f else 0.36f),
        // Material's handle is a second, narrower Close button, and takes a row that small phones cannot spare.
        dragHandle = null,
    ) {
        OwnWindow {
            Layer(screen, speech, covered = open == null || screen.hasDialog) {
                val whole: Modifier = Modifier.wheelOnlyScrolls().testTag("sheet").semantics { paneTitle = page.title }
                Column(whole, horizontalAlignment = Alignment.CenterHorizontally) {
                    Box(Modifier.padding(top = 8.dp).size(32.dp, 4.dp).background(look.outline, CircleShape))
                    key(page.id) { ListPage(page, notice = null, fill = false) }
                }
            }
        }
    }
}

/** A [still] sheet starts open, and is taken away through [dismiss] where another would slide. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
private fun rememberSheetState(
    still: Boolean,
    dismiss: () -> Unit,
): SheetState {
    val dp: Float = LocalDensity.current.density
    return remember(still) {
        SheetState(
            skipPartiallyExpanded = true,
            positionalThreshold = { 56f * dp },
            velocityThreshold = { 125f * dp },
            initialValue = if (still) SheetValue.Expanded else SheetValue.Hidden,
            confirmValueChange = { next: SheetValue -> if (still && next == SheetValue.Hidden) false.also { dismiss() } else true },
        )
    }
}
