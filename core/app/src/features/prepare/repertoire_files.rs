//! A repertoire to and from a file.

use std::{collections::HashSet, ops::ControlFlow};

use reversi_coach::{Choice, Repertoire};
use reversi_notation::{Format, Item, Record};
use reversi_rules::{GameTree, Position, Side};

use super::explorer;
use crate::{
    Action,
    navigation::{Next, Question},
    shared::{Context, effect::Effect, words},
    text::t,
};

/// The screen waits while a file is read, and no repertoire needs a larger one.
const MOST_MEGABYTES: u64 = 1;
/// How many of the things that are left out are named.
const NAMED: usize = 3;

/// One colour's moves in a file that are new, and the question whether to add them.
pub(super) fn read(cx: &Context, side: Side, bytes: &[u8], add: Action) -> (Vec<Choice>, Next) {
    let text = cx.text();
    let refuse = |why: String| {
        (
            Vec::new(),
            Next::Ask(Question::tell(t!(text, "import-failed"), why)),
        )
    };
    if reversi_notation::survey(bytes).bytes > MOST_MEGABYTES << 20 {
        return refuse(t!(text, "import-too-large", megabytes = MOST_MEGABYTES));
    }
    let (mut moves, mut left_out, mut has_notes) = (HashSet::new(), Vec::new(), false);
    let outcome = reversi_notation::read_each(bytes, |item, _| {
        match item {
            Item::Game(record) if record.game.start() != Position::START => {
                left_out.push(t!(text, "repertoire-own-start"));
            }
            Item::Game(record) => {
                let tree = record.tree.unwrap_or_else(|| GameTree::from(&record.game));
                for (path, note) in tree.lines() {
                    moves.extend(cx.profile.repertoire.lacking(side, &tree.game_at(&path)));
                    has_notes |= !note.is_empty();
                }
            }
            Item::Bad(error) => left_out.push(words::unreadable(text, &error)),
            Item::Remark(remark) => left_out.push(words::omission(text, &remark)),
            Item::Names(_) => {}
        }
        match moves.len() > Repertoire::MOST_MOVES {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    if let Err(error) = outcome {
        return refuse(words::unreadable(text, &error));
    } else if moves.len() + cx.profile.repertoire.all(side).count() > Repertoire::MOST_MOVES {
        return (Vec::new(), explorer::too_many(text));
    }
    left_out.dedup();
    let count = left_out.len().saturating_sub(NAMED);
    left_out.truncate(NAMED);
    left_out.extend((count > 0).then(|| t!(text, "imported-more", count)));
    let count = moves.len();
    let notes = (has_notes && count > 0).then(|| t!(text, "repertoire-no-notes"));
    let lines = [t!(text, "repertoire-new", count)]
        .into_iter()
        .chain(notes)
        .chain(left_out);
    let body = Vec::from_iter(lines).join("\n");
    if moves.is_empty() {
        return refuse(body);
    }
    let question = Question::tell(t!(text, "repertoire-of", side = side.name()), body);
    (
        Vec::from_iter(moves),
        Next::Ask(question.offering(t!(text, "repertoire-add"), add)),
    )
}

pub(super) fn export(cx: &mut Context, side: Side, format: Format) {
    let event = t!(cx.text(), "repertoire-of", side = side.name());
    let written = cx.profile.repertoire.trees(side).into_iter().map(|tree| {
        let record = Record {
            event: Some(event.clone()),
            tree: Some(tree),
            ..Record::default()
        };
        reversi_notation::write(&record, format)
    });
    cx.effects.push(Effect::Export {
        name: format!("Reversi-repertoire-{side}.{}", format.extension()),
        content: String::from_iter(written).into(),
    });
}
