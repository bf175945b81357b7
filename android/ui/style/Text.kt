package app.reversi.ui.style

import androidx.compose.foundation.text.BasicText
import androidx.compose.material3.Button
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.TransformOrigin
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.layout.layout
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.LineBreak
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.constrainHeight
import androidx.compose.ui.unit.constrainWidth
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import app.reversi.screen.Figure
import app.reversi.ui.boardpage.Status
import app.reversi.ui.boardpage.Task
import app.reversi.ui.page.Headline
import kotlin.math.ceil

/** The type scale. */
internal enum class Type(
    val size: Float,
    val weight: FontWeight,
    val leading: Float = 1.25f,
) {
    Headline(34f, FontWeight.Medium, 1.15f),
    Score(30f, FontWeight.Medium),
    Figure(26f, FontWeight.Medium),
    Task(22f, FontWeight.Medium),
    Title(21f, FontWeight.Medium),
    Status(19f, FontWeight.Medium),
    Strong(16f, FontWeight.Medium),
    Body(16f, FontWeight.Normal, 1.4f),
    Aside(15f, FontWeight.Normal, 1.3f),
    Heading(14f, FontWeight.Medium),
    Detail(14f, FontWeight.Normal, 1.35f),
    Caption(13f, FontWeight.Normal),
    Button(13f, FontWeight.Medium),
}

internal fun Look.style(
    type: Type,
    colour: Color = Color.Unspecified,
    align: TextAlign = TextAlign.Start,
): TextStyle =
    TextStyle(
        color = colour,
        fontSize = type.size.sp,
        fontWeight = type.weight,
        fontFamily = if (type.weight == FontWeight.Medium) fonts.medium else fonts.regular,
        lineHeight = type.leading.em,
        textAlign = align,
        // A task reads best in lines of even length.
        lineBreak = if (type == Type.Task) LineBreak.Heading else LineBreak.Unspecified,
        // Japanese and Chinese draw some of the same characters differently.
        localeList = LocaleList(language),
    )

private const val HANGUL_SYLLABLES: String = "\uAC00-\uD7A3"

/** Left alone, a line of Korean may end between any two syllables. */
private val InsideKoreanWord: Regex = Regex("(?<=[${HANGUL_SYLLABLES}A-Za-z0-9%])(?=[$HANGUL_SYLLABLES])")

/** Kanji or katakana with the hiragana after them, which is a word and its ending or its particle. */
private val JapanesePhrase: Regex = Regex("[\u3005\u30A1-\u30FA\u30FC\u4E00-\u9FFF]*[\u3041-\u3096]*")

/** A longer phrase may break, since it would otherwise shrink its whole paragraph. */
private const val LONGEST_PHRASE: Int = 6
private const val WORD_JOINER: String = "\u2060"

private fun joinWords(
    text: String,
    language: String,
): String =
    when (language) {
        "ko" -> text.replace(InsideKoreanWord, WORD_JOINER)
        "ja" -> text.replace(JapanesePhrase) { it.value.toList().joinToString(if (it.value.length > LONGEST_PHRASE) "" else WORD_JOINER) }
        else -> text
    }

/** Text that wraps between words, and shrinks a little sooner than break a word or overflow. */
@Composable
internal fun Text(
    text: String,
    type: Type,
    modifier: Modifier = Modifier,
    colour: Color = LocalContentColor.current,
    align: TextAlign = TextAlign.Start,
    oneLine: Boolean = false,
) {
    val fitted: Modifier = modifier.shrinkToFit(SMALLEST_TEXT / type.size, oneLine)
    WholeWords(text, look.style(type, colour, align), fitted, maxLines = if (oneLine) 1 else Int.MAX_VALUE)
}

/** Text that wraps between words in Korean and Japanese too. A screen reader is not given the joiners that this takes. */
@Composable
internal fun WholeWords(
    text: String,
    style: TextStyle,
    modifier: Modifier = Modifier,
    maxLines: Int = Int.MAX_VALUE,
) {
    val joined: String = joinWords(text, look.language)
    val spoken: Modifier = if (joined == text) modifier else modifier.semantics { this.text = AnnotatedString(text) }
    BasicText(joined, spoken, style, overflow = TextOverflow.Ellipsis, maxLines = maxLines)
}

/** How much room [text] needs on one line, with a pixel to spare. */
@Composable
internal fun textWidth(
    text: String,
    type: Type,
): Dp = with(LocalDensity.current) { (rememberTextMeasurer().measure(text, look.style(type)).size.width + 1).toDp() }

/** Whether the system's text is so large that things which stand side by side need another arrangement. */
internal val largeText: Boolean
    @Composable get() = LocalDensity.current.fontScale > 1.4f

/** No text shrinks below this size, in dp. */
internal const val SMALLEST_TEXT: Float = 10f
private const val SHRINK_STEP: Float = 0.96f

/** Scales its content down until it fits, but not below [floor] times its size at 100% text. */
private fun Modifier.shrinkToFit(
    floor: Float,
    oneLine: Boolean,
): Modifier =
    layout { content: Measurable, room: Constraints ->
        val scale: Float = fittingScale(content, room, floor / fontScale, oneLine)
        val placeable: Placeable = content.measure(room.enlarged(scale))
        layout(room.constrainWidth(ceil(placeable.width * scale).toInt()), room.constrainHeight(ceil(placeable.height * scale).toInt())) {
            if (scale == 1f) {
                placeable.place(0, 0)
            } else {
                placeable.placeWithLayer(0, 0) {
                    scaleX = scale
                    scaleY = scale
                    transformOrigin = TransformOrigin(0f, 0f)
                }
            }
        }
    }

private fun fittingScale(
    content: Measurable,
    room: Constraints,
    floor: Float,
    oneLine: Boolean,
): Float {
    if (!room.hasBoundedWidth) return 1f
    val unbroken: Int = if (oneLine) content.maxIntrinsicWidth(Constraints.Infinity) else content.minIntrinsicWidth(Constraints.Infinity)
    var scale: Float = if (unbroken > room.maxWidth) room.maxWidth / (unbroken + 1f) else 1f
    // A word that no shrinking would fit, such as a transcript, is better broken at full size.
    if (scale < floor && !oneLine) scale = 1f
    while (room.hasBoundedHeight && scale > floor && content.minIntrinsicHeight(room.enlarged(scale).maxWidth) * scale > room.maxHeight) {
        scale *= SHRINK_STEP
    }
    return scale.coerceIn(floor.coerceAtMost(1f), 1f)
}

private fun Constraints.enlarged(scale: Float): Constraints =
    Constraints(
        minWidth = (minWidth / scale).toInt(),
        maxWidth = if (hasBoundedWidth) (maxWidth / scale).toInt() else maxWidth,
        maxHeight = if (hasBoundedHeight) (maxHeight / scale).toInt() else maxHeight,
    )
