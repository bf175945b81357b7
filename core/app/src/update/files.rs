//! Games and backups, in and out.

use std::{hash::Hasher, path::PathBuf};

use jiff::civil;
use reversi_notation::{Date, Format, MAX_BYTES, Record};
use reversi_rules::Side;
use reversi_store::{Change, GameId, GameRecord, Opponent};
use siphasher::sip::SipHasher13;

use super::{Effects, loaded, navigation, replay};
use crate::{
    Destination,
    event::{Effect, Failure},
    screen::CueKind,
    state::{NO_DATE, Sheet, State},
    text::t,
    view::{errors, words},
};

pub(super) fn ask_for_clipboard(state: &mut State) {
    state.cues.push(CueKind::ReadClipboard);
}

pub(super) fn ask_for_file(state: &mut State) {
    state.cues.push(CueKind::PickFile {
        max_bytes: MAX_BYTES as u32 + 1,
    });
}

pub(super) fn import(state: &mut State, bytes: Vec<u8>) -> Effects {
    if bytes.len() <= MAX_BYTES && reversi_store::is_backup(&bytes) {
        return vec![Effect::Restore(bytes)];
    }
    let games: Vec<GameRecord> = match reversi_notation::read(&bytes) {
        Ok(records) => records
            .into_iter()
            .map(|record| imported(state, record))
            .collect(),
        Err(error) => {
            state.tell(
                t!(state.text(), "import-failed"),
                errors::unreadable(state.text(), &error),
            );
            return Vec::new();
        }
    };
    state.question = None;
    let shown = match games.as_slice() {
        [only] => replay::open(state, only.clone(), true),
        several => {
            let text = state.text();
            state.tell(
                t!(text, "imported-title"),
                t!(text, "imported-body", games = several.len()),
            );
            navigation::open(state, Destination::History)
        }
    };
    let mut effects = vec![Effect::Save(
        games.into_iter().map(Change::AddGame).collect(),
    )];
    effects.extend(shown);
    effects.extend(loaded::refresh(state));
    effects
}

/// The id comes from the content, so that importing a file twice adds nothing.
fn imported(state: &State, record: Record) -> GameRecord {
    let (dark_name, light_name) = (
        record.dark.unwrap_or_default(),
        record.light.unwrap_or_default(),
    );
    let written_date = record.date.map(|date| date.to_string()).unwrap_or_default();
    let mut hasher = SipHasher13::new();
    for part in [
        &record.game.start().to_string(),
        &record.game.transcript(),
        &dark_name,
        &light_name,
        &written_date,
    ] {
        hasher.write(part.as_bytes());
        hasher.write(&[0]);
    }
    let noon = |day: civil::Date| state.system.zone.to_timestamp(day.at(12, 0, 0, 0)).ok();
    let date = written_date
        .parse()
        .ok()
        .and_then(noon)
        .map_or(NO_DATE, |time| time.as_second());
    GameRecord {
        id: GameId(hasher.finish().cast_signed()),
        game: record.game,
        opponent: Opponent::Imported,
        dark_name,
        light_name,
        date,
        counts: false,
    }
}

pub(super) fn open_share(state: &mut State) {
    let record = state
        .replay()
        .map_or_else(|| state.live.record.clone(), |replay| replay.whole());
    state.sheet = Some(Sheet::Share(record));
}

pub(super) fn share(state: &mut State, format: &str) {
    if let Some((_, text)) = take_shared(state, format) {
        state.cues.push(CueKind::ShareText { text });
    }
}

pub(super) fn share_file(state: &mut State, format: &str) -> Effects {
    let today = state.system.day(state.system.now).unwrap_or_default();
    let export = take_shared(state, format).map(|(format, text)| Effect::Export {
        name: format!("Reversi-{today}.{}", format.extension()),
        text,
    });
    export.into_iter().collect()
}

pub(super) fn exported(state: &mut State, outcome: Result<PathBuf, Failure>) -> Effects {
    match outcome {
        Ok(path) => {
            // Android renames a file whose ending does not suit its type.
            let media_type = match path.extension().and_then(|ending| ending.to_str()) {
                Some("txt") => "text/plain",
                _ => "application/octet-stream",
            };
            state.cues.push(CueKind::ShareFile {
                name: path.file_name().unwrap_or_default().display().to_string(),
                path: path.display().to_string(),
                media_type: media_type.into(),
            });
        }
        Err(failure) => state.tell(
            t!(state.text(), "file-failed"),
            errors::cause(state.text(), &failure),
        ),
    }
    Vec::new()
}

/// Closes the Share sheet, and writes its game.
fn take_shared(state: &mut State, format: &str) -> Option<(Format, String)> {
    let (Some(Sheet::Share(shared)), Ok(format)) = (&state.sheet, format.parse::<Format>()) else {
        return None;
    };
    let mut record = Record::new(shared.game.clone());
    record.dark = Some(words::player(state.text(), shared, Side::Dark));
    record.light = Some(words::player(state.text(), shared, Side::Light));
    record.date = state.system.day(shared.date).and_then(|day| {
        Date::new(
            day.year().cast_unsigned(),
            day.month().cast_unsigned(),
            day.day().cast_unsigned(),
        )
    });
    state.sheet = None;
    Some((format, reversi_notation::write(&record, format)))
}

pub(super) fn copied(state: &mut State) {
    let text = state.text();
    state.tell(t!(text, "copied-title"), t!(text, "copied-body"));
}

pub(super) fn backed_up(state: &mut State, outcome: Result<PathBuf, Failure>) -> Effects {
    match outcome {
        Ok(path) => {
            let today = state.system.day(state.system.now).unwrap_or_default();
            let name = format!("Reversi-{today}.reversi-backup");
            state.cues.push(CueKind::SaveFile {
                path: path.display().to_string(),
                name,
            });
        }
        Err(failure) => state.tell(
            t!(state.text(), "backup-failed"),
            errors::cause(state.text(), &failure),
        ),
    }
    Vec::new()
}

pub(super) fn restored(state: &mut State, outcome: Result<u32, Failure>) -> Effects {
    let text = state.text();
    match outcome {
        Ok(games) => {
            state.tell(
                t!(text, "restored-title"),
                t!(text, "restored-body", games = games),
            );
            loaded::reload(state)
        }
        Err(failure) => {
            state.tell(t!(text, "restore-failed"), errors::cause(text, &failure));
            Vec::new()
        }
    }
}
