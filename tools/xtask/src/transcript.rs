//! What is shown of a command, and under which stage's name.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

const WIDTH: usize = 110;

static VERBOSE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static SPEAKER: RefCell<String> = const { RefCell::new(String::new()) };
}

/// From now on, commands write straight to the terminal.
pub fn be_verbose() {
    VERBOSE.store(true, Ordering::Relaxed);
}

pub fn is_verbose() -> bool {
    VERBOSE.load(Ordering::Relaxed)
}

/// Puts a stage's name before each line that this thread says, since stages run side by side.
pub fn speak_as(stage: String) {
    SPEAKER.set(stage + ": ");
}

pub fn say(text: &str) {
    let lines: String = SPEAKER.with_borrow(|speaker| {
        text.lines()
            .map(|line| format!("{speaker}{line}\n"))
            .collect()
    });
    print!("{lines}");
}

/// A command on one line: no variables, only the names of files, and cut at the width.
pub fn brief(command: &str) -> String {
    let is_variable = |word: &&str| {
        let name = word.split_once('=').map(|(name, _)| name);
        name.is_some_and(|name| {
            name.chars()
                .all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
        })
    };
    let words = shlex::split(command).unwrap_or_else(|| vec![command.into()]);
    let words: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|word| !is_variable(word) && !word.contains("=/"))
        .map(|word| match word.rsplit_once('/') {
            Some((_, name)) if word.starts_with('/') => name,
            _ => word,
        })
        .collect();
    let line = words.join(" ");
    match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// The lines that tell of a skipped check or start with `warning:`, then how many tests passed.
pub fn summary(output: &str) -> String {
    let notable: BTreeSet<&str> = output
        .lines()
        .map(str::trim)
        .filter(|line| {
            line.starts_with("warning:")
                || line.starts_with("SKIPPED")
                || line.ends_with(" passed, 0 failed")
        })
        .collect();
    let number_after = |line: &str, prefix: &str| -> Option<u32> {
        line.trim()
            .strip_prefix(prefix)?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    let cargo: u32 = output
        .lines()
        .filter_map(|line| number_after(line, "test result: ok. "))
        .sum();
    // XCTest counts each suite, and then all of them.
    let swift = output
        .lines()
        .filter_map(|line| number_after(line, "Executed "))
        .max();
    let passed = cargo + swift.unwrap_or_default();
    let count = (passed > 0).then(|| format!("{passed} passed, 0 failed\n"));
    notable
        .into_iter()
        .map(|line| format!("{line}\n"))
        .chain(count)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_loses_its_variables_and_folders() {
        let command = "JAVA_HOME=/cache/jdk /cache/bin/gradle -p /src/android -PlibDir=/out check";
        assert_eq!(brief(command), "gradle -p android check");
        assert_eq!(brief("RUNNER='qemu -L /usr/arm' cargo test"), "cargo test");
        assert_eq!(brief(&"é".repeat(500)).chars().count(), WIDTH + 1);
    }

    #[test]
    fn a_skipped_check_stays_loud() {
        let output = "   Compiling a\nSKIPPED: no data\nSKIPPED: no data\ntest a ... ok\n\
                      test result: ok. 3 passed; 0 failed\ntest result: ok. 4 passed; 0 failed\n";
        assert_eq!(summary(output), "SKIPPED: no data\n7 passed, 0 failed\n");
        assert_eq!(summary("   Compiling a\n"), "");
    }
}
