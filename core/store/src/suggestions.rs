//! The players and events that some typed text may mean.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use reversi_model::GameId;
use rusqlite::Result;

use crate::{catalogue::Name, folding, search::Library};

/// A player or an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The spelling that the most games have.
    pub name: String,
    /// How many games have it, in any spelling.
    pub games: u32,
}

/// Those whose words begin as typed come first, and among them those with the most games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// The players.
    pub players: Vec<Suggestion>,
    /// The events.
    pub events: Vec<Suggestion>,
}

pub(crate) fn find(library: Library, text: &str, limit: usize) -> Result<Suggestions> {
    let catalogues = (library.catalogues).of(library.files, library.stamp, library.who)?;
    let typed = folding::typed(text);
    if typed.is_empty() {
        return Ok(Suggestions::default());
    }
    let own = catalogues[0].1;
    let in_own = HashSet::<GameId>::from_iter(own.games.iter().map(|it| it.id));
    let (mut players, mut events) = (Vec::new(), Vec::new());
    for (index, (_, catalogue)) in catalogues.iter().enumerate() {
        // The games that each name has as a player's, and as an event's.
        let mut counts = vec![[0_u32; 2]; catalogue.keys()];
        for game in &catalogue.games {
            if index == 0 || !in_own.contains(&game.id) {
                let [dark, light, event] = game.names.map(|key| key as usize);
                counts[dark][0] += 1;
                counts[light][0] += u32::from(light != dark);
                counts[event][1] += 1;
            }
        }
        let names = own.numbered.iter().chain(&catalogue.names);
        for name in names.filter(|name| typed.iter().all(|word| name.words.contains(word))) {
            let [as_player, as_event] = counts[name.key as usize];
            // Friends who gave no names are stored as `#1` and `#2`.
            players.extend(
                (as_player > 0 && !name.shown.starts_with('#')).then_some((name, as_player)),
            );
            events.extend((as_event > 0).then_some((name, as_event)));
        }
    }
    Ok(Suggestions {
        players: likeliest(players, &typed, limit),
        events: likeliest(events, &typed, limit),
    })
}

fn likeliest(mut spellings: Vec<(&Name, u32)>, typed: &[String], limit: usize) -> Vec<Suggestion> {
    spellings.sort_by_key(|&(_, games)| Reverse(games));
    let mut joined = BTreeMap::new();
    for (name, games) in spellings {
        joined
            .entry(folding::person(&name.words))
            .or_insert((name, 0))
            .1 += games;
    }
    let mut all = Vec::from_iter(joined);
    all.sort_by_cached_key(|(words, (_, games))| {
        let begins = |part: &String| words.iter().any(|word| word.starts_with(part));
        Reverse((typed.iter().all(begins), *games))
    });
    let suggestion = |(_, (name, games)): (_, (&Name, u32))| Suggestion {
        name: name.shown.clone(),
        games,
    };
    all.into_iter().take(limit).map(suggestion).collect()
}
