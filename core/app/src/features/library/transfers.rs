//! What the player sees of an import, a backup or a restore: its progress, and how it ended.

use reversi_store::Restored;

use super::History;
use crate::{
    Action,
    navigation::{Consent, Next, Question},
    screen::{CueKind, Progress},
    shared::{
        Context,
        transfer::{Kind, Outcome},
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
pub(crate) fn ended(cx: &mut Context, outcome: Outcome) -> (Next, Option<Question>) {
    let text = cx.text();
    let tell = |title: &str, body: String| Some(Question::tell(t!(text, title), body));
    let question = match outcome {
        Outcome::Imported(_, Some(only)) => return (Next::Replay(only), None),
        Outcome::Imported(imported, None) => {
            let known =
                (imported.known > 0).then(|| t!(text, "imported-known", games = imported.known));
            let added =
                (imported.added > 0).then(|| t!(text, "imported-added", games = imported.added));
            let title = if imported.added > 0 {
                "imported-title"
            } else {
                "import-failed"
            };
            let body = text.sentences(added.into_iter().chain(known));
            return (Next::Push(Box::<History>::default()), tell(title, body));
        }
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
        Outcome::NoGames(error) => tell("import-failed", words::unreadable(text, &error)),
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

fn additions(text: &Text, adds: Restored) -> String {
    t!(
        text,
        "restore-adds",
        games = adds.games,
        open = adds.open_games,
        puzzles = adds.puzzles
    )
}
