package app.reversi.ui.page

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.reversi.screen.FinalScore
import app.reversi.screen.Notice
import app.reversi.screen.Page
import app.reversi.screen.PageContent
import app.reversi.screen.PageRow
import app.reversi.ui.boardpage.Controls
import app.reversi.ui.style.Confetti
import app.reversi.ui.style.SteadyButtons
import app.reversi.ui.style.WideButtons

private val Margin: Dp = 12.dp

/** A page of sections. It takes all the height it is given when [fill] is set, and only what it needs in a sheet. */
@Composable
internal fun ListPage(
    page: Page,
    notice: Notice?,
    fill: Boolean,
) {
    val list: LazyListState = rememberLazyListState()
    val readable: Modifier = Modifier.widthIn(max = 640.dp)
    val content: PageContent.Rows? = page.content as? PageContent.Rows
    val rows: List<PageRow> = page.sections.flatMap { it.rows }
    OnChange(content?.search?.text) { list.scrollToItem(0) }
    // Suggestions arrive after the text, above the first row, which a list would otherwise hold in place.
    if (content?.search != null) {
        SideEffect {
            val atTop: Boolean = list.firstVisibleItemIndex == 0 && list.firstVisibleItemScrollOffset == 0
            if (atTop && !list.isScrollInProgress) list.requestScrollToItem(0)
        }
    }
    RevealNewRows(list, rows, inSheet = !fill)
    content?.more?.let { AskForMore(list, rows, it) }
    val score: FinalScore? = (page.content as? PageContent.GameOver)?.score
    val count: CountUp = rememberCountUp(score)
    BoxWithConstraints {
        val tallestBoard: Dp = maxHeight * 0.34f
        // Three buttons, one above the other, would leave a small phone no room for the page.
        val tiles: Boolean = page.footer.size > 2 && maxWidth < 360.dp
        val placed: Modifier = readable.padding(horizontal = Margin)
        Column(Modifier.fillMaxWidth(), horizontalAlignment = Alignment.CenterHorizontally) {
            if (score == null) Bar(page, readable) else Headline(page, score.tone, readable)
            content?.search?.let { SearchRow(it, placed.fillMaxWidth().padding(bottom = Margin)) }
            PageList(list, if (fill) Modifier.weight(1f) else Modifier.weight(1f, fill = false).neverShrinking()) {
                val afterCount: Modifier = placed.graphicsLayer { alpha = count.rest }
                if (score != null) {
                    score.remark?.let { item("remark") { RemarkBubble(it, afterCount.padding(8.dp, 4.dp, 8.dp, 8.dp)) } }
                    item("scores") { BoardAndScores(score, count, tallestBoard, placed.padding(bottom = 14.dp)) }
                    note("scores:note", score.note, afterCount)
                }
                sections(page.sections, afterCount)
            }
            notice?.let { Banner(it, readable.padding(Margin, 4.dp)) }
            if (page.footer.isNotEmpty()) {
                Box(readable.padding(Margin)) {
                    if (score != null) SteadyButtons(page.footer) else (if (tiles) Controls(page.footer) else WideButtons(page.footer))
                }
            }
        }
        if (score != null && count.celebrates) Confetti(score.tone, Modifier.matchParentSize())
    }
}

/** A sheet that shrank as its rows changed would move the next button out from under the finger. */
@Composable
private fun Modifier.neverShrinking(): Modifier {
    var tallest: Int by remember { mutableIntStateOf(0) }
    return onSizeChanged { tallest = maxOf(tallest, it.height) }.heightIn(min = with(LocalDensity.current) { tallest.toDp() })
}

/** The part of a page that scrolls. */
@Composable
internal fun PageList(
    state: LazyListState,
    modifier: Modifier = Modifier,
    content: LazyListScope.() -> Unit,
) {
    LazyColumn(
        modifier.fillMaxWidth().scrolling(state).testTag("list"),
        state,
        horizontalAlignment = Alignment.CenterHorizontally,
        content = content,
    )
}
