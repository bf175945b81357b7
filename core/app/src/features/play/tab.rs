//! The Play tab: the game on the board, the others in progress, and everybody there is to play.

use reversi_rules::Level;
use serde::{Deserialize, Serialize};

use super::{open_games, view};
use crate::{
    board::thumbnail,
    navigation::{Next, PageState, Route, Tab, links},
    profile::rating,
    screen::{Glyph, Page, PageSection, RowContent, Tile, TileStyle},
    shared::{
        Context,
        widgets::{control, labelled, section, tiles},
        words,
    },
    text::t,
};

#[derive(Default)]
pub(crate) struct PlayTab {
    shows_others: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    ShowOthers(bool),
    Game(open_games::Message),
}

impl PageState for PlayTab {
    type Message = Message;

    fn id() -> &'static str {
        "play"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let own_rating = cx.profile.ratings.current().map(rating::whole);
        let others = [
            links::my_level(text)
                .tile(own_rating.map_or(t!(text, "my-level-brief"), |it| it.to_string())),
            (control(text, "two-players", Route::Challenge(None)).glyph(Glyph::Friends))
                .tile(String::new()),
            (control(text, "more-options", Route::NewGame)
                .glyph(Glyph::Options)
                .key('n'))
            .tile(String::new()),
        ];
        let opponents = Level::ALL
            .map(|level| animal(cx, level))
            .into_iter()
            .chain(others);
        let opponents = tiles(TileStyle::Buttons, opponents).title(t!(text, "new-game"));
        let sections = [
            Some(section([current(cx)])),
            self.others(cx),
            Some(opponents),
        ];
        links::tab_page(cx, Tab::Play, sections.into_iter().flatten())
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::ShowOthers(open) => self.shows_others = open,
            Message::Game(message) => return open_games::update(cx, message),
        }
        Next::Stay
    }
}

impl PlayTab {
    fn others(&self, cx: &Context) -> Option<PageSection> {
        let rows = Some(open_games::rows(cx)).filter(|rows| !rows.is_empty())?;
        let label = t!(cx.text(), "other-games", games = rows.len());
        let fold = labelled(
            "other-games",
            label,
            Self::action(Message::ShowOthers(!self.shows_others)),
        );
        let fold = fold.fold(String::new(), self.shows_others).into();
        let shown = rows.into_iter().filter(|_| self.shows_others);
        Some(section([fold].into_iter().chain(shown)))
    }
}

fn current(cx: &Context) -> RowContent {
    let (text, saved) = (cx.text(), &cx.profile.current);
    let position = saved.game.position();
    let standing = match saved.is_finished() {
        true => view::status(text, saved),
        false => format!(
            "{}\n{}",
            open_games::turn(text, saved),
            words::own_score(saved, position.count())
        ),
    };
    let model = (saved.opens_like.iter())
        .map(|it| t!(text, "opens-like", name = words::isolated(&it.name)));
    let mut resume = labelled("resume", words::opponents(text, saved), Route::Game);
    resume.glyph = saved.is_finished().then_some(Glyph::Next);
    RowContent::Card {
        control: resume
            .portrait(saved.opponent.computer().map(words::portrait))
            .key('m'),
        subtitle: Vec::from_iter(model.chain([standing])).join("\n"),
        board: thumbnail(position),
        week: Vec::new(),
    }
}

/// A level, with how hard it is until the player has a record against it.
fn animal(cx: &Context, level: Level) -> Tile {
    let (text, record) = (cx.text(), cx.profile.statistics.level(level));
    let caption = match record.wins + record.losses + record.draws {
        0 => words::difficulty(text, level),
        games => t!(text, "level-record", wins = record.wins, games = games),
    };
    let play = labelled(
        format!("play-{level}"),
        words::level(text, level),
        Route::Challenge(Some(level)),
    );
    let tile = play.portrait(words::level_portrait(level)).tile(caption);
    match record.wins {
        0 => tile,
        _ => tile.badge(Glyph::Record, t!(text, "level-beaten")),
    }
}
