package app.reversi.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.ExpandLess
import androidx.compose.material.icons.outlined.ExpandMore
import androidx.compose.material3.Icon
import androidx.compose.material3.ListItem
import androidx.compose.material3.ListItemDefaults
import androidx.compose.material3.Switch
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.collapse
import androidx.compose.ui.semantics.expand
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.reversi.screen.Control
import app.reversi.screen.Emphasis
import app.reversi.screen.Figure
import app.reversi.screen.Glyph
import app.reversi.screen.RowContent
import app.reversi.screen.Tone
import app.reversi.ui.board.Diagram
import app.reversi.ui.style.Badge
import app.reversi.ui.style.CardShape
import app.reversi.ui.style.ControlPicture
import app.reversi.ui.style.EvenGrid
import app.reversi.ui.style.GlyphIcon
import app.reversi.ui.style.Text
import app.reversi.ui.style.ToneBadge
import app.reversi.ui.style.Type
import app.reversi.ui.style.control
import app.reversi.ui.style.hasPicture
import app.reversi.ui.style.ink
import app.reversi.ui.style.largeText
import app.reversi.ui.style.look
import app.reversi.ui.style.pressing
import app.reversi.ui.style.tint

internal val RowInset: Dp = 16.dp

/** One row of a list. It [flowsOn] from the one above when no gap divides them. */
@Composable
internal fun RowView(
    row: RowContent,
    flowsOn: Boolean,
) {
    val padded: Modifier = Modifier.fillMaxWidth().padding(RowInset, if (flowsOn) 0.dp else 14.dp, RowInset, 14.dp)
    when (row) {
        is RowContent.Paragraph -> ParagraphRow(row, padded)
        is RowContent.Diagram -> DiagramRow(row, padded)
        is RowContent.Link -> LinkRow(row)
        is RowContent.Card -> CardRow(row)
        is RowContent.Tiles -> TilesRow(row)
        is RowContent.Moves -> MovesRow(row.moves)
        is RowContent.Fold -> FoldRow(row)
        is RowContent.GameCard -> GameRow(row)
        is RowContent.Toggle -> ToggleRow(row)
        is RowContent.Choice -> ChoiceRow(row)
        is RowContent.Field -> FieldRow(row, Modifier.fillMaxWidth().padding(RowInset, 6.dp, RowInset, 14.dp))
        is RowContent.Figures -> FiguresRow(row.figures, padded)
        is RowContent.Highlight -> HighlightRow(row)
        is RowContent.Slider -> SliderRow(row, Modifier.fillMaxWidth().padding(RowInset, 14.dp, RowInset, 6.dp))
        is RowContent.Line -> LineChartRow(row.chart, padded)
        is RowContent.Bars -> BarsRow(row, padded)
    }
}

@Composable
private fun ParagraphRow(
    row: RowContent.Paragraph,
    modifier: Modifier = Modifier,
) {
    Column(modifier, Arrangement.spacedBy(4.dp)) {
        row.heading?.let { Text(it, Type.Strong, Modifier.semantics { heading() }) }
        if (row.text.isNotEmpty()) Text(row.text, Type.Body)
    }
}

@Composable
private fun DiagramRow(
    row: RowContent.Diagram,
    modifier: Modifier = Modifier,
) {
    Column(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(8.dp), Alignment.CenterHorizontally) {
        Diagram(row.board, 232.dp)
        Text(row.caption, Type.Detail, colour = look.secondaryText, align = TextAlign.Center)
    }
}

/** The control's label and a [subtitle], between [leading] and [trailing]. The [modifier] makes it pressable. */
@Composable
internal fun ControlRow(
    control: Control,
    subtitle: String?,
    modifier: Modifier = Modifier,
    leading: (@Composable () -> Unit)? = if (control.hasPicture) ({ RowPicture(control) }) else null,
    under: @Composable () -> Unit = {},
    trailing: @Composable RowScope.() -> Unit,
) {
    val special: Color? = if (!control.enabled) look.disabled else look.danger.takeIf { control.emphasis == Emphasis.DESTRUCTIVE }
    val primary: Boolean = control.emphasis == Emphasis.PRIMARY
    ListItem(
        // As supporting text, a subtitle that wrapped would move the glyph and the switch to the top of the row.
        headlineContent = {
            Column(Modifier.padding(vertical = 4.dp)) {
                Text(control.label, if (primary) Type.Strong else Type.Body, colour = special ?: if (primary) look.accent else look.text)
                subtitle?.let { Text(it, Type.Detail, colour = if (control.enabled) look.secondaryText else look.disabled) }
                under()
            }
        },
        modifier = Modifier.control(control, CardShape).then(modifier),
        leadingContent = leading,
        trailingContent = { Row(verticalAlignment = Alignment.CenterVertically, content = trailing) },
        colors = ListItemDefaults.colors(Color.Transparent, leadingIconColor = special ?: look.accent),
    )
}

@Composable
private fun LinkRow(row: RowContent.Link) {
    val control: Control = row.control
    // Large text leaves no room for two columns, so the value then joins the subtitle.
    val subtitle: String? = if (largeText) listOfNotNull(row.value, row.subtitle).joinToString("\n").ifEmpty { null } else row.subtitle
    ControlRow(control, subtitle, Modifier.clickable(control.enabled, role = Role.Button, onClick = pressing(control))) {
        if (!largeText) row.value?.let { Text(it, Type.Strong, Modifier.widthIn(max = 120.dp), align = TextAlign.End) }
        if (row.navigates) GlyphIcon(Glyph.NEXT, Modifier.padding(start = 8.dp), size = 20.dp)
    }
}

@Composable
private fun FoldRow(row: RowContent.Fold) {
    val press: () -> Unit = pressing(row.control)
    val state: Modifier = Modifier.semantics { if (row.open) collapse { true.also { press() } } else expand { true.also { press() } } }
    ControlRow(row.control, row.summary.ifEmpty { null }, state.clickable(row.control.enabled, role = Role.Button, onClick = press)) {
        Icon(if (row.open) Icons.Outlined.ExpandLess else Icons.Outlined.ExpandMore, contentDescription = null)
    }
}

/** Large text needs the room that a badge would take. */
@Composable
private fun RowPicture(control: Control) {
    if (largeText) return ControlPicture(control, 24.dp)
    val glyph: Glyph = control.glyph.takeIf { control.portrait == null } ?: return ControlPicture(control, 40.dp)
    if (glyph == Glyph.DONE && control.enabled) return ToneBadge(glyph, Tone.GOOD)
    val tone: Tone =
        when {
            !control.enabled -> Tone.PLAIN
            control.emphasis == Emphasis.DESTRUCTIVE -> Tone.BAD
            glyph == Glyph.RECORD -> Tone.RECORD
            else -> Tone.GOOD
        }
    Badge(glyph, if (control.enabled) look.ink(tone) else look.disabled, look.tint(tone))
}

@Composable
private fun HighlightRow(row: RowContent.Highlight) {
    Row(
        Modifier
            .background(if (row.tone == Tone.RECORD) look.tint(row.tone) else Color.Transparent)
            .padding(RowInset, 12.dp)
            .semantics(mergeDescendants = true) {},
        Arrangement.spacedBy(RowInset),
        Alignment.CenterVertically,
    ) {
        ToneBadge(row.glyph, row.tone)
        Column {
            Text(row.heading, if (largeText) Type.Strong else Type.Status)
            if (row.text.isNotEmpty()) Text(row.text, Type.Detail, colour = look.secondaryText)
        }
    }
}

@Composable
private fun ToggleRow(row: RowContent.Toggle) {
    val press: () -> Unit = pressing(row.control)
    ControlRow(row.control, row.subtitle, Modifier.toggleable(row.on, row.control.enabled, Role.Switch) { press() }) {
        // A switch that is made anew has nowhere to slide from.
        key(look.reduceMotion && row.on) { Switch(row.on, onCheckedChange = null, enabled = row.control.enabled) }
    }
}

@Composable
private fun FiguresRow(
    figures: List<Figure>,
    modifier: Modifier = Modifier,
) {
    EvenGrid(10.dp, modifier, mostAcross = 3, wrap = true) {
        for (figure: Figure in figures) {
            Column(Modifier.testTag(figure.id).semantics(mergeDescendants = true) {}, horizontalAlignment = Alignment.CenterHorizontally) {
                Text(figure.value, Type.Figure, align = TextAlign.Center)
                Text(figure.label, Type.Button, colour = look.secondaryText, align = TextAlign.Center)
            }
        }
    }
}
