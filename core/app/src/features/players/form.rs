//! The sheet that adds a player, or changes or deletes one.

use reversi_model::{Player, PlayerId};
use reversi_store::Deletion;
use serde::{Deserialize, Serialize};

use crate::{
    navigation::{Next, PageState, Question},
    profile::{ANIMALS, animal_of, tidy_name},
    screen::{Glyph, Page, RowContent, TileStyle},
    shared::{
        Context,
        effect::Effect,
        widgets::{answer, control, field, labelled, list_with_footer, section, tiles},
        words,
    },
    text::t,
};

const NAME_FIELD: &str = "player-name";
const OWN_NAME_FIELD: &str = "player-own-name";

pub(crate) struct PlayerForm {
    /// With the name as it is typed.
    player: Player,
    is_new: bool,
    /// Whoever adds the second player has had no need of a name until now.
    own_name: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Animal(String),
    Save,
    AskToDelete,
    Delete,
}

/// The animals that none of the `players` has, apart from the one with this `id`.
fn free_animals(players: &[Player], id: PlayerId) -> Vec<&'static str> {
    let others = players.iter().filter(|it| it.id != id);
    let is_free = |name: &&str| others.clone().all(|it| animal_of(it).0 != *name);
    Vec::from_iter(ANIMALS.into_iter().map(|it| it.0).filter(is_free))
}

impl PlayerForm {
    pub fn open(cx: &mut Context, id: Option<PlayerId>) -> Self {
        let (new_id, players) = (PlayerId(cx.new_game_id().0), &cx.profile.players);
        let old = players.iter().find(|it| Some(it.id) == id).cloned();
        let free = free_animals(players, new_id).first().copied();
        Self {
            is_new: old.is_none(),
            own_name: (old.is_none() && cx.profile.player().name.is_empty()).then(String::new),
            player: old.unwrap_or(Player {
                id: new_id,
                name: String::new(),
                animal: free.unwrap_or_default().into(),
            }),
        }
    }

    /// The players as they would be saved.
    fn changed(&self, cx: &Context) -> Vec<Player> {
        let own = self.own_name.iter().map(|name| (name, cx.profile.player()));
        let named = own.chain([(&self.player.name, &self.player)]);
        let tidied = named.map(|(name, player)| Player {
            name: tidy_name(name),
            ..player.clone()
        });
        tidied.collect()
    }

    /// Friends are known by their names, so no two may have the same.
    fn is_name_taken(&self, cx: &Context) -> bool {
        let changed = self.changed(cx);
        let mut named = changed.iter().filter(|it| !it.name.is_empty());
        named.any(|one| {
            let mut all = changed.iter().chain(&cx.profile.players);
            all.any(|other| {
                other.id != one.id && other.name.to_lowercase() == one.name.to_lowercase()
            })
        })
    }

    fn can_save(&self, cx: &Context) -> bool {
        self.changed(cx).iter().all(|it| !it.name.is_empty()) && !self.is_name_taken(cx)
    }
}

impl PageState for PlayerForm {
    type Message = Message;

    fn id() -> &'static str {
        "player"
    }

    fn view(&self, cx: &Context) -> Page {
        let text = cx.text();
        let label = match self.is_new {
            true => "player-new-name",
            false => NAME_FIELD,
        };
        let mut name = section([RowContent::Field {
            key: NAME_FIELD.into(),
            label: t!(text, label),
            text: self.player.name.clone(),
            placeholder: String::new(),
        }]);
        name.note = self
            .is_name_taken(cx)
            .then(|| t!(text, "player-name-taken"));
        // The animal is all that tells whose tab is in front.
        let free = free_animals(&cx.profile.players, self.player.id);
        let animals = ANIMALS.map(|(name, portrait)| {
            let label = t!(text, &format!("animal-{name}"));
            let choose = answer(
                "animal",
                name,
                label,
                Self::action(Message::Animal(name.into())),
            );
            let tile = choose
                .enabled(free.is_empty() || free.contains(&name))
                .portrait(portrait)
                .tile(String::new());
            tile.selected(name == animal_of(&self.player).0)
        });
        let own = self.own_name.as_ref().map(|typed| {
            section([field(text, OWN_NAME_FIELD, typed)]).note(t!(text, "player-own-name-note"))
        });
        let delete = (!self.is_new && cx.profile.has_several_players()).then(|| {
            let delete = control(text, "delete-player", Self::action(Message::AskToDelete));
            section([delete.glyph(Glyph::Delete).destructive().button(None, None)])
        });
        let sections = [
            own,
            Some(name),
            Some(tiles(TileStyle::Options, animals)),
            delete,
        ];
        let (title, label) = match self.is_new {
            true => ("add-player", "add"),
            false => ("player", "sheet-save"),
        };
        let save = labelled("save-player", t!(text, label), Self::action(Message::Save)).primary();
        list_with_footer(
            text,
            title,
            sections.into_iter().flatten(),
            [save.enabled(self.can_save(cx))],
        )
    }

    fn update(&mut self, cx: &mut Context, message: Message) -> Next {
        match message {
            Message::Animal(name) => self.player.animal = name,
            Message::Save if !self.can_save(cx) => {}
            Message::Save => {
                for player in self.changed(cx) {
                    cx.profile.save_player(player);
                }
                cx.effects
                    .extend(self.is_new.then_some(Effect::SwitchPlayer(self.player.id)));
                return Next::CloseSheet;
            }
            Message::AskToDelete => {
                let (text, yes) = (cx.text(), Self::action(Message::Delete));
                let name = words::person(text, cx.profile.player());
                let title = t!(text, "ask-delete-player-title", name = name);
                let question = Question::tell(title, t!(text, "ask-delete-player-body"));
                return Next::Ask(question.offering(t!(text, "delete"), yes).destructive());
            }
            Message::Delete => {
                cx.effects
                    .push(Effect::Delete(Deletion::Player(self.player.id)));
                return Next::CloseSheet;
            }
        }
        Next::Stay
    }

    fn set(&mut self, _: &mut Context, key: &str, value: &str) -> Option<Next> {
        let typed = match key {
            NAME_FIELD => &mut self.player.name,
            OWN_NAME_FIELD => self.own_name.as_mut()?,
            _ => return None,
        };
        *typed = value.into();
        Some(Next::Stay)
    }
}
