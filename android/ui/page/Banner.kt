package app.reversi.ui.page

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.Snackbar
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import app.reversi.screen.Glyph
import app.reversi.screen.Notice
import app.reversi.ui.style.CardShape
import app.reversi.ui.style.GlyphButton
import app.reversi.ui.style.PlainButton
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type

/** A notice scrolls rather than take more than this much of a page's height. */
private const val BANNER_SHARE: Float = 0.4f

/** A notice. It takes its room from the scrolling part of a page, so it hides no button and moves no board. */
@Composable
internal fun Banner(
    notice: Notice,
    modifier: Modifier = Modifier,
) {
    BoxWithConstraints(modifier) {
        val scroll: ScrollState = rememberScrollState()
        val room: Modifier = Modifier.heightIn(max = maxHeight * BANNER_SHARE).scrolling(scroll).verticalScroll(scroll)
        Snackbar(dismissAction = { GlyphButton(notice.dismiss.copy(glyph = notice.dismiss.glyph ?: Glyph.CLOSE)) }, shape = CardShape) {
            Column(room) {
                Text(notice.text, Type.Detail, Modifier.testTag("notice").semantics { liveRegion = LiveRegionMode.Polite })
                notice.remedy?.let { PlainButton(it, ink = LocalContentColor.current) }
            }
        }
    }
}
