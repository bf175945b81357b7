package app.reversi.ui.shell

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.Stable
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusDirection
import androidx.compose.ui.focus.FocusManager
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.FocusState
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isAltPressed
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.onPreviewKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.key.utf16CodePoint
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalFocusManager
import app.reversi.screen.Action
import app.reversi.screen.Control
import app.reversi.screen.Page
import app.reversi.screen.RowContent
import app.reversi.screen.Screen
import app.reversi.ui.page.controls
import app.reversi.ui.page.rows

/** The way back to the core, and what the keyboard is doing in one window. */
@Stable
internal class Input(
    val send: (Action) -> Unit,
) {
    /** Focus rings show from a key press until the next touch. */
    var keyboardInUse: Boolean by mutableStateOf(false)

    /** A text field has the focus, so letters are not shortcuts. */
    var typing: Boolean = false

    /** The key of a field that is all that the sheet in front holds, and so takes the focus. */
    var soleField: String? by mutableStateOf(null)

    /** The board in front, if there is one, as a way to put the focus on it. */
    val boards: MutableList<() -> Unit> = mutableListOf()

    /** The lists in front, each of which scrolls by a share of its own height. */
    val scrollers: MutableList<(Float) -> Unit> = mutableListOf()
}

internal val LocalInput: ProvidableCompositionLocal<Input> = compositionLocalOf { error("drawn outside ReversiApp") }

private val arrows: Map<Key, FocusDirection> =
    mapOf(
        Key.DirectionLeft to FocusDirection.Left,
        Key.DirectionRight to FocusDirection.Right,
        Key.DirectionUp to FocusDirection.Up,
        Key.DirectionDown to FocusDirection.Down,
    )

private val scrollKeys: Map<Key, Float> =
    mapOf(Key.DirectionUp to -0.15f, Key.DirectionDown to 0.15f, Key.PageUp to -0.85f, Key.PageDown to 0.85f)

/** Handles Escape, shortcuts and arrows for a window. While [inFront], it holds the focus whenever nothing inside it does. */
@Composable
internal fun Modifier.keyboard(
    screen: Screen,
    input: Input,
    inFront: Boolean = true,
): Modifier {
    val focusManager: FocusManager = LocalFocusManager.current
    val root: FocusRequester = remember { FocusRequester() }
    var focus: FocusState? by remember { mutableStateOf(null) }
    val unfocused: Boolean = focus?.hasFocus != true
    // A dialog's window opens a moment after it is asked for, and reports its first focus state then.
    val ready: Boolean = inFront && focus != null
    LaunchedEffect(unfocused, ready) { if (unfocused && ready) root.requestFocus() }
    LaunchedEffect(screen.pages.map { it.id }, screen.sheet?.id, ready) {
        if (ready) root.requestFocus()
        input.soleField = (screen.sheet?.rows?.singleOrNull() as? RowContent.Field)?.key?.takeIf { ready }
    }

    fun navigate(key: Key): Boolean {
        val direction: FocusDirection? = arrows[key]
        val atRoot: Boolean = focus?.isFocused == true
        val enterBoard: (() -> Unit)? = input.boards.lastOrNull()
        if (atRoot && enterBoard != null && (direction != null || key == Key.Spacebar)) return true.also { enterBoard() }
        if (!atRoot && direction != null && focusManager.moveFocus(direction)) return true
        // Until Tab picks a control, and past the last one, the arrows read on through the text.
        val share: Float = scrollKeys[key] ?: return false
        for (scroll: (Float) -> Unit in input.scrollers) scroll(share)
        return true
    }

    return pointerInput(input) {
        awaitEachGesture {
            awaitFirstDown(requireUnconsumed = false, PointerEventPass.Initial)
            input.keyboardInUse = false
        }
    }.onPreviewKeyEvent { event: KeyEvent ->
        if (event.key == Key.Tab || event.key == Key.Spacebar || event.key in arrows) input.keyboardInUse = true
        // Up to Android 12 Back is a key, which Compose would spend on moving the focus out of a control.
        if (event.key == Key.Back) root.requestFocus()
        false
    }.onKeyEvent { event: KeyEvent ->
        if (event.type != KeyEventType.KeyDown || event.isCtrlPressed || event.isAltPressed || event.isMetaPressed) return@onKeyEvent false
        val control: Control? = if (event.key == Key.Escape) screen.back else screen.shortcut(event).takeUnless { input.typing }
        if (control == null) !input.typing && navigate(event.key) else true.also { if (control.enabled) input.send(control.action) }
    }.onFocusChanged { focus = it }
        .focusRequester(root)
        .focusTarget()
}

private fun Screen.shortcut(event: KeyEvent): Control? {
    if (hasDialog) return null
    val typed: String = event.utf16CodePoint.toChar().toString()
    val front: Page = sheet ?: pages.last()
    val inTabs: List<Control> = if (sheet == null && !front.fullScreen) tabs.map { it.control } else emptyList()
    return (front.controls + inTabs).firstOrNull { typed.equals(it.shortcut, ignoreCase = true) }
}
