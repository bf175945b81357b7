package app.reversi.ui.shell

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import app.reversi.screen.Progress
import app.reversi.screen.Screen
import app.reversi.ui.style.PlainButton
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look

/** An import or a backup under way. Back cancels it, but a stray touch beside the dialog does not. */
@Composable
internal fun ProgressDialog(
    progress: Progress,
    screen: Screen,
) {
    OwnWindow { input: Input ->
        AlertDialog(
            onDismissRequest = { input.send(progress.cancel.action) },
            confirmButton = { PlainButton(progress.cancel) },
            modifier = Modifier.keyboard(screen, input).testTag("progress"),
            properties = DialogProperties(dismissOnClickOutside = false),
            text = {
                Column(verticalArrangement = Arrangement.spacedBy(24.dp)) {
                    Text(progress.title, Type.Title, Modifier.semantics { heading() }, look.text)
                    val bar: Modifier = Modifier.fillMaxWidth()
                    when (val fraction: Float? = progress.fraction ?: 0f.takeIf { look.reduceMotion }) {
                        null -> LinearProgressIndicator(bar)
                        else -> LinearProgressIndicator({ fraction }, bar)
                    }
                }
            },
        )
    }
}
