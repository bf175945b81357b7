package app.reversi.ui.style

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.outlined.ArrowBack
import androidx.compose.material.icons.automirrored.outlined.HelpOutline
import androidx.compose.material.icons.automirrored.outlined.LastPage
import androidx.compose.material.icons.automirrored.outlined.Redo
import androidx.compose.material.icons.automirrored.outlined.TrendingDown
import androidx.compose.material.icons.automirrored.outlined.TrendingUp
import androidx.compose.material.icons.automirrored.outlined.Undo
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.outlined.AccountTree
import androidx.compose.material.icons.outlined.Add
import androidx.compose.material.icons.outlined.AddCircleOutline
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.ChevronLeft
import androidx.compose.material.icons.outlined.ChevronRight
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material.icons.outlined.ContentPaste
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.material.icons.outlined.Edit
import androidx.compose.material.icons.outlined.ErrorOutline
import androidx.compose.material.icons.outlined.Extension
import androidx.compose.material.icons.outlined.FirstPage
import androidx.compose.material.icons.outlined.FitnessCenter
import androidx.compose.material.icons.outlined.Flag
import androidx.compose.material.icons.outlined.FolderOpen
import androidx.compose.material.icons.outlined.FormatListNumbered
import androidx.compose.material.icons.outlined.Group
import androidx.compose.material.icons.outlined.History
import androidx.compose.material.icons.outlined.Info
import androidx.compose.material.icons.outlined.Insights
import androidx.compose.material.icons.outlined.Leaderboard
import androidx.compose.material.icons.outlined.Lightbulb
import androidx.compose.material.icons.outlined.MoreVert
import androidx.compose.material.icons.outlined.Person
import androidx.compose.material.icons.outlined.PlayArrow
import androidx.compose.material.icons.outlined.SaveAlt
import androidx.compose.material.icons.outlined.School
import androidx.compose.material.icons.outlined.Search
import androidx.compose.material.icons.outlined.Settings
import androidx.compose.material.icons.outlined.Share
import androidx.compose.material.icons.outlined.SmartToy
import androidx.compose.material.icons.outlined.Sync
import androidx.compose.material.icons.outlined.Timer
import androidx.compose.material.icons.outlined.Tune
import androidx.compose.material3.Icon
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.screen.Control
import app.reversi.screen.Glyph
import app.reversi.screen.Side
import app.reversi.ui.board.Disc

/** A glyph. It is decoration: the control that carries it has the label. */
@Composable
internal fun GlyphIcon(
    glyph: Glyph,
    modifier: Modifier = Modifier,
    colour: Color = LocalContentColor.current,
    size: Dp = 24.dp,
) {
    val icon: ImageVector = icon(glyph) ?: return Disc(if (glyph == Glyph.DARK_DISC) Side.DARK else Side.LIGHT, modifier.size(size))
    Icon(icon, contentDescription = null, modifier.size(size), colour)
}

internal val Control.hasPicture: Boolean get() = portrait != null || glyph != null

/** A control's portrait, or else its glyph, or else nothing. */
@Composable
internal fun ControlPicture(
    control: Control,
    size: Dp,
    modifier: Modifier = Modifier,
    colour: Color = LocalContentColor.current,
) {
    control.portrait?.let { Face(it, modifier.size(size)) } ?: control.glyph?.let { GlyphIcon(it, modifier, colour, size) }
}

/** A glyph on a round [ground]. */
@Composable
internal fun Badge(
    glyph: Glyph,
    ink: Color,
    ground: Color,
    modifier: Modifier = Modifier,
    size: Dp = 40.dp,
) {
    Box(modifier.size(size).background(ground, CircleShape), Alignment.Center) { GlyphIcon(glyph, colour = ink, size = size * 0.6f) }
}

/** Discs have none: they are painted as on the board. */
private fun icon(glyph: Glyph): ImageVector? =
    when (glyph) {
        Glyph.UNDO -> Icons.AutoMirrored.Outlined.Undo
        Glyph.REDO -> Icons.AutoMirrored.Outlined.Redo
        Glyph.HINT -> Icons.Outlined.Lightbulb
        Glyph.NEW_GAME -> Icons.Outlined.AddCircleOutline
        Glyph.MENU -> Icons.Outlined.MoreVert
        Glyph.ANALYSIS -> Icons.Outlined.AccountTree
        Glyph.EDIT -> Icons.Outlined.Edit
        Glyph.SEARCH -> Icons.Outlined.Search
        Glyph.TURN -> Icons.Outlined.Sync
        Glyph.MISTAKE -> Icons.Outlined.ErrorOutline
        Glyph.BACK -> Icons.AutoMirrored.Outlined.ArrowBack
        Glyph.CLOSE -> Icons.Outlined.Close
        Glyph.HELP -> Icons.AutoMirrored.Outlined.HelpOutline
        Glyph.SETUP -> Icons.Outlined.Settings
        Glyph.STATISTICS -> Icons.Outlined.Leaderboard
        Glyph.HISTORY -> Icons.Outlined.History
        Glyph.REVIEW -> Icons.Outlined.Insights
        Glyph.LESSON -> Icons.Outlined.School
        Glyph.PUZZLE -> Icons.Outlined.Extension
        Glyph.ABOUT -> Icons.Outlined.Info
        Glyph.SHARE -> Icons.Outlined.Share
        Glyph.PASTE -> Icons.Outlined.ContentPaste
        Glyph.OPEN_FILE -> Icons.Outlined.FolderOpen
        Glyph.SAVE_FILE -> Icons.Outlined.SaveAlt
        Glyph.DELETE -> Icons.Outlined.Delete
        Glyph.PLAY -> Icons.Outlined.PlayArrow
        Glyph.FIRST -> Icons.Outlined.FirstPage
        Glyph.PREVIOUS -> Icons.Outlined.ChevronLeft
        Glyph.NEXT -> Icons.Outlined.ChevronRight
        Glyph.LAST -> Icons.AutoMirrored.Outlined.LastPage
        Glyph.DONE -> Icons.Outlined.Check
        Glyph.RESIGN -> Icons.Outlined.Flag
        Glyph.CLOCK -> Icons.Outlined.Timer
        Glyph.RATING -> Icons.AutoMirrored.Outlined.TrendingUp
        Glyph.RATING_DOWN -> Icons.AutoMirrored.Outlined.TrendingDown
        Glyph.RECORD -> Icons.Filled.Star
        Glyph.DRILL -> Icons.Outlined.FitnessCenter
        Glyph.OPPONENT -> Icons.Outlined.SmartToy
        Glyph.ADD -> Icons.Outlined.Add
        Glyph.PERSON -> Icons.Outlined.Person
        Glyph.FRIENDS -> Icons.Outlined.Group
        Glyph.OPTIONS -> Icons.Outlined.Tune
        Glyph.LIST -> Icons.Outlined.FormatListNumbered
        Glyph.DARK_DISC, Glyph.LIGHT_DISC -> null
    }
