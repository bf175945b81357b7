//! The app's one pure transition: a state and an event give a new state and effects to run.

mod exercise;
mod feedback;
mod files;
mod game;
mod jobs;
mod loaded;
mod navigation;
mod new_game;
mod replay;

use reversi_rules::Square;
use reversi_store::Change;

use crate::{
    Action,
    event::{Effect, Event, Query},
    screen::CueKind,
    state::{Keyed, Question, Route, Saving, Sheet, State},
    text::{Text, t},
};

type Effects = Vec<Effect>;

/// What to read before the first screen.
pub(crate) fn first_effects() -> Effects {
    vec![
        Effect::Load(Query::Statistics),
        Effect::Load(Query::Session),
    ]
}

/// Applies an event that happened at `now`, in Unix seconds.
pub(crate) fn update(state: &mut State, event: Event, now: i64) -> Effects {
    state.system.now = now;
    let effects = match event {
        Event::Action(action) => {
            state.halted = false;
            act(state, action)
        }
        Event::Progress(ticket, review) => jobs::progress(state, ticket, review),
        Event::Done(ticket, answer) => jobs::done(state, ticket, answer),
        Event::Loaded(loaded) => loaded::apply(state, loaded),
        Event::Saving(failure) => {
            let resumed = failure.is_none();
            state.saving = Saving {
                failure,
                dismissed: false,
            };
            if resumed {
                loaded::reload(state)
            } else {
                Vec::new()
            }
        }
        Event::Recovered { games } => {
            let text = state.text();
            state.tell(
                t!(text, "recovered-title"),
                t!(text, "recovered-body", games = games),
            );
            // The repair may have lost rows that are still whole in memory.
            let settings = state
                .settings
                .entries()
                .into_iter()
                .map(|(key, value)| Change::SetSetting { key, value });
            let changes = settings
                .chain([Change::SaveGame(state.live.record.clone())])
                .collect();
            let mut effects = vec![Effect::Save(changes)];
            effects.extend(loaded::refresh(state));
            effects
        }
        Event::BackedUp(outcome) => files::backed_up(state, outcome),
        Event::Exported(outcome) => files::exported(state, outcome),
        Event::FileRead(Ok(bytes)) => files::import(state, bytes),
        Event::FileRead(Err(reason)) => act(state, Action::FileFailed { reason }),
        Event::Restored(outcome) => files::restored(state, outcome),
        Event::Fault(detail) => fault(state, detail),
    };
    // Jobs go first, so that a search stops, or starts, without waiting for the disk.
    let mut all = jobs::reconcile(state);
    all.extend(effects);
    all
}

fn fault(state: &mut State, detail: String) -> Effects {
    state.halted = true;
    (state.pages, state.sheet) = (Vec::new(), None);
    state.tell(t!(state.text(), "fault-title"), detail);
    Vec::new()
}

fn act(state: &mut State, action: Action) -> Effects {
    match action {
        Action::Tap { square } => return tap(state, square, state.settings.confirm_moves),
        Action::Play { square } => return tap(state, square, false),
        Action::Set { key, value } => return set(state, key, value),
        Action::Undo => return game::undo(state),
        Action::Redo => return game::redo(state),
        Action::Hint if state.pages.is_empty() => game::ask_for_hint(state),
        Action::Hint => return exercise::reveal(state),

        Action::NewGame => new_game::open(state),
        Action::StartChosen => return new_game::start_chosen(state),
        Action::Start { level, player } => return new_game::start_now(state, level, player),
        Action::Rematch => return new_game::rematch(state),
        Action::PlayOn => return new_game::play_on(state),

        Action::Open { destination } => return navigation::open(state, destination),
        Action::Back => return navigation::back(state),
        Action::PopTo { depth } => return navigation::pop_to(state, depth as usize),
        Action::Confirm => return navigation::confirm(state),
        Action::DismissSheet => state.sheet = None,
        Action::DismissPrompt => state.question = None,
        Action::DismissNotice => state.saving.dismissed = true,
        Action::ResetStatistics => state.question = Some(Question::ResetStatistics),

        Action::TurnHistory { page } => return vec![loaded::history_page(state, page)],
        Action::OpenGame { id } => return replay::open_listed(state, id),
        Action::Review => return replay::review(state),
        Action::StopReview => return replay::stop_review(state),
        Action::Seek { moves } => replay::seek(state, moves as usize),
        Action::DeleteGame => replay::ask_to_delete(state),
        Action::OpenLesson { id } => return exercise::open_lesson(state, &id),
        Action::Continue => exercise::go_on(state),

        Action::Share => files::open_share(state),
        Action::ShareAs { format } => files::share(state, &format),
        Action::ShareAsFile { format } => return files::share_file(state, &format),
        Action::ImportFile {
            path, temporary, ..
        } => {
            return vec![Effect::ReadFile {
                path: path.into(),
                temporary,
            }];
        }
        Action::OpenLicence { id } => return navigation::push(state, Route::Licence(id)),
        Action::ChooseLanguage => state.cues.push(CueKind::OpenLanguageSettings),
        Action::SetLanguageSettings { available } => state.system.language_settings = available,
        Action::SetTimeZone {
            name,
            offset_seconds,
        } => state.system.set_zone(&name, offset_seconds),
        Action::Copied => files::copied(state),
        Action::Paste => files::ask_for_clipboard(state),
        Action::PickFile => files::ask_for_file(state),
        Action::Import { bytes } => return files::import(state, bytes),
        Action::FileFailed { reason } => state.tell(t!(state.text(), "file-failed"), reason),
        Action::BackUp => return vec![Effect::BackUp],

        Action::Background => {
            state.system.foreground = false;
            // The app may now be killed, so even with nothing new, what is unsaved gets another try.
            let mut effects = replay::save_unfinished_review(state);
            effects.push(Effect::Save(Vec::new()));
            return effects;
        }
        Action::Foreground => state.system.foreground = true,
        Action::SetSystem {
            languages,
            reduce_motion,
        } => {
            state.system.text = Text::for_languages(&languages);
            state.system.reduce_motion = reduce_motion;
        }
    }
    Vec::new()
}

fn tap(state: &mut State, index: u8, second_tap_needed: bool) -> Effects {
    let Some(square) = Square::from_index(index).filter(|_| !state.is_covered()) else {
        return Vec::new();
    };
    match state.pages.last() {
        None => game::tap(state, square, second_tap_needed),
        Some(Route::Exercise(_)) => exercise::tap(state, square, second_tap_needed),
        Some(_) => Vec::new(),
    }
}

fn set(state: &mut State, key: String, value: String) -> Effects {
    if state.settings.set(&key, &value) {
        state.live.board.selected = None;
        return vec![Effect::Save(vec![Change::SetSetting { key, value }])];
    }
    // New game's choices are a draft: nothing is saved unless a game starts from them.
    if let Some(Sheet::NewGame(choices)) = &mut state.sheet {
        choices.set(&key, &value);
    }
    Vec::new()
}
