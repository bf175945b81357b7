//! A game that Egaroucid saved: each position under its number of discs, beside the players.

use std::collections::BTreeMap;

use reversi_rules::{Side, SquareSet};
use serde_json::Value;

use crate::{ReadError, board, draft::Draft, ending, record::player_name};

/// Far more than a game's positions and a note take. It bounds the memory of the parsed values.
const MOST_BYTES: usize = 1 << 20;

pub fn read(object: &str, draft: &mut Draft) -> Result<(), ReadError> {
    let game = draft.number();
    if object.len() > MOST_BYTES {
        return Err(ReadError::damaged(game, "it is too large for one game"));
    }
    let saved: Value = super::parse(object, game)?;
    let text = |key: &str| saved[key].as_str().unwrap_or_default();
    let discs = |key: &str| saved[key].as_u64().map(|discs| discs as f32);
    draft.record.names.dark = player_name(text("black_player"));
    draft.record.names.light = player_name(text("white_player"));
    draft.set_date(text("date"));
    draft.record.ending = discs("black_discs")
        .zip(discs("white_discs"))
        .map(|(dark, light)| ending::by_lead(dark - light));
    draft.note_on_start(text("memo"));

    let entries = saved.as_object().into_iter().flatten();
    let entries: BTreeMap<u8, &Value> = entries
        .filter_map(|(key, entry)| Some((key.parse().ok()?, entry)))
        .collect();
    if entries.is_empty() {
        return Err(ReadError::Unrecognised);
    }
    for (index, (key, entry)) in entries.into_iter().enumerate() {
        let broken = || ReadError::damaged(game, format!("no move leads to its position {key}"));
        // Its highest bit is a1.
        let squares = |key: &str| Some(SquareSet(entry[key].as_u64()?.reverse_bits()));
        let both = squares("board_player").zip(squares("board_opponent"));
        let (mover, waiter) = both.ok_or_else(broken)?;
        if index == 0 {
            draft.set_start(match entry["player"].as_u64() {
                Some(0) => board::position(mover, waiter, Side::Dark, game)?,
                Some(1) => board::position(waiter, mover, Side::Light, game)?,
                _ => return Err(ReadError::MissingSide { game }),
            });
            continue;
        }
        let added = (mover | waiter) & draft.replay.game.position().empty();
        draft.replay.play(added.iter().next().ok_or_else(broken)?);
        let reached = draft.replay.game.position();
        let reached = (reached.mover(), reached.waiter());
        if reached != (mover, waiter) && reached != (waiter, mover) {
            return Err(broken());
        }
    }
    Ok(())
}
