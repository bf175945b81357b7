package app.reversi.ui.table

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import app.reversi.screen.Control
import app.reversi.screen.Notice
import app.reversi.screen.Page
import app.reversi.screen.Seat
import app.reversi.screen.Table
import app.reversi.ui.board.Board
import app.reversi.ui.page.Banner
import app.reversi.ui.page.Bar
import app.reversi.ui.page.OnChange
import app.reversi.ui.page.PageList
import app.reversi.ui.page.sections
import app.reversi.ui.style.WideButtons

/** A page with a board. The controls stay at the foot; whatever does not fit above them scrolls. */
@Composable
internal fun TablePage(
    page: Page,
    table: Table,
    back: Control?,
    notice: Notice?,
) {
    val list: LazyListState = rememberLazyListState()
    BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
        val density: Density = LocalDensity.current
        val study: Boolean = table.graph != null || page.sections.isNotEmpty()
        val metrics: TableMetrics = TableMetrics(maxWidth, maxHeight, density.fontScale, study, table.faceToFace)
        // A move picked from far down the list brings its explanation, and the board, back into view.
        val outOfSight: Float = with(density) { (metrics.seatHeight + metrics.board / 2).toPx() }
        OnChange(table.graph?.cursor) {
            if (metrics.pinned) {
                list.scrollToItem(0)
            } else if (!metrics.beside && (list.firstVisibleItemIndex > 0 || list.firstVisibleItemScrollOffset > outOfSight)) {
                list.scrollToItem(0)
            }
        }

        val panel: @Composable (Modifier) -> Unit = { modifier: Modifier ->
            Column(modifier.semantics { isTraversalGroup = true }, horizontalAlignment = Alignment.CenterHorizontally) {
                Bar(page, back, height = metrics.barHeight)
                if (metrics.pinned) {
                    Column(
                        Modifier.width(metrics.panel),
                        horizontalAlignment = Alignment.CenterHorizontally,
                    ) { Head(table, metrics) }
                }
                PageList(list, Modifier.weight(1f)) {
                    item("table") {
                        val gap: Dp = if (page.sections.isEmpty()) 0.dp else 12.dp
                        Column(
                            Modifier.width(metrics.panel).padding(top = metrics.headroom, bottom = gap),
                            horizontalAlignment = Alignment.CenterHorizontally,
                        ) { if (table.faceToFace) FaceToFace(table, metrics) else SideBySide(table, metrics) }
                    }
                    sections(page.sections, Modifier.width(metrics.panel))
                }
                Column(Modifier.width(metrics.panel).padding(top = 6.dp), Arrangement.spacedBy(6.dp)) {
                    notice?.let { Banner(it) }
                    if (page.footer.isNotEmpty()) WideButtons(page.footer)
                    Controls(table.controls)
                }
            }
        }
        if (metrics.beside) {
            Row(Modifier.height(metrics.board), Arrangement.spacedBy(metrics.gap)) {
                Board(table.board, metrics.board)
                panel(Modifier.width(metrics.panel))
            }
        } else {
            panel(Modifier.widthIn(max = metrics.panel + metrics.margin * 2).padding(bottom = metrics.gap))
        }
    }
}

@Composable
private fun Head(
    table: Table,
    metrics: TableMetrics,
) {
    Row(Modifier.height(metrics.seatHeight), Arrangement.spacedBy(8.dp)) {
        table.seats.forEachIndexed { index: Int, seat: Seat -> SeatCard(seat, mirrored = index > 0, Modifier.weight(1f)) }
    }
    if (!metrics.beside) Board(table.board, metrics.board, Modifier.padding(top = metrics.gap))
    table.graph?.let { ReviewGraph(it, Modifier.padding(top = metrics.gap).height(metrics.graphHeight)) }
}

@Composable
private fun SideBySide(
    table: Table,
    metrics: TableMetrics,
) {
    if (!metrics.pinned) Head(table, metrics)
    Thinking(table.thinking, Modifier.padding(top = if (table.graph == null) metrics.gap - 8.dp else 0.dp))
    StatusLine(table.status, Modifier.padding(horizontal = 8.dp))
    StatusDetail(table.detail)
}

/** Each player has a seat and the status on their own side. A screen reader meets the status once. */
@Composable
private fun FaceToFace(
    table: Table,
    metrics: TableMetrics,
) {
    val edge: @Composable (Seat, Boolean) -> Unit = { seat: Seat, far: Boolean ->
        Row(Modifier.height(metrics.seatHeight).rotate(if (far) 180f else 0f), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
            SeatCard(seat, mirrored = false, Modifier.weight(1f), pointsUp = true)
            val status: Modifier = Modifier.weight(1f).padding(4.dp, 2.dp)
            StatusLine(table.status, if (far) status.clearAndSetSemantics {} else status)
        }
    }
    edge(table.seats.last(), true)
    Spacer(Modifier.height(metrics.gap))
    if (!metrics.beside) Board(table.board, metrics.board)
    Spacer(Modifier.height(metrics.gap))
    edge(table.seats.first(), false)
    Thinking(table.thinking)
    StatusDetail(table.detail)
}
