package app.reversi.ui.page

import androidx.compose.foundation.gestures.animateScrollBy
import androidx.compose.foundation.gestures.scrollBy
import androidx.compose.foundation.lazy.LazyListItemInfo
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.snapshotFlow
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.semantics.getOrNull
import app.reversi.screen.Action
import app.reversi.screen.PageRow
import app.reversi.screen.RowContent
import app.reversi.ui.shell.Input
import app.reversi.ui.shell.LocalInput
import app.reversi.ui.style.look
import kotlinx.coroutines.flow.first

/** An endless list asks for more when it is this near its end. */
private const val LAST_ROWS: Int = 10

/** Sends [more], once, as the last of [rows] come into view. */
@Composable
internal fun AskForMore(
    list: LazyListState,
    rows: List<PageRow>,
    more: Action,
) {
    val input: Input = LocalInput.current
    val last: List<String> = rows.takeLast(LAST_ROWS).map { it.listKey }
    LaunchedEffect(last, input) {
        snapshotFlow { list.layoutInfo.visibleItemsInfo.any { it.key in last } }.first { it }
        input.send(more)
    }
}

/**
 * A fold, or a choice [inSheet], may add rows under itself, out of sight. This scrolls to them, as far as keeps the row above them in
 * view. Rows that arrive by themselves, as a search's do, move nothing.
 */
@Composable
internal fun RevealNewRows(
    list: LazyListState,
    rows: List<PageRow>,
    inSheet: Boolean,
) {
    val still: Boolean = look.reduceMotion
    val keys: List<String> = rows.map { it.listKey }
    val openFolds: Int = rows.count { (it.content as? RowContent.Fold)?.open == true }
    OnChange(keys to openFolds) { (before: List<String>, openBefore: Int) ->
        if (!inSheet && openFolds <= openBefore) return@OnChange
        withFrameNanos {}
        val shown: (Int) -> LazyListItemInfo? = { at: Int -> list.layoutInfo.visibleItemsInfo.find { it.key == keys.getOrNull(at) } }
        val cause: LazyListItemInfo = shown(keys.indexOfFirst { it !in before } - 1) ?: return@OnChange
        val hidden: Int? = shown(keys.indexOfLast { it !in before })?.run { offset + size - list.layoutInfo.viewportEndOffset }
        val distance: Float = minOf(hidden ?: cause.offset, cause.offset).toFloat()
        if (distance > 0f) {
            if (still) {
                list.scrollBy(distance)
            } else {
                list.animateScrollBy(distance)
            }
        }
    }
}
