//! A game being replayed, with its review.

use reversi_coach::{Grade, Review, Verdict};
use reversi_rules::{Ply, Side};

use super::{Replay, moment};
use crate::{
    Action,
    board::{Picture, seats},
    screen::{Control, Glyph, Graph, GraphPoint, Mark, Page, PageRow, PageSection, Table},
    shared::{
        Context,
        widgets::{control, figure, headed, labelled, paragraph, section, table_page},
        words,
    },
    text::{Text, t},
};

/// The lead in discs that reaches halfway up the graph. Small leads matter most, so the scale flattens.
const HALFWAY_LEAD: f32 = 12.0;
/// How many moves of a line are worth reading.
const LINE_SHOWN: usize = 8;

pub(super) fn page(cx: &Context, replay: &Replay) -> Page {
    let (text, record, game) = (cx.text(), &replay.stored.record, replay.board.game());
    let (review, judged) = (replay.review.as_ref(), replay.judged());
    let picture =
        Picture::of(cx, &replay.board).mark(Mark::Hint, judged.map(|(_, verdict)| verdict.best));
    let accuracy = |side: Side| {
        let percent = review
            .filter(|review| review.is_complete())?
            .accuracy(side)?;
        Some(t!(text, "review-accuracy", percent = percent.round()))
    };
    let (status, detail) = moment::describe(text, replay);
    let blank = replay.reviewing.then(|| replay.blank_review());
    let table = Table {
        seats: seats(text, game.position(), |side| {
            (
                words::player(text, record, side),
                accuracy(side).unwrap_or_default(),
            )
        }),
        board: picture.view(text),
        status,
        detail,
        thinking: replay.reviewing,
        controls: controls(text, replay),
        graph: review
            .or(blank.as_ref())
            .map(|review| graph(text, review, game.moves().len())),
        face_to_face: false,
    };

    let play_on = control(text, "play-on", Action::PlayOn)
        .glyph(Glyph::Play)
        .enabled(game.to_move().is_some());
    let mut sections: Vec<PageSection> = judged
        .map(|(ply, verdict)| explanation(text, ply, verdict))
        .into_iter()
        .collect();
    sections.extend(
        review
            .filter(|review| review.is_complete())
            .map(|review| summary(text, replay, review)),
    );
    sections.push(section([
        play_on.command(Some(t!(text, "play-on-brief")), None)
    ]));
    sections.extend(review.map(|review| move_list(text, review)));

    let mut toolbar = vec![control(text, "share", Action::Share).glyph(Glyph::Share)];
    toolbar.extend(
        replay
            .listed
            .then(|| control(text, "delete", Action::DeleteGame).glyph(Glyph::Delete)),
    );
    let title = t!(
        text,
        if table.graph.is_some() {
            "review"
        } else {
            "replay"
        }
    );
    Page {
        title,
        toolbar,
        sections,
        ..table_page(text, "review", table)
    }
}

fn seek(moves: usize) -> Action {
    Action::Seek {
        moves: moves as u32,
    }
}

fn controls(text: &Text, replay: &Replay) -> Vec<Control> {
    let (at, end) = (
        replay.board.game().moves().len(),
        replay.board.game().line().len(),
    );
    let step = |id: &str, glyph: Glyph, key: char, to: usize| {
        control(text, id, seek(to))
            .glyph(glyph)
            .key(key)
            .enabled(to != at)
    };
    let review = if replay.reviewing {
        control(text, "stop", Action::StopReview).glyph(Glyph::Close)
    } else {
        control(text, "review", Action::Review)
            .glyph(Glyph::Review)
            .enabled(replay.can_review())
    };
    vec![
        step("first", Glyph::First, 'f', 0),
        step("previous", Glyph::Previous, 'p', at.saturating_sub(1)),
        step("next", Glyph::Next, 'n', end.min(at + 1)),
        step("last", Glyph::Last, 'l', end),
        review.key('v'),
    ]
}

fn graph(text: &Text, review: &Review, cursor: usize) -> Graph {
    let height = |lead: f32| lead / (lead.abs() + HALFWAY_LEAD) * (64.0 + HALFWAY_LEAD) / 64.0;
    let point = |moves: usize, lead: Option<f32>, verdict: Option<&Verdict>| GraphPoint {
        height: lead.map(|lead| height(lead).clamp(-1.0, 1.0)),
        exact: verdict.is_some_and(|verdict| verdict.exact),
        mistake: moves > review.dealt
            && verdict.is_some_and(|verdict| verdict.grade() >= Grade::Mistake),
        action: seek(moves),
    };
    let first = review.verdicts.first().and_then(Option::as_ref);
    let before_any = first.map(|verdict| {
        if verdict.side == Side::Dark {
            verdict.best_score
        } else {
            -verdict.best_score
        }
    });
    let after_each = review
        .verdicts
        .iter()
        .map(Option::as_ref)
        .zip(1..)
        .map(|(verdict, moves)| point(moves, verdict.map(Verdict::dark_lead), verdict));
    let leading = |sign: f32| {
        review
            .verdicts
            .iter()
            .flatten()
            .filter(|verdict| verdict.dark_lead() * sign > 0.0)
            .count()
    };
    Graph {
        points: std::iter::once(point(0, before_any, first))
            .chain(after_each)
            .collect(),
        cursor: cursor as u32,
        spoken: t!(
            text,
            "spoken-graph",
            dark = leading(1.0),
            light = leading(-1.0)
        ),
    }
}

/// The move made and the better one, each with its value and reasons.
fn explanation(text: &Text, ply: Ply, verdict: &Verdict) -> PageSection {
    let squares: Vec<String> = verdict
        .line
        .iter()
        .take(LINE_SHOWN)
        .map(|&square| square.into())
        .collect();
    let line = (squares.len() > 1).then(|| t!(text, "review-line", line = squares.join(" ")));
    let for_best = words::judgement(
        text,
        &verdict.merits(ply.before),
        verdict.best_score,
        verdict.exact,
    );
    let for_best = text.sentences([for_best].into_iter().chain(line));
    let played = t!(text, "review-played", square = verdict.played.to_string());
    if verdict.best == verdict.played {
        return section([headed(played, for_best)]);
    }
    let against = words::judgement(
        text,
        &verdict.faults(ply.before),
        verdict.played_score,
        verdict.exact,
    );
    // The line under the board has just given the first fault, so the better move comes first.
    let better = t!(text, "review-best", square = verdict.best.to_string());
    section([headed(better, for_best), headed(played, against)])
}

fn summary(text: &Text, replay: &Replay, review: &Review) -> PageSection {
    let mut rows = Vec::new();
    let whole = &replay.stored.record;
    rows.extend(
        whole
            .game
            .result()
            .map(|score| paragraph(words::result(text, whole, score))),
    );
    let accuracy = |side: Side| {
        let percent = t!(text, "percent", percent = review.accuracy(side)?.round());
        Some(figure(
            format!("{side}.accuracy"),
            t!(text, "review-accuracy-of", side = side.name()),
            percent,
        ))
    };
    let figures: Vec<_> = Side::ALL.into_iter().filter_map(accuracy).collect();
    rows.extend((!figures.is_empty()).then_some(PageRow::Figures { figures }));
    let turn = review
        .turning_point()
        .and_then(|index| Some((index, review.verdicts.get(index)?.as_ref()?)));
    rows.extend(turn.map(|(index, verdict)| {
        control(text, "turning-point", seek(index + 1))
            .glyph(Glyph::Review)
            .command(
                Some(move_name(text, index, verdict)),
                Some(words::loss(text, verdict)),
            )
    }));
    section(rows)
        .title(t!(text, "review-summary"))
        .note(t!(text, "review-accuracy-note"))
}

fn move_name(text: &Text, index: usize, verdict: &Verdict) -> String {
    t!(
        text,
        "replay-move",
        number = index + 1,
        side = verdict.side.name(),
        square = verdict.played.to_string()
    )
}

fn move_list(text: &Text, review: &Review) -> PageSection {
    let judged =
        (0..review.verdicts.len()).filter_map(|index| Some((index, review.graded(index)?)));
    let rows = judged.map(|(index, verdict)| {
        labelled(
            format!("move-{}", index + 1),
            move_name(text, index, verdict),
            seek(index + 1),
        )
        .glyph(words::disc_glyph(verdict.side))
        .command(
            Some(words::grade(text, verdict)),
            (verdict.loss() > 0.0).then(|| words::loss(text, verdict)),
        )
    });
    section(rows)
        .title(t!(text, "review-moves"))
        .note(t!(text, "review-moves-note"))
}
