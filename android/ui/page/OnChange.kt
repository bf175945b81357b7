package app.reversi.ui.page

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue

/** Runs [effect], with the previous value, whenever [value] changes. */
@Composable
internal fun <T> OnChange(
    value: T,
    effect: suspend (T) -> Unit,
) {
    var last: T by remember { mutableStateOf(value) }
    LaunchedEffect(value) {
        val before: T = last
        last = value
        if (value != before) effect(before)
    }
}
