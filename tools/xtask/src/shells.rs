//! Checks that the shells stay thin: no sentence, no SQL and no way to apply a rule.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::project::{Project, read_text};
use crate::transcript::say;

/// The code that ships. Tests may say what they like.
const SHELLS: [&str; 5] = [
    "android/ui",
    "android/app/src/main",
    "android/desktop/src/main",
    "ios/Sources",
    "ios/App/Sources",
];
/// A line with one of these speaks to a programmer, not to a player.
const FOR_PROGRAMMERS: [&str; 7] = [
    "@Suppress",
    "@file:",
    "System.err",
    "check(",
    "error(",
    "require(",
    "preconditionFailure(",
];
/// The app and its typeface, whose names are the same in every language.
const NAMES: [&str; 2] = ["Reversi", "Roboto"];
/// The core's objects for other programs. A shell that held one could apply rules of its own.
const BEHIND_THE_APP: [&str; 3] = ["Engine", "Game", "Store"];

pub fn check(project: &Project) -> Result<()> {
    let mut faults = Vec::new();
    let mut count = 0;
    for shell in SHELLS {
        let files = sources(&project.root.join(shell))?;
        ensure!(!files.is_empty(), "{shell} holds no Kotlin or Swift");
        count += files.len();
        for file in files {
            for (number, line) in (1..).zip(read_text(&file)?.lines()) {
                if let Some(fault) = fault(line) {
                    let place = file.strip_prefix(&project.root)?.display();
                    faults.push(format!("{place}:{number}: {fault}: {}", line.trim()));
                }
            }
        }
    }
    ensure!(
        faults.is_empty(),
        "these belong in the core:\n{}",
        faults.join("\n")
    );
    say(&format!(
        "{count} Kotlin and Swift files hold no player's text, SQL or rules object."
    ));
    Ok(())
}

fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|e| e == "kt" || e == "swift") {
            files.push(path);
        }
    }
    Ok(files)
}

fn fault(line: &str) -> Option<&'static str> {
    if line.trim_start().starts_with(['*', '/']) {
        return None;
    }
    let (code, literals) = split(line);
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric()).collect();
    if code.to_lowercase().contains("sqlite") || code.contains("java.sql") {
        Some("a database")
    } else if BEHIND_THE_APP.iter().any(|object| words.contains(object)) {
        Some("an object that only the core may use")
    } else if literals.iter().any(|literal| is_prose(literal))
        && !FOR_PROGRAMMERS.iter().any(|sign| code.contains(sign))
    {
        Some("text or SQL")
    } else {
        None
    }
}

/// Separates a line's code from its string literals, and drops its comment.
fn split(line: &str) -> (String, Vec<String>) {
    let mut code = String::new();
    let mut literals = Vec::new();
    for (index, part) in line.replace("\\\"", "").split('"').enumerate() {
        if index % 2 == 1 {
            literals.push(part.to_owned());
        } else if let Some((before, _comment)) = part.split_once("//") {
            code += before;
            break;
        } else {
            code += part;
        }
    }
    (code, literals)
}

/// Two words in a row, one capitalised word, or any letter beyond ASCII. Identifiers, keys and the
/// names of symbols are none of these.
fn is_prose(literal: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches(['.', ',', '!', '?', ':', '…']);
        !word.is_empty() && word.chars().all(char::is_alphabetic)
    };
    let words: Vec<&str> = literal
        .split(' ')
        .filter(|word| !NAMES.contains(word))
        .collect();
    let capitalised = |word: &&str| {
        is_word(word)
            && word.starts_with(char::is_uppercase)
            && word.chars().filter(|c| c.is_uppercase()).count() == 1
    };
    words.iter().filter(|word| is_word(word)).count() > 1
        || words.iter().any(capitalised)
        || literal.chars().any(|c| c.is_alphabetic() && !c.is_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_sql_and_rules_objects_are_caught() {
        for line in [
            r#"Text("Undo")"#,
            r#"BasicText("your move")"#,
            r#"Text("Dark: \(count)")"#,
            r#"val label: String = "パス""#,
            r#"run("SELECT * FROM games")"#,
            "import SQLite3",
            "import app.reversi.core.Game",
            "let engine = Engine()",
        ] {
            assert!(fault(line).is_some(), "{line}");
        }
    }

    #[test]
    fn identifiers_comments_and_programmers_errors_pass() {
        for line in [
            r#"Image(systemName: "arrow.uturn.backward") // The "Undo" Game button."#,
            r#"Window(title = "Reversi")"#,
            r#"Modifier.testTag("seat.${seat.side}")"#,
            r#"error("no host was provided")"#,
            r#" * Shows "New game" in a Store."#,
            "Glyph.NewGame -> plus",
        ] {
            assert_eq!(fault(line), None, "{line}");
        }
    }
}
