//! The study page as it is drawn.

use reversi_model::Opponent;
use reversi_rules::Side;

use super::{
    Message, Study, drafts,
    graph::graph,
    moment::{Moment, Place, Stage, is_error},
    moves, openings,
    status::{describe, written},
};
use crate::{
    BoardMessage,
    board::{Picture, seats},
    navigation::{PageState, Route, links},
    profile::FreeBoard,
    screen::{BoardPage, Control, Glyph, Page, PageSection, RowContent},
    shared::{
        Context,
        reasons::explain,
        widgets::{answer, board_page, control, figure, headed, labelled, section, segments, tool},
        words,
    },
    text::{Text, t},
};

pub(super) fn page(cx: &Context, study: &Study) -> Page {
    let (text, game) = (cx.text(), study.board.game());
    let (status, detail) = describe(text, study);
    let seat = |side: Side| {
        let accuracy = study.review.complete().and_then(|it| it.accuracy(side));
        let caption = accuracy.map(|it| t!(text, "review-accuracy", percent = it.round()));
        let name = words::player(text, &study.saved, side);
        (name, caption.unwrap_or_default())
    };
    let mut board = BoardPage {
        seats: seats(text, game.position(), seat),
        board: picture(cx, study).view(text),
        status,
        detail,
        ..BoardPage::default()
    };
    let mut sections = Vec::new();
    if let Some(moment) = &study.moment {
        board.tone = Some(moment.tone());
        board.thinking = matches!(moment.stage, Stage::Judging(..));
        board.controls = moment.controls(text);
        board.invitation = moment.card(text, study).1.lesson.map(|id| {
            let title = t!(text, &format!("lesson-{id}"));
            let (label, route) = (t!(text, "moment-lesson", title), Route::Lesson(id.into()));
            labelled("moment-lesson", label, route).glyph(Glyph::Lesson)
        });
        let square = moment.verdict.best.to_string();
        let line = t!(text, "review-line", line = written(&moment.verdict.line));
        let better = headed(t!(text, "review-best", square), line);
        sections.push(section(shows_values(study, moment).then_some(better)));
    } else {
        let is_over = game.moves() == study.saved.game.line() && study.can(&Message::NextGame);
        let next = tool(text, "next-game", Glyph::Last, 'x', Message::NextGame);
        board.invitation = is_over.then_some(next);
        board.thinking = study.review.run.is_some();
        board.controls = controls(text, study);
        let has_graph = board.thinking || study.review.found.is_some();
        let cursor = study.moves_in_game(game.moves());
        board.graph = has_graph.then(|| graph(text, &study.review_so_far(), cursor));
        sections.extend(openings::departures(cx, study));
        sections.push(moves::list(text, study));
        sections.extend(openings::section_for(cx, game));
    }
    // A card stands alone until the last, unless the player may have to say which side was theirs.
    let place = study.moment.as_ref().map(|it| &it.place);
    if place.is_none_or(|it| it.1 + 1 == it.0.len()) || study.saved.opponent == Opponent::Imported {
        sections.extend(place.and_then(|_| openings::departures(cx, study)));
        sections.extend(summary(text, study));
    }
    sections.extend(study.draft.and_then(|id| {
        let game = |it: &FreeBoard| it.tree().game_at(&it.path);
        drafts::others(cx, &cx.profile.free_boards, id, game, Message::other)
    }));

    let mut page = board_page(text, Study::id(), board, sections);
    if let Some(Place(all, at)) = place.filter(|it| it.0.len() > 1) {
        page.title = t!(text, "moment-of", number = at + 1, count = all.len());
    }
    page.toolbar = vec![
        tool(text, "study-note", Glyph::Edit, 'e', Message::WriteNote),
        tool(text, "share", Glyph::Share, 's', Message::Share),
        tool(text, "study-menu", Glyph::Menu, 'o', Message::ShowMenu),
    ];
    page
}

fn shows_values(study: &Study, moment: &Moment) -> bool {
    study.values && matches!(moment.stage, Stage::Explained | Stage::Answered)
}

pub(super) fn picture<'a>(cx: &Context, study: &'a Study) -> Picture<'a> {
    let (text, mut picture) = (cx.text(), Picture::of(cx, &study.board));
    if let Some(moment @ Moment { verdict: it, .. }) = &study.moment {
        if shows_values(study, moment) {
            let best = (it.best, it.best_score, it.exact);
            picture = picture.with_values(vec![best, (it.played, it.played_score, it.exact)]);
        }
        let marks = moment.card(text, study).1.marks;
        picture = picture.marks(&marks).dots_if(moment.is_asking());
    } else if let Some((ply, verdict)) = study.last_judged().filter(|_| !study.values) {
        // With values on, the ring is for the best move from here.
        let mut marks = explain(text, ply.before, verdict).marks;
        marks.retain(|&(square, _)| square != ply.square && is_error(verdict));
        picture = picture.marks(&marks);
    }
    picture.numbered_if(cx.profile.settings.move_numbers)
}

fn controls(text: &Text, study: &Study) -> Vec<Control> {
    let game = study.board.game();
    let (at, end) = (game.moves().len(), game.line().len());
    let seek = |id: &str, glyph: Glyph, key: char, to: usize| {
        tool(text, id, glyph, key, BoardMessage::Seek(to)).enabled(to != at)
    };
    let back = Message::InGame(study.moves_in_game(game.moves()));
    let first = match study.is_off_the_game() && !study.saved.game.line().is_empty() {
        true => tool(text, "to-game", Glyph::First, 'g', back),
        false => seek("first", Glyph::First, 'f', 0),
    };
    let previous = seek("previous", Glyph::Previous, 'p', at.saturating_sub(1));
    let next = seek("next", Glyph::Next, 'n', end.min(at + 1));
    let best = tool(text, "play-best", Glyph::Hint, 'b', BoardMessage::PlayBest);
    let last = match study.values {
        true => best.enabled(game.to_move().is_some()),
        false => seek("last", Glyph::Last, 'l', end),
    };
    let mut controls = vec![first, previous, next, last];
    if study.playing_through || study.review.run.is_some() {
        controls.push(tool(text, "stop", Glyph::Close, 'v', Message::Stop));
    } else if study.review.is_ready() && study.last_judged().is_some_and(|it| is_error(it.1)) {
        let open = Message::moments(vec![at - 1]);
        controls.push(tool(text, "explain", Glyph::Mistake, 'w', open).primary());
    } else if study.can_review() {
        let id = ["review", "moments"][usize::from(study.review.is_ready())];
        controls.push(tool(text, id, Glyph::Review, 'v', Message::Review).primary());
    }
    controls
}

/// What a whole review adds up to.
fn summary(text: &Text, study: &Study) -> Option<PageSection> {
    let (review, mistakes) = (study.review.complete()?, study.mistakes());
    let (count, made) = (mistakes.len(), study.review.puzzles_made);
    let all = control(text, "all-mistakes", Message::moments(mistakes));
    let all = all.glyph(Glyph::Mistake).enabled(count > 0);
    let puzzles = links::puzzles(text).link(Some(t!(text, "review-puzzles", count = made)), None);
    let figures = Vec::from_iter(Side::ALL.into_iter().filter_map(|side| {
        let percent = t!(text, "percent", percent = review.accuracy(side)?.round());
        let label = t!(text, "review-accuracy-of", side = side.name());
        Some(figure(format!("{side}.accuracy"), label, percent))
    }));
    let rows = [
        (study.saved.opponent == Opponent::Imported).then(|| whose_game(text, study)),
        Some(all.button(Some(t!(text, "review-mistakes", count)), None)),
        (made > 0).then_some(puzzles),
        (!figures.is_empty()).then_some(RowContent::Figures { figures }),
    ];
    Some(section(rows.into_iter().flatten()))
}

/// Only the player can say which side of an imported game was theirs.
fn whose_game(text: &Text, study: &Study) -> RowContent {
    let options = [Some(Side::Dark), Some(Side::Light), None].map(|side| {
        let name = side.map(|side| words::player(text, &study.saved, side));
        let label = name.unwrap_or_else(|| t!(text, "review-neither"));
        let id = side.map_or("neither", Side::name);
        let mut claim = answer("own-side", id, label, Message::Claim(side).into());
        claim.glyph = side.map(words::disc_glyph);
        claim.option(study.saved.own_side == side)
    });
    segments(t!(text, "review-whose"), options)
}
