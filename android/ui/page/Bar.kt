package app.reversi.ui.page

import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.heightIn
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.TopAppBar
import androidx.compose.material3.TopAppBarDefaults
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.screen.Control
import app.reversi.screen.Page
import app.reversi.ui.style.GlyphButton
import app.reversi.ui.style.Text
import app.reversi.ui.style.Type
import app.reversi.ui.style.look

internal val BarHeight: Dp = 56.dp

/** A page's title, between its back button and its toolbar. Its height is fixed, for the board's sake. A [quiet] one defers to a task. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun Bar(
    page: Page,
    modifier: Modifier = Modifier,
    height: Dp = BarHeight,
    quiet: Boolean = false,
) {
    val title: Modifier = Modifier.heightIn(max = 42.dp).testTag("title").semantics { heading() }
    val type: Type = if (quiet) Type.Strong else (if (page.back == null) Type.Figure else Type.Title)
    TopAppBar(
        title = { if (page.title.isNotEmpty()) Text(page.title, type, title, if (quiet) look.secondaryText else look.text) },
        modifier = modifier,
        navigationIcon = { page.back?.let { GlyphButton(it) } },
        actions = { for (control: Control in page.toolbar) key(control.id) { GlyphButton(control) } },
        expandedHeight = height,
        windowInsets = WindowInsets(0, 0, 0, 0),
        colors = TopAppBarDefaults.topAppBarColors(Color.Transparent, actionIconContentColor = look.text),
    )
}
