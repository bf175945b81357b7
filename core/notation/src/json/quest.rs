//! A game of Othello Quest.

use std::borrow::Cow;

use reversi_rules::{EndCause, Ending, Side};
use serde::Deserialize;

use crate::{OtherGame, ReadError, board, draft::Draft, ending, record::player_name};

#[derive(Deserialize)]
struct QuestGame<'a> {
    #[serde(borrow, alias = "POSITION")]
    position: Moves<'a>,
    /// Dark first.
    #[serde(default, alias = "PLAYERS")]
    players: Vec<Player>,
    #[serde(alias = "CREATED")]
    created: Option<String>,
    /// The same server hosts Go, chess and shogi.
    #[serde(alias = "GTYPE")]
    gtype: Option<String>,
    #[serde(rename = "finalStatus")]
    status: Option<String>,
}

#[derive(Deserialize)]
struct Moves<'a> {
    #[serde(borrow, alias = "MOVES")]
    moves: Vec<Move<'a>>,
    #[serde(alias = "SIZE")]
    size: Option<u32>,
    #[serde(rename = "startPos", alias = "startpos", alias = "STARTPOS")]
    start: Option<String>,
}

#[derive(Deserialize)]
struct Move<'a> {
    /// Absent from the entry that records a resignation.
    #[serde(borrow, default, alias = "M")]
    m: Cow<'a, str>,
    /// How the game ended for the side whose turn this is, such as `LOSE:RESIGN`.
    #[serde(alias = "S")]
    s: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    #[serde(alias = "NAME")]
    name: Option<String>,
}

pub fn read(object: &str, draft: &mut Draft) -> Result<(), ReadError> {
    let game: QuestGame = super::parse(object, draft.number())?;
    let kind = game.gtype.unwrap_or_default().to_ascii_lowercase();
    for (name, other) in [
        ("go", OtherGame::Go),
        ("chess", OtherGame::Chess),
        ("shogi", OtherGame::Unknown),
    ] {
        if kind.starts_with(name) {
            return Err(ReadError::NotReversi(other));
        }
    }
    let name = |index: usize| player_name(game.players.get(index)?.name.as_deref()?);
    (draft.record.names.dark, draft.record.names.light) = (name(0), name(1));
    draft.set_date(game.created.as_deref().unwrap_or_default());
    game.position.replay(draft)?;
    let stated = ending(game.status.as_deref(), draft.replay.game.to_move());
    draft.record.ending = draft.record.ending.or(stated);
    Ok(())
}

impl Moves<'_> {
    fn replay(&self, draft: &mut Draft) -> Result<(), ReadError> {
        if let Some(size) = self.size.filter(|&size| size != 8) {
            return Err(ReadError::BoardSize(size));
        }
        match self.start.as_deref().unwrap_or_default() {
            opening if opening.is_empty() || opening.contains(|c: char| c.is_ascii_digit()) => {
                let words = opening.split([' ', ',']);
                words.for_each(|moves| draft.replay.play_all(moves));
                draft.record.dealt = draft.replay.played() as u8;
            }
            squares => draft.set_start(board::parse(squares, draft.number())?),
        }
        for entry in &self.moves {
            draft.record.ending = ending(entry.s.as_deref(), draft.replay.game.to_move());
            match entry.m.trim() {
                "-" => draft.replay.pass(),
                name => draft.replay.play_all(name),
            }
        }
        Ok(())
    }
}

fn ending(status: Option<&str>, side: Option<Side>) -> Option<Ending> {
    let status = status?.to_ascii_uppercase();
    let winner = match status.split(':').next()? {
        "WIN" => Some(side?),
        "LOSE" => Some(!side?),
        "DRAW" => None,
        _ => return None,
    };
    Some(ending::with_cause(
        Ending::new(EndCause::Recorded, winner),
        ending::cause_named(&status),
    ))
}
