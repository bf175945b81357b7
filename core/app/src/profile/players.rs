//! Who plays on this phone. The rest of the profile is that of one of them.

use reversi_model::{Opponent, Player, PlayerId};
use reversi_rules::BySide;
use reversi_store::Change;

use super::{Facts, Profile, StoredProfile, codec};
use crate::screen::Portrait;

/// The animals that a person can be, under their stored names.
pub(crate) const ANIMALS: [(&str, Portrait); 6] = [
    ("cat", Portrait::Cat),
    ("dog", Portrait::Dog),
    ("frog", Portrait::Frog),
    ("panda", Portrait::Panda),
    ("pig", Portrait::Pig),
    ("mouse", Portrait::Mouse),
];
const MAX_NAME_CHARS: usize = 24;

pub(crate) fn animal_of(player: &Player) -> (&'static str, Portrait) {
    let chosen = ANIMALS.into_iter().find(|(name, _)| *name == player.animal);
    chosen.unwrap_or(ANIMALS[0])
}

/// A typed name on one line, and short enough for a seat.
pub(crate) fn tidy_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    name.chars().take(MAX_NAME_CHARS).collect()
}

/// Stands in until the store has been read.
static NOBODY: Player = Player {
    id: PlayerId(0),
    name: String::new(),
    animal: String::new(),
};

impl Facts {
    /// Whose profile this is.
    pub fn player(&self) -> &Player {
        let chosen = self.players.iter().find(|it| Some(it.id) == self.player);
        chosen.unwrap_or(&NOBODY)
    }

    pub(super) fn is_first_player(&self) -> bool {
        self.players.first().map(|it| it.id) == self.player
    }

    /// The name that the player goes by in imported games.
    pub fn own_name(&self) -> &str {
        match self.is_first_player() {
            true => &self.settings.own_name,
            false => &self.later_players_name,
        }
    }

    /// Until there are, nothing mentions players.
    pub fn has_several_players(&self) -> bool {
        self.players.len() > 1
    }

    pub fn player_named(&self, name: &str) -> Option<&Player> {
        let players = self.players.iter().filter(|_| self.has_several_players());
        players
            .into_iter()
            .find(|it| !name.is_empty() && it.name == name)
    }

    /// The other player of this phone, if two friends with these names are this one and another.
    pub fn guest_among(&self, names: &BySide<String>) -> Option<PlayerId> {
        let (dark, light) = (
            self.player_named(&names.dark)?,
            self.player_named(&names.light)?,
        );
        let mut pairs = [(dark, light), (light, dark)].into_iter();
        pairs.find_map(|(one, other)| (Some(one.id) == self.player).then_some(other.id))
    }

    pub fn is_for_another_player(&self, stored: &StoredProfile) -> bool {
        self.player.is_some() && self.player != stored.player
    }
}

impl Profile {
    /// Adds a player, or changes their name and animal.
    pub fn save_player(&mut self, player: Player) {
        let all = &mut self.facts.players;
        match all.iter_mut().find(|it| it.id == player.id) {
            Some(old) => {
                let old = std::mem::replace(old, player.clone());
                self.follow_name(&old.name, &player.name);
            }
            None => all.push(player.clone()),
        }
        self.changes.push(Change::SavePlayer(player));
    }

    /// Renames a friend in the games in progress, as the store does, and in New game.
    fn follow_name(&mut self, old: &str, new: &str) {
        let rename = |names: [&mut String; 2]| {
            if !old.is_empty() && names.iter().all(|it| *it != new) {
                names
                    .into_iter()
                    .filter(|it| *it == old)
                    .for_each(|it| *it = new.into());
            }
        };
        let games = (self.facts.open_games.iter_mut()).chain([&mut self.facts.current]);
        for game in games.filter(|it| it.opponent == Opponent::Friend) {
            rename([&mut game.names.dark, &mut game.names.light]);
        }
        self.change_settings(|settings| {
            let pair = &mut settings.new_game.players;
            rename([&mut pair.dark_name, &mut pair.light_name]);
        });
    }

    pub fn set_own_name(&mut self, name: String) {
        if self.is_first_player() {
            return self.change_settings(|it| it.own_name = name);
        }
        self.changes.push(codec::own_name(&name));
        self.facts.later_players_name = name;
    }

    /// Says who a backup's player is: one of those here, or else another person.
    pub fn identify(&mut self, stranger: PlayerId, is: Option<PlayerId>) {
        self.changes.push(Change::Identify { stranger, is });
    }

    /// Has the app open as this player next time.
    pub fn remember_player(&mut self) {
        self.changes
            .extend(self.facts.player.map(codec::remembered_player));
    }
}
