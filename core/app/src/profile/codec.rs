//! The keys and the JSON under which a profile is stored. Nothing else knows them.
//!
//! A key or a value from another version is passed over, and stays in the store.
//!
//! | kind of progress | key | JSON |
//! |---|---|---|
//! | `puzzle` | the mover's and the other side's discs in hexadecimal, joined by `-` | `solved`; `number`, the puzzles tried before; its `difficulty`, or from format 2 the `rating` afterwards |
//! | `daily` | a date, as `2027-01-04` | `when` (`at`, `offset`); `after`, the date solved before, in days since 1970. The date counts even if this is unreadable |
//! | `daily` | `latest` | the date solved last, likewise |
//! | `drill` | `opening/MOVES` | `true`, once finished without a miss |
//! | `drill` | `missed/MOVES/REST` | `played`, the opening's moves still `ahead`, `step` and `due` |
//! | `drill` | `drill-empties` | the slider's number |
//! | `repertoire` | `POSITION/SQUARE` | its step and due time, or null once it is learnt |
//! | `lesson` | its id | anything; a row means that it is finished |
//! | `draft` | `lesson/ID` | the step at which it reopens, from 0 |
//! | `draft` | `score-sheet/ID`, `board/ID` or `diagram/ID` | `changed`; the `draft`, which is null once it is finished with |

use std::collections::BTreeMap;

use jiff::civil::Date;
use reversi_coach::{Choice, Due, Repertoire, Review};
use reversi_model::{Opponent, Player, PlayerId, RatingFact, SavedGame};
use reversi_rules::{Game, Position, Square};
use reversi_store::{Change, ProgressKind, PuzzleRecord, Statistics, Store, StoreError};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Choices, Course, Draft, DraftId, Drafts, Drills, EMPTIES, Facts, MissedMove, PuzzleRating,
    Ratings, ScoreSheet, Settings, SolvedDays, day_of,
    drafts::Dated,
    puzzles::{FirstTry, puzzle_key},
    streak::Solved,
};

// Among the settings, beside the fields of `Settings` under their own names.
const CHOICES: &str = "new.";
const SPARE_TERMS: &str = "spare.new.";
const LAST_PLAYER: &str = "player";

// Among the drills.
const MISSED_MOVE: &str = "missed/";
const LEARNT_OPENING: &str = "opening/";
const DRILL_EMPTIES: &str = "drill-empties";

/// Among the drafts, since any row among the lessons means a finished one.
const LESSON_STEP: &str = "lesson/";

/// Among the days: the one that was solved last, whatever its date.
const LATEST_DAY: &str = "latest";

// Among the notices.
const RATING_NEWS: &str = "rating-replayed";
const OWN_NAME: &str = "own-name";

type Rows = BTreeMap<String, String>;

/// A profile as the store has it.
#[derive(Default)]
pub(crate) struct StoredProfile {
    /// The game played last, if the app is to take it up.
    pub last: Option<SavedGame>,
    pub(super) player: Option<PlayerId>,
    players: Vec<Player>,
    settings: Rows,
    open_games: Vec<SavedGame>,
    statistics: Statistics,
    ratings: Vec<RatingFact>,
    puzzles: Vec<PuzzleRecord>,
    lessons: Rows,
    first_tries: Rows,
    drills: Rows,
    days: Rows,
    drafts: Rows,
    notices: Rows,
    repertoire: Rows,
}

impl StoredProfile {
    /// Who played last.
    pub fn remembered_player(store: &Store) -> Result<Option<PlayerId>, StoreError> {
        Ok(get(&store.settings()?, LAST_PLAYER))
    }

    /// Turns the store to this player, or else the first, and reads their profile.
    pub fn read(store: &Store, chosen: Option<PlayerId>) -> Result<Self, StoreError> {
        store.select(chosen);
        let players = store.players()?;
        let player = players.iter().find(|it| Some(it.id) == chosen);
        Ok(Self {
            last: None,
            player: player.or(players.first()).map(|it| it.id),
            players,
            settings: store.settings()?,
            open_games: store.open_games()?,
            statistics: store.statistics()?,
            ratings: store.ratings()?,
            puzzles: store.puzzles()?,
            lessons: store.progress(ProgressKind::Lesson)?,
            first_tries: store.progress(ProgressKind::Puzzle)?,
            drills: store.progress(ProgressKind::Drill)?,
            days: store.progress(ProgressKind::Daily)?,
            drafts: store.progress(ProgressKind::Draft)?,
            notices: store.progress(ProgressKind::Notice)?,
            repertoire: store.progress(ProgressKind::Repertoire)?,
        })
    }
}

/// `settings` and `current` stand wherever the store has nothing in their place.
pub(super) fn decode(stored: StoredProfile, mut settings: Settings, current: SavedGame) -> Facts {
    for (key, value) in &stored.settings {
        set_field(&mut settings, key, value);
        set_choice(&mut settings.new_game, key, value);
    }
    let ratings = Ratings::replay(stored.ratings);
    let open_game = |mut game: SavedGame| {
        // A backup can bring back a game whose result is in the rating already.
        game.rated &= game.is_finished() || !ratings.has(&game);
        with_dealt(game)
    };
    let mut score_sheets = drafts::<ScoreSheet>(&stored.drafts);
    // Format 2 kept a blank one.
    for dated in score_sheets.0.values_mut() {
        dated.draft.take_if(|it| *it == ScoreSheet::default());
    }
    let first_tries = (stored.first_tries.iter())
        .filter_map(|(key, json)| Some((key.clone(), parse(json)?)))
        .collect();
    // A day whose details cannot be read still counts.
    let days = stored.days.iter().filter_map(|(date, json)| {
        Some((day_of(date.parse().ok()?), parse(json).unwrap_or_default()))
    });
    Facts {
        settings,
        players: stored.players,
        player: stored.player,
        current: stored.last.map_or(current, open_game),
        open_games: stored.open_games.into_iter().map(open_game).collect(),
        statistics: stored.statistics,
        is_rating_news: ratings.differs_from_format_2()
            && !stored.notices.contains_key(RATING_NEWS),
        later_players_name: get(&stored.notices, OWN_NAME).unwrap_or_default(),
        ratings,
        course: Course {
            finished: stored.lessons.into_keys().collect(),
            steps: under(&stored.drafts, LESSON_STEP)
                .filter_map(|(id, json)| Some((id.into(), parse(json)?)))
                .collect(),
        },
        days: SolvedDays {
            days: days.collect(),
            latest: get(&stored.days, LATEST_DAY),
        },
        puzzles: stored.puzzles,
        puzzle_rating: PuzzleRating::after(first_tries),
        drills: drills(&stored.drills),
        repertoire: repertoire(&stored.repertoire),
        score_sheets,
        free_boards: drafts(&stored.drafts),
        diagrams: drafts(&stored.drafts),
    }
}

fn drafts<T: Draft>(rows: &Rows) -> Drafts<T> {
    let drafts =
        under(rows, T::KEY).filter_map(|(id, json)| Some((id.parse().ok()?, parse(json)?)));
    Drafts(drafts.collect())
}

fn drills(rows: &Rows) -> Drills {
    let missed = under(rows, MISSED_MOVE).filter_map(|(_, json)| parse::<MissedMove>(json));
    let learnt = under(rows, LEARNT_OPENING).map(|(moves, _)| moves.into());
    let empties = get(rows, DRILL_EMPTIES).filter(|empties| EMPTIES.contains(empties));
    Drills {
        missed: missed.filter(|it| it.game().is_some()).collect(),
        learnt: learnt.collect(),
        empties: empties.unwrap_or(Drills::USUAL_EMPTIES),
    }
}

fn repertoire(rows: &Rows) -> Repertoire {
    let mut repertoire = Repertoire::default();
    for (key, json) in rows {
        let read = key.split_once('/').and_then(|(position, square)| {
            let (position, square): (Position, _) = (position.parse().ok()?, square.parse().ok()?);
            position
                .play(square)
                .ok()
                .map(|_| Choice::of(position, square))
        });
        // A move whose schedule cannot be read is still the player's.
        let due = parse::<Option<(u8, i64)>>(json).unwrap_or(Some((0, 0)));
        if let Some(choice) = read {
            repertoire.put(choice, due.map(|(step, at)| Due { step, at }));
        }
    }
    repertoire
}

/// Each move has a row of its own, so that two phones' repertoires add up.
fn move_key(choice: Choice) -> String {
    format!("{}/{}", choice.position, choice.square)
}

pub(super) fn prepared_move(choice: Choice, due: Option<Due>) -> Change {
    let due = due.map(|it| (it.step, it.at));
    progress(ProgressKind::Repertoire, move_key(choice), &due)
}

pub(super) fn removed_move(choice: Choice) -> Change {
    Change::RemoveProgress {
        kind: ProgressKind::Repertoire,
        key: move_key(choice),
    }
}

/// Format 1 did not record a random start, but our openings can be recognised. Other games are not
/// guessed at, since people also play those lines by choice.
pub(crate) fn with_dealt(mut saved: SavedGame) -> SavedGame {
    if !saved.deal_known && saved.dealt == 0 && saved.opponent != Opponent::Imported {
        saved.dealt = reversi_coach::dealt_moves(&saved.game) as u8;
    }
    saved
}

/// The settings that differ from `before`, or all of them.
pub(super) fn settings(now: &Settings, before: Option<&Settings>) -> Vec<Change> {
    let rows = |settings: &Settings| {
        let choices = &settings.new_game;
        let mut rows = fields("", settings);
        rows.append(&mut fields(CHOICES, &choices.players));
        rows.append(&mut fields(CHOICES, &choices.terms));
        rows.append(&mut fields(SPARE_TERMS, &choices.spare));
        rows
    };
    let before = before.map(rows).unwrap_or_default();
    (rows(now).into_iter())
        .filter(|(key, value)| before.get(key) != Some(value))
        .map(|(key, value)| Change::SetSetting { key, value })
        .collect()
}

pub(crate) fn remembered_player(id: PlayerId) -> Change {
    Change::SetSetting {
        key: LAST_PLAYER.into(),
        value: json(&id),
    }
}

pub(super) fn draft<T: Draft>(id: DraftId, dated: &Dated<T>) -> Change {
    progress(ProgressKind::Draft, format!("{}{id}", T::KEY), dated)
}

pub(super) fn own_name(name: &str) -> Change {
    progress(ProgressKind::Notice, OWN_NAME.into(), &name)
}

pub(super) fn rating_news_told() -> Change {
    progress(ProgressKind::Notice, RATING_NEWS.into(), &true)
}

pub(super) fn review(game: &Game, review: &Review) -> Change {
    Change::SaveReview {
        game: game.clone(),
        json: json(review),
    }
}

/// A lesson has a row only once it is finished, so no backup can undo that.
pub(super) fn finished_lesson(id: &str) -> Change {
    let finished = serde_json::json!({ "finished": true });
    progress(ProgressKind::Lesson, id.into(), &finished)
}

pub(super) fn lesson_step(id: &str, step: usize) -> Change {
    progress(ProgressKind::Draft, format!("{LESSON_STEP}{id}"), &step)
}

/// Each day has a row of its own, so that a backup adds its days to this phone's.
pub(super) fn solved_day(date: Date, solved: &Solved) -> [Change; 2] {
    [
        progress(ProgressKind::Daily, date.to_string(), solved),
        progress(ProgressKind::Daily, LATEST_DAY.into(), &day_of(date)),
    ]
}

pub(super) fn first_try(puzzle: Position, first: &FirstTry) -> Change {
    progress(ProgressKind::Puzzle, puzzle_key(puzzle), first)
}

pub(super) fn missed_move(missed: &MissedMove) -> Change {
    let [played, ahead]: [String; 2] =
        [&missed.played, &missed.ahead].map(|moves| moves.iter().map(Square::to_string).collect());
    let key = format!("{MISSED_MOVE}{played}/{ahead}");
    progress(ProgressKind::Drill, key, missed)
}

pub(super) fn learnt_opening(opening: &Game) -> Change {
    let key = format!("{LEARNT_OPENING}{}", opening.transcript());
    progress(ProgressKind::Drill, key, &true)
}

pub(super) fn drill_empties(empties: u8) -> Change {
    progress(ProgressKind::Drill, DRILL_EMPTIES.into(), &empties)
}

fn progress(kind: ProgressKind, key: String, value: &impl Serialize) -> Change {
    let json = json(value);
    Change::SetProgress { kind, key, json }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a profile is plain data")
}

fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}

fn get<T: DeserializeOwned>(rows: &Rows, key: &str) -> Option<T> {
    parse(rows.get(key)?)
}

/// The rows whose keys start with `prefix`, without it.
fn under<'a>(rows: &'a Rows, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    (rows.iter()).filter_map(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
}

/// A row for each field of a struct: text as it is, and anything else as JSON.
fn fields(prefix: &str, of: &impl Serialize) -> Rows {
    let Ok(Value::Object(fields)) = serde_json::to_value(of) else {
        return Rows::new();
    };
    let row = |(name, value): (String, Value)| match value {
        Value::String(text) => (format!("{prefix}{name}"), text),
        other => (format!("{prefix}{name}"), other.to_string()),
    };
    fields.into_iter().map(row).collect()
}

/// A copy of a struct with one of those rows in its field.
fn with_field<T: Serialize + DeserializeOwned>(of: &T, name: &str, value: &str) -> Option<T> {
    let mut fields = serde_json::to_value(of).ok()?;
    let field = fields.get_mut(name)?;
    *field = match field {
        Value::String(_) => value.into(),
        _ => value.parse().ok()?,
    };
    serde_json::from_value(fields).ok()
}

pub(super) fn set_field(settings: &mut Settings, key: &str, value: &str) {
    if let Some(changed) = with_field(settings, key, value) {
        *settings = Settings {
            new_game: settings.new_game.clone(),
            ..changed
        };
    }
}

fn set_choice(choices: &mut Choices, key: &str, value: &str) {
    let mut changed = choices.clone();
    if let Some(name) = key.strip_prefix(SPARE_TERMS) {
        changed.spare = with_field(&choices.spare, name, value).unwrap_or(changed.spare);
    } else if let Some(name) = key.strip_prefix(CHOICES) {
        changed.players = with_field(&choices.players, name, value).unwrap_or(changed.players);
        changed.terms = with_field(&choices.terms, name, value).unwrap_or(changed.terms);
    }
    if changed.is_in_range() {
        *choices = changed;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys are the fields' names, so renaming a field would lose what players have stored.
    #[test]
    fn the_settings_keep_their_stored_keys_and_values() {
        let rows = settings(&Settings::default(), None).into_iter();
        let rows = rows.map(|change| match change {
            Change::SetSetting { key, value } => format!("{key}={value}"),
            other => panic!("{other:?}"),
        });
        assert_eq!(
            rows.collect::<Vec<_>>().join(" "),
            "appearance=system board=green confirm-moves=false dots=true face-to-face=false \
             haptics=true move-numbers=false new.clock=off new.corners=1 new.corners-for=dark new.dark-name= \
             new.increment=0 new.level=rookie new.light-minutes=null new.light-name= new.minutes=15 new.opponent=computer \
             new.player=dark new.rating=1200 new.start=standard opening-names=false own-name= \
             share-as=text sounds=true spare.new.clock=off spare.new.corners=1 \
             spare.new.corners-for=dark spare.new.increment=0 spare.new.light-minutes=null spare.new.minutes=15 \
             spare.new.start=standard speed=normal study-values=false turned=false values=false"
        );
    }
}
