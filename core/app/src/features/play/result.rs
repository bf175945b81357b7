//! The sheet that gives a game's result: the count, the rating, any record, and what to do next.

use reversi_model::{Computer, SavedGame};
use reversi_rules::{Level, Side};

use super::{
    Message, Play,
    ending::{News, Record, tone},
    view::{caption, face, name},
};
use crate::{
    board::{seat, thumbnail},
    navigation::{Next, NoMessage, PageState, Route, Tab},
    profile::rating::{self, RatingChange},
    screen::{
        Control, FinalScore, Glyph, Page, PageContent, Remark, RowContent, Seat, Thumbnail, Tone,
    },
    shared::{
        Context,
        widgets::{control, highlight, labelled, section},
        words,
    },
    text::{Text, t},
};

/// The wins in a row after which the next level is offered.
const STREAK_TO_MOVE_UP: u32 = 3;
/// So it is after a win by this many discs, such as 48–16.
const ROUT: i16 = 32;
/// Counting up takes this long for each disc of the side that has more.
const COUNT_MS_A_DISC: u32 = 30;
/// A loss to an opponent below this rating brings an offer of the lessons.
const BEGINNERS_BELOW: u16 = 1_000;

pub(super) struct GameResult {
    pub game: SavedGame,
    /// None if the result was only reopened.
    pub news: Option<News>,
}

impl GameResult {
    pub fn tone(&self, cx: &Context) -> Tone {
        if self.records().next().is_some() || self.change(cx).is_some_and(|it| it.is_best) {
            Tone::Record
        } else {
            tone(&self.game)
        }
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        self.news.iter().flat_map(|news| &news.records).copied()
    }

    fn change(&self, cx: &Context) -> Option<RatingChange> {
        (cx.profile.ratings.change_by(&self.game)).filter(|_| self.game.rated)
    }

    fn is_uncounted(&self) -> bool {
        self.news.as_ref().is_some_and(|news| news.uncounted)
    }

    fn is_against_rating(&self) -> bool {
        matches!(self.game.opponent.computer(), Some(Computer::Rating(_)))
    }

    /// The level, and the player's wins in a row against it, if this game added to them.
    fn streak(&self, cx: &Context) -> Option<(Level, u32)> {
        let Computer::Level(level) = self.game.opponent.computer()? else {
            return None;
        };
        (!self.is_uncounted() && self.game.winner() == self.game.opponent.player())
            .then(|| (level, cx.profile.statistics.level(level).streak))
    }

    fn score(&self, cx: &Context) -> FinalScore {
        let (text, saved) = (cx.text(), &self.game);
        let position = saved.game.position();
        let (mut board, count) = (thumbnail(position), position.count());
        if cx.profile.settings.turned {
            board = Thumbnail {
                dark: board.dark.reverse_bits(),
                light: board.light.reverse_bits(),
            };
        }
        let score = saved.game.result().unwrap_or(count);
        let seats = Side::ALL.map(|side| {
            let (name, caption) = (name(cx, saved, side), caption(cx, saved, side));
            let has_won = saved.winner() == Some(side);
            Seat {
                portrait: face(cx, saved, side),
                ..seat(text, side, name, caption, score.of(side), has_won)
            }
        });
        let counting = COUNT_MS_A_DISC * u32::from(count.dark.max(count.light));
        let motion = cx.motion().filter(|_| self.news.is_some());
        FinalScore {
            board,
            seats: seats.into(),
            remark: self.remark(text),
            note: Some(self.note(cx, score != count)).filter(|note| !note.is_empty()),
            count_ms: motion.map_or(0, |speed| speed.scale(counting)),
            tone: self.tone(cx),
        }
    }

    fn remark(&self, text: &Text) -> Option<Remark> {
        let computer = self.game.opponent.computer()?;
        let speaker = match computer {
            Computer::Level(level) => level.name(),
            Computer::Rating(_) => "rated",
        };
        let occasion = match tone(&self.game) {
            Tone::Good | Tone::Record => "beaten",
            Tone::Bad => "winning",
            Tone::Plain => "drawing",
        };
        Some(Remark {
            portrait: words::portrait(computer),
            text: t!(text, &format!("remark-{speaker}-{occasion}")),
        })
    }

    fn note(&self, cx: &Context, has_empties: bool) -> String {
        let (text, saved) = (cx.text(), &self.game);
        let is_unrated = !saved.rated && cx.profile.ratings.current().is_some();
        let is_best_streak = self.records().any(|it| matches!(it, Record::Streak(..)));
        let winner = saved.winner().map_or("none", Side::name);
        let notes = [
            has_empties.then(|| t!(text, "result-empties", winner = winner)),
            if self.is_uncounted() && !self.is_against_rating() {
                Some(t!(text, "result-uncounted"))
            } else if is_unrated && cx.profile.ratings.has(saved) {
                Some(t!(text, "result-rated-before"))
            } else {
                (is_unrated && self.is_against_rating()).then(|| t!(text, "result-unrated"))
            },
            (self.streak(cx))
                .filter(|&(_, wins)| wins > 1 && !is_best_streak)
                .map(|(_, wins)| t!(text, "result-streak", wins = wins)),
        ];
        text.sentences(notes.into_iter().flatten())
    }

    /// The main button and Review, and a row for each other way on.
    fn onward(&self, cx: &Context) -> (Vec<Control>, Vec<RowContent>) {
        let (text, game) = (cx.text(), &self.game);
        let again = match game.rated && self.is_against_rating() {
            true => Route::MyLevel.into(),
            false => Play::action(Message::Rematch),
        };
        let (again, mut rows) = (
            labelled("rematch", t!(text, "play-again"), again),
            Vec::new(),
        );
        let main = self
            .promotion(cx)
            .inspect(|_| rows.push(again.clone().glyph(Glyph::Redo).button(None, None)));
        let is_beginner = rating::opponent_rating(game).is_some_and(|it| it < BEGINNERS_BELOW);
        if is_beginner && self.tone(cx) == Tone::Bad {
            let learn = control(text, "result-lessons", Route::Tab(Tab::Learn));
            rows.push(learn.glyph(Glyph::Lesson).link(None, None));
        }
        let review = control(text, "review", Play::action(Message::Review)).glyph(Glyph::Review);
        (
            vec![main.unwrap_or(again).primary().key('n'), review.key('v')],
            rows,
        )
    }

    fn promotion(&self, cx: &Context) -> Option<Control> {
        let (level, wins) = self.streak(cx)?;
        let player = self.game.opponent.player()?;
        let is_rout = (self.game.game.result()).is_some_and(|score| score.margin(player) >= ROUT);
        let next = (level.next()).filter(|_| is_rout || wins >= STREAK_TO_MOVE_UP)?;
        let start = Route::Challenge(Some(next));
        let label = t!(
            cx.text(),
            "next-level",
            level = words::level(cx.text(), next)
        );
        Some(labelled("next-level", label, start))
    }
}

impl PageState for GameResult {
    type Message = NoMessage;

    fn id() -> &'static str {
        "result"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let (footer, ways) = self.onward(cx);
        let change = self.change(cx).map(|change| change_row(text, change));
        let records = self.records().map(|record| record_row(text, record));
        let mut sections = vec![section(change.into_iter().chain(records)), section(ways)];
        sections.retain(|section| !section.rows.is_empty());
        let content = PageContent::GameOver {
            score: self.score(cx),
            sections,
            footer,
        };
        Page::new(
            words::outcome(text, &self.game).unwrap_or_default(),
            content,
        )
    }

    fn update(&mut self, _: &mut Context, message: NoMessage) -> Next {
        match message {}
    }

    fn is_outdated(&self, cx: &Context) -> bool {
        let current = &cx.profile.current;
        (current.id, &current.game) != (self.game.id, &self.game.game)
    }
}

fn change_row(text: &Text, change: RatingChange) -> RowContent {
    let rating = rating::whole(change.after);
    let gain = rating - rating::whole(change.before);
    let (glyph, tone) = match gain {
        _ if change.is_best => (Glyph::Record, Tone::Record),
        1.. => (Glyph::Rating, Tone::Good),
        0 => (Glyph::Rating, Tone::Plain),
        _ => (Glyph::RatingDown, Tone::Bad),
    };
    let remark = if change.is_best {
        t!(text, "record-rating")
    } else if change.after.is_provisional() {
        t!(text, "result-provisional")
    } else {
        String::new()
    };
    let gain = words::signed(gain as f32);
    let heading = t!(text, "result-rating", rating = rating, change = gain);
    highlight(glyph, tone, heading, remark)
}

fn record_row(text: &Text, record: Record) -> RowContent {
    let name = |level: Level| words::level(text, level);
    let detail = match record {
        Record::FirstWin(level) => t!(text, "record-first-win", level = name(level)),
        Record::Margin(level, discs) => {
            t!(text, "record-margin", level = name(level), discs = discs)
        }
        Record::Streak(level, wins) => t!(text, "record-streak", level = name(level), wins = wins),
    };
    highlight(Glyph::Record, Tone::Record, t!(text, "record"), detail)
}
