//! What the player sees when an import, a backup, a restore or an export has ended.

use std::path::PathBuf;

use reversi_store::Restored;

use super::Message;
use crate::{
    navigation::{Next, Question, Route, Tab},
    screen::CueKind,
    shared::{
        Context,
        effect::Failure,
        transfer::{Import, Kind, Outcome},
        words,
    },
    text::{Text, t},
};

/// Where a transfer's outcome leads, and what the player is told there.
pub(super) fn ended(
    cx: &mut Context,
    outcome: Outcome,
    is_entering_games: bool,
) -> (Next, Option<Question>) {
    let text = cx.text();
    let tell = |title: &str, body: String| Some(Question::tell(t!(text, title), body));
    let question = match outcome {
        Outcome::Imported(import) => return imported(text, *import),
        Outcome::Backup(_, adds, _) => {
            let mut question = Question::ask(text, "restore", Message::Restore.into());
            question.body.insert_str(0, &additions(text, adds));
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
        Outcome::Exported(path) => return (exported(cx, Ok(path)), None),
        Outcome::Failed(Kind::Export, failure) => tell("file-failed", words::cause(text, &failure)),
        Outcome::Unreadable(reason) => tell("file-failed", reason),
        // Someone who is entering games goes straight to the bad move. Anyone else may be playing.
        Outcome::NoGames(_, sheet @ Some(_)) if is_entering_games => {
            return (Next::Go(Route::ScoreSheet(sheet)), None);
        }
        Outcome::NoGames(error, None) => tell("import-failed", words::unreadable(text, &error)),
        Outcome::NoGames(error, sheet) => {
            let correct = Route::ScoreSheet(sheet).into();
            tell("import-failed", words::unreadable(text, &error))
                .map(|question| question.offering(t!(text, "import-correct"), correct))
        }
        Outcome::Failed(Kind::Import, failure) => {
            tell("import-failed", words::cause(text, &failure))
        }
        Outcome::Failed(Kind::Restore, failure) => {
            tell("restore-failed", words::cause(text, &failure))
        }
        Outcome::Failed(Kind::BackUp, failure) => {
            tell("backup-failed", words::cause(text, &failure))
        }
        Outcome::Read(_)
        | Outcome::Cancelled
        | Outcome::Upgraded
        | Outcome::Failed(Kind::Upgrade, _) => None,
    };
    (Next::Stay, question)
}

fn imported(text: &Text, import: Import) -> (Next, Option<Question>) {
    let Import {
        counts,
        only,
        skipped,
        reasons,
        omitted,
        remarks,
        lacks_names,
    } = import;
    let mut lines = vec![
        text.sentences(
            [
                (counts.added > 0).then(|| t!(text, "imported-added", games = counts.added)),
                (counts.known > 0).then(|| t!(text, "imported-known", games = counts.known)),
                (counts.names > 0).then(|| t!(text, "imported-names", count = counts.names)),
                lacks_names.then(|| t!(text, "imported-nameless")),
                (skipped > 0).then(|| t!(text, "imported-skipped", games = skipped)),
            ]
            .into_iter()
            .flatten(),
        ),
    ];
    lines.extend(reasons.iter().map(|error| words::unreadable(text, error)));
    lines.extend(remarks.iter().map(|it| words::omission(text, it)));
    let count = omitted - remarks.len();
    lines.extend((count > 0).then(|| t!(text, "imported-more", count)));
    let title = match (counts.added, counts.names) {
        (1.., _) => "imported-title",
        (0, 1..) => "imported-names-title",
        (0, 0) => "import-failed",
    };
    let report = (only.is_none() || skipped + omitted > 0)
        .then(|| Question::tell(t!(text, title), lines.join("\n")));
    let route = match (only, counts.collection) {
        (Some(only), _) => Route::Study(Box::new(only), None),
        (_, Some(collection)) => Route::Collection(collection),
        _ => Route::Tab(Tab::Games),
    };
    (Next::Go(route), report)
}

/// A paragraph on what a restore would add, if anything.
fn additions(text: &Text, adds: Restored) -> String {
    let counts = [
        ("restore-games", adds.games),
        ("restore-open", adds.open_games),
        ("restore-puzzles", adds.puzzles),
    ];
    let new = counts.into_iter().filter(|it| it.1 > 0);
    match Vec::from_iter(new.map(|(id, count)| t!(text, id, count))).join("\n") {
        lines if lines.is_empty() => lines,
        lines => format!("{}\n{lines}\n\n", t!(text, "restore-adds")),
    }
}

/// Hands the file that was written to the shell.
pub(super) fn exported(cx: &mut Context, outcome: Result<PathBuf, Failure>) -> Next {
    let path = match outcome {
        Ok(path) => path,
        Err(failure) => {
            return Next::Ask(Question::tell(
                t!(cx.text(), "file-failed"),
                words::cause(cx.text(), &failure),
            ));
        }
    };
    // Android renames a file whose ending does not suit its type.
    let media_type = match path.extension().and_then(|ending| ending.to_str()) {
        Some("txt") => "text/plain",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    cx.cues.push(CueKind::ShareFile {
        name: path.file_name().unwrap_or_default().display().to_string(),
        path: path.display().to_string(),
        media_type: media_type.into(),
    });
    Next::Stay
}
