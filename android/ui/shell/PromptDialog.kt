package app.reversi.ui.shell

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.reversi.screen.Action
import app.reversi.screen.Prompt
import app.reversi.screen.Screen
import app.reversi.ui.page.scrolling
import app.reversi.ui.style.PlainButton
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look

@Composable
internal fun PromptDialog(
    prompt: Prompt,
    screen: Screen,
    speech: Speech,
) {
    val scroll: ScrollState = rememberScrollState()
    OwnWindow { input: Input ->
        AlertDialog(
            onDismissRequest = { input.send(Action.DismissPrompt) },
            confirmButton = { PlainButton(prompt.confirm ?: prompt.cancel) },
            modifier = Modifier.padding(12.dp).keyboard(screen, input).testTag("prompt"),
            dismissButton = prompt.confirm?.let { { PlainButton(prompt.cancel) } },
            // The title scrolls with the body, since at the largest text it can fill a small phone by itself.
            text = {
                Column(Modifier.scrolling(scroll).verticalScroll(scroll)) {
                    Text(prompt.title, Type.Title, Modifier.semantics { heading() }, look.text)
                    if (prompt.body.isNotEmpty()) Text(prompt.body, Type.Aside, Modifier.padding(top = 16.dp))
                    LiveRegion(speech, screen.cues)
                }
            },
        )
    }
}
