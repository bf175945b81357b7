package app.reversi.ui.board

import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import app.reversi.screen.Action
import app.reversi.screen.BoardView
import app.reversi.screen.Cell
import app.reversi.ui.shell.Input
import app.reversi.ui.shell.LocalInput

/** The one square that can hold the focus, so that Tab crosses the board in a single step. */
@Stable
internal class BoardCursor {
    val requesters: List<FocusRequester> = List(ACROSS * ACROSS) { FocusRequester() }
    var square: Int by mutableIntStateOf(0)
        private set
    var focused: Boolean by mutableStateOf(false)

    fun moveTo(target: Int) {
        square = target
        requesters[target].requestFocus()
    }

    /** Moves one square, and says whether it could: at the edge, the focus may leave the board. */
    fun step(
        right: Int,
        down: Int,
    ): Boolean {
        val column: Int = square % ACROSS + right
        val row: Int = square / ACROSS + down
        val onBoard: Boolean = column in 0 until ACROSS && row in 0 until ACROSS
        if (onBoard) moveTo(row * ACROSS + column)
        return onBoard
    }

    /** Moves to the first playable square after [from], going round to the start. */
    fun jump(
        cells: List<Cell>,
        from: Int,
    ): Boolean {
        val playable: List<Int> = cells.filter { it.playable }.map { it.square.toInt() }
        moveTo(playable.firstOrNull { it > from } ?: playable.firstOrNull() ?: return false)
        return true
    }
}

/** The 64 invisible elements over the picture of a board, for touch, keys and screen readers. */
@Composable
internal fun Squares(
    board: BoardView,
    geometry: BoardGeometry,
    cursor: BoardCursor,
) {
    val input: Input = LocalInput.current
    val cells: List<Cell> by rememberUpdatedState(board.cells)
    val jump: (Int) -> Boolean = { cursor.jump(cells, it) }
    DisposableEffect(input, cursor) {
        val enter: () -> Unit = { if (!jump(cursor.square - 1)) cursor.moveTo(cursor.square) }
        input.boards += enter
        onDispose { input.boards -= enter }
    }
    Layout(
        content = { for (cell: Cell in board.cells) Square(cell, board.nextMoveLabel, cursor, jump) },
        modifier =
            Modifier
                .fillMaxSize()
                .semantics {
                    paneTitle = board.spoken
                    // Otherwise a screen reader goes by height alone, and reads what is beside the board between its rows.
                    isTraversalGroup = true
                }.onFocusChanged { cursor.focused = it.hasFocus }
                .onKeyEvent { it.type == KeyEventType.KeyDown && press(it, cursor, input, jump) },
    ) { squares: List<Measurable>, room: Constraints ->
        val placeables: List<Placeable> = squares.map { it.measure(Constraints.fixed(geometry.cell.toInt(), geometry.cell.toInt())) }
        layout(room.maxWidth, room.maxHeight) {
            placeables.forEachIndexed { square: Int, placeable: Placeable ->
                val corner: Offset = geometry.corner(square)
                placeable.place(corner.x.toInt(), corner.y.toInt())
            }
        }
    }
}

private fun press(
    event: KeyEvent,
    cursor: BoardCursor,
    input: Input,
    jump: (Int) -> Boolean,
): Boolean =
    when (event.key) {
        Key.DirectionLeft -> cursor.step(-1, 0)
        Key.DirectionRight -> cursor.step(1, 0)
        Key.DirectionUp -> cursor.step(0, -1)
        Key.DirectionDown -> cursor.step(0, 1)
        Key.Spacebar -> jump(cursor.square)
        Key.Enter, Key.NumPadEnter, Key.DirectionCenter -> true.also { input.send(Action.Tap(cursor.square.toUByte())) }
        else -> false
    }

@Composable
private fun Square(
    cell: Cell,
    nextMoveLabel: String,
    cursor: BoardCursor,
    jump: (Int) -> Boolean,
) {
    val input: Input = LocalInput.current
    val square: Int = cell.square.toInt()
    val tap: Action = Action.Tap(cell.square)
    Box(
        Modifier
            .testTag(cell.name)
            .semantics {
                contentDescription = cell.spoken
                customActions = listOf(CustomAccessibilityAction(nextMoveLabel) { jump(square) })
                if (cell.playable) onClick { true.also { input.send(tap) } }
            }.pointerInput(input) { detectTapGestures { input.send(tap) } }
            .focusRequester(cursor.requesters[square])
            .focusProperties { canFocus = cursor.square == square }
            .focusable(),
    )
}
