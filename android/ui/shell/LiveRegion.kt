package app.reversi.ui.shell

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.dp
import app.reversi.screen.Cue
import app.reversi.screen.CueKind
import kotlinx.coroutines.delay

/** Compose tells a screen reader of changes every 100 ms, and only in elements that it had seen before. */
private const val SETTLE_MILLIS: Long = 150

/** Which announcements have been made. Those [earlier] than the window are not repeated when it is rotated. */
internal class Speech(
    earlier: List<Cue>,
) {
    private var lastCue: ULong = earlier.lastOrNull()?.id ?: 0uL

    /** Everything not yet said, as one text, so that a move and its quick reply are both heard. */
    fun take(cues: List<Cue>): String {
        val fresh: List<Cue> = cues.filter { it.id > lastCue }
        lastCue = fresh.lastOrNull()?.id ?: lastCue
        return fresh.mapNotNull { (it.kind as? CueKind.Announce)?.text }.joinToString("\n")
    }
}

/** An invisible element through which a screen reader says the core's announcements. It is last in the reading order. */
@Composable
internal fun LiveRegion(
    speech: Speech,
    cues: List<Cue>,
    modifier: Modifier = Modifier,
) {
    var said: String by remember { mutableStateOf("") }
    LaunchedEffect(cues.lastOrNull()?.id) {
        delay(SETTLE_MILLIS)
        val next: String = speech.take(cues)
        // Only a change is spoken, so the same words again differ by a space.
        if (next.isNotEmpty()) said = if (next == said) "$next " else next
    }
    Box(
        modifier.size(1.dp).testTag("announcement").semantics {
            liveRegion = LiveRegionMode.Polite
            traversalIndex = 1f
            if (said.isNotEmpty()) contentDescription = said
        },
    )
}
