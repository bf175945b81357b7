//! What the player sees of an import, a backup or a restore: its progress, and how it ended.

use reversi_store::Restored;

use super::{History, history::CollectionPage};
use crate::{
    Action,
    navigation::{Consent, Next, Question},
    screen::{CueKind, Progress},
    shared::{
        Context,
        transfer::{Import, Kind, Outcome},
        widgets::labelled,
        words,
    },
    text::{Text, t},
};

pub(crate) fn progress(
    text: &Text,
    kind: Kind,
    fraction: Option<f32>,
    cancelled: bool,
) -> Progress {
    let title = match kind {
        Kind::Import => "importing",
        Kind::Restore => "restoring",
        Kind::BackUp => "backing-up",
    };
    Progress {
        title: t!(text, title),
        fraction,
        cancel: labelled(
            "cancel-transfer",
            t!(text, "cancel"),
            Action::CancelTransfer,
        )
        .enabled(!cancelled),
    }
}

/// Where a transfer's outcome leads, and what the player is told there.
pub(crate) fn ended(
    cx: &mut Context,
    outcome: Outcome,
    in_library: bool,
) -> (Next, Option<Question>) {
    let text = cx.text();
    let tell = |title: &str, body: String| Some(Question::tell(t!(text, title), body));
    let question = match outcome {
        Outcome::Imported(import) => return imported(text, *import),
        Outcome::Backup(file, adds) => {
            let mut question = Question::ask(text, "restore", Consent::Restore(file));
            question.body = format!("{}\n\n{}", additions(text, adds), question.body);
            Some(question)
        }
        Outcome::Restored(restored) => {
            let games = (restored.games > 0 || restored.open_games == 0)
                .then(|| t!(text, "restored-body", games = restored.games));
            let open = (restored.open_games > 0)
                .then(|| t!(text, "restored-open", games = restored.open_games));
            tell(
                "restored-title",
                text.sentences(games.into_iter().chain(open)),
            )
        }
        Outcome::BackedUp(path) => {
            let name = format!("Reversi-{}.reversi-backup", cx.system.today());
            cx.cues.push(CueKind::SaveFile {
                path: path.display().to_string(),
                name,
            });
            None
        }
        Outcome::Unreadable(reason) => tell("file-failed", reason),
        // Someone who is entering games goes straight to the bad move. Anyone else may be playing.
        Outcome::NoGames(_, Some(sheet)) if in_library => {
            return (Next::Correct(Box::new(sheet)), None);
        }
        Outcome::NoGames(error, sheet) => Some(Question {
            confirm: sheet.map(|sheet| {
                (
                    t!(text, "import-correct"),
                    Consent::Correct(Box::new(sheet)),
                )
            }),
            ..Question::tell(t!(text, "import-failed"), words::unreadable(text, &error))
        }),
        Outcome::Failed(Kind::Import, failure) => {
            tell("import-failed", words::cause(text, &failure))
        }
        Outcome::Failed(Kind::Restore, failure) => {
            tell("restore-failed", words::cause(text, &failure))
        }
        Outcome::Failed(Kind::BackUp, failure) => {
            tell("backup-failed", words::cause(text, &failure))
        }
        Outcome::Cancelled => None,
    };
    (Next::Stay, question)
}

/// How many of the games left out are named.
const FAULTS_NAMED: usize = 3;

fn imported(text: &Text, import: Import) -> (Next, Option<Question>) {
    let Import {
        counts,
        only,
        collection,
        faults,
    } = import;
    let mut lines = vec![
        text.sentences(
            [
                (counts.added > 0).then(|| t!(text, "imported-added", games = counts.added)),
                (counts.known > 0).then(|| t!(text, "imported-known", games = counts.known)),
                (!faults.is_empty()).then(|| t!(text, "imported-skipped", games = faults.len())),
            ]
            .into_iter()
            .flatten(),
        ),
    ];
    lines.extend(
        faults
            .iter()
            .take(FAULTS_NAMED)
            .map(|fault| words::unreadable(text, fault)),
    );
    let title = t!(
        text,
        if counts.added > 0 {
            "imported-title"
        } else {
            "import-failed"
        }
    );
    let report =
        (only.is_none() || !faults.is_empty()).then(|| Question::tell(title, lines.join("\n")));
    let next = match (only, collection) {
        (Some(only), _) => Next::Replay(Box::new(only)),
        (_, Some(collection)) => Next::Push(Box::new(CollectionPage::of(collection))),
        _ => Next::Push(Box::<History>::default()),
    };
    (next, report)
}

fn additions(text: &Text, adds: Restored) -> String {
    t!(
        text,
        "restore-adds",
        games = adds.games,
        open = adds.open_games,
        puzzles = adds.puzzles
    )
}
