package app.reversi.ui.page

import androidx.compose.foundation.border
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Search
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.TextField
import androidx.compose.material3.TextFieldDefaults
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.Stable
import androidx.compose.runtime.State
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusManager
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.unit.dp
import app.reversi.screen.Action
import app.reversi.screen.RowContent
import app.reversi.screen.SearchField
import app.reversi.ui.shell.Input
import app.reversi.ui.shell.LocalInput
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look
import androidx.compose.material3.Text as MaterialText

@Composable
internal fun FieldRow(
    row: RowContent.Field,
    modifier: Modifier = Modifier,
) {
    val typing: Typing = rememberTyping(row.key)
    val focus: FocusRequester = remember { FocusRequester() }
    if (LocalInput.current.soleField == row.key) LaunchedEffect(Unit) { focus.requestFocus() }
    OutlinedTextField(
        value = typing.text ?: row.text,
        onValueChange = typing::edit,
        modifier = modifier.focusRequester(focus).then(typing.field),
        label = { MaterialText(row.label) },
        placeholder = { Text(row.placeholder, Type.Body, oneLine = true) },
        keyboardOptions = KeyboardOptions(capitalization = KeyboardCapitalization.Words, imeAction = ImeAction.Done),
        singleLine = true,
        shape = MaterialTheme.shapes.medium,
    )
}

@Composable
internal fun SearchRow(
    search: SearchField,
    modifier: Modifier = Modifier,
) {
    val typing: Typing = rememberTyping(search.key)
    val focus: FocusManager = LocalFocusManager.current
    val text: String = typing.text ?: search.text
    val ringed: Boolean = typing.focused && LocalInput.current.keyboardInUse
    TextField(
        value = text,
        onValueChange = typing::edit,
        modifier = (if (ringed) modifier.border(2.5.dp, look.text, CircleShape) else modifier).then(typing.field),
        placeholder = { Text(search.placeholder, Type.Body, oneLine = true) },
        // The glyph names the field once the placeholder has gone.
        leadingIcon = { Icon(Icons.Outlined.Search, search.placeholder.takeIf { text.isNotEmpty() }) },
        keyboardOptions = KeyboardOptions(imeAction = ImeAction.Search),
        keyboardActions = KeyboardActions { focus.clearFocus() },
        singleLine = true,
        shape = CircleShape,
        colors =
            TextFieldDefaults.colors(
                focusedContainerColor = look.surface,
                unfocusedContainerColor = look.surface,
                focusedIndicatorColor = Color.Transparent,
                unfocusedIndicatorColor = Color.Transparent,
            ),
    )
}

/** A field's own [text], which it has only while it has the focus: the core's echo would be a keystroke behind. */
@Stable
private class Typing(
    private val key: String,
    private val input: State<Input>,
) {
    var text: String? by mutableStateOf(null)
    var focused: Boolean by mutableStateOf(false)

    val field: Modifier =
        Modifier.testTag(key).onFocusChanged {
            focused = it.isFocused
            if (!focused) text = null
        }

    fun edit(edited: String) {
        if (focused) text = edited
        input.value.send(Action.Set(key, edited))
    }
}

@Composable
private fun rememberTyping(key: String): Typing {
    val input: Input = LocalInput.current
    val latest: State<Input> = rememberUpdatedState(input)
    val typing: Typing = remember(key) { Typing(key, latest) }
    if (typing.focused) {
        DisposableEffect(input) {
            input.typing = true
            onDispose { input.typing = false }
        }
    }
    return typing
}
