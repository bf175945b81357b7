//! A command held as data, so that a plan can be shown, tested, or moved into the Swift root.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, ensure};

use crate::transcript::{self, say};

#[derive(Clone, Debug)]
pub struct Step {
    /// The program, then its arguments.
    words: Vec<OsString>,
    env: Vec<(String, OsString)>,
}

impl Step {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self {
            words: vec![program.as_ref().into()],
            env: Vec::new(),
        }
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.words.push(arg.as_ref().into());
        self
    }

    pub fn args(self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    /// Adds fixed arguments, split at spaces. Paths go through [`Self::arg`] or [`Self::joined`].
    pub fn words(self, words: &str) -> Self {
        self.args(words.split_whitespace())
    }

    /// Adds one argument such as `--root=/some/path`.
    pub fn joined(self, prefix: &str, value: impl AsRef<OsStr>) -> Self {
        let mut arg = OsString::from(prefix);
        arg.push(value);
        self.arg(arg)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name.into(), value.as_ref().into()));
        self
    }

    /// Has this command run `inner`, whose variables travel as arguments of `env`, because
    /// wrappers such as `sudo` drop them.
    pub fn wrapping(mut self, inner: Step) -> Self {
        if !inner.env.is_empty() {
            self = self.arg("env");
        }
        for (name, value) in inner.env {
            self = self.joined(&format!("{name}="), value);
        }
        self.args(inner.words)
    }

    /// Shows the command and runs it. Its output is shown only if it fails, or if xtask
    /// is verbose; otherwise only its warnings and its count of tests are.
    pub fn run(&self) -> Result<()> {
        self.run_as(&self.to_string())
    }

    /// The same, for a command whose own text would hide what it is for.
    pub fn run_as(&self, shown: &str) -> Result<()> {
        if transcript::is_verbose() {
            say(&format!("$ {shown}"));
            return self.attached(shown);
        }
        say(&format!("$ {}", transcript::brief(shown)));
        // A file rather than a pipe, which a daemon that the command leaves behind would hold open.
        let mut log = tempfile::tempfile()?;
        let status = self
            .command()
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .status()
            .with_context(|| self.not_started())?;
        let mut output = Vec::new();
        log.rewind()?;
        log.read_to_end(&mut output)?;
        let output = String::from_utf8_lossy(&output);
        if status.success() {
            say(&transcript::summary(&output));
        } else {
            say(&output);
        }
        ensure!(status.success(), "`{shown}` failed ({status})");
        Ok(())
    }

    /// Runs the command on this terminal, for one that a person reads or types into.
    pub fn run_attached(&self) -> Result<()> {
        self.attached(&self.to_string())
    }

    fn attached(&self, shown: &str) -> Result<()> {
        let status = self
            .command()
            .status()
            .with_context(|| self.not_started())?;
        ensure!(status.success(), "`{shown}` failed ({status})");
        Ok(())
    }

    /// Runs the command and returns its standard output.
    pub fn read(&self) -> Result<String> {
        let output = self.output(Stdio::null())?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Runs the command on `input` and returns all that it wrote.
    pub fn output(&self, input: impl Into<Stdio>) -> Result<Output> {
        let output = self
            .command()
            .stdin(input)
            .output()
            .with_context(|| self.not_started())?;
        ensure!(
            output.status.success(),
            "`{self}` failed ({}):\n{}",
            output.status,
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        Ok(output)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        // `cargo xtask` was told these about xtask's own package. A build script that watches them,
        // as ring's does, would be run again by each Cargo that inherited them.
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(name);
            }
        }
        command.args(&self.words[1..]).envs(self.env.clone());
        command
    }

    fn not_started(&self) -> String {
        format!("could not start {}", self.words[0].display())
    }
}

/// The command as a person would type it into a shell.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variables = self
            .env
            .iter()
            .map(|(name, value)| format!("{name}={}", quoted(value)));
        let words = self.words.iter().map(|word| quoted(word));
        f.write_str(&variables.chain(words).collect::<Vec<_>>().join(" "))
    }
}

fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let plain = |c: char| c.is_alphanumeric() || "-_=/.,:+@".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

pub fn run_all(plan: impl IntoIterator<Item = Step>) -> Result<()> {
    plan.into_iter().try_for_each(|step| step.run())
}

/// A plan as text, a command a line.
pub fn listing(plan: &[Step]) -> String {
    plan.iter().map(|step| format!("{step}\n")).collect()
}

/// Finds a program on `PATH`, or where Debian keeps root's programs.
pub fn find_program(name: &str) -> Option<PathBuf> {
    which::which(name)
        .or_else(|_| which::which(Path::new("/usr/sbin").join(name)))
        .ok()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_shown_command_means_the_same_to_a_shell() {
        let step = Step::new("printf").args(["%s|", "two words", "it's", "$HOME", ""]);
        let by_shell = Step::new("sh").arg("-c").arg(step.to_string());
        assert_eq!(step.read().unwrap(), "two words|it's|$HOME||");
        assert_eq!(by_shell.read().unwrap(), step.read().unwrap());
    }

    #[test]
    fn a_wrapped_command_keeps_its_variables() {
        let inner = Step::new("printenv").arg("DISC").env("DISC", "dark side");
        let wrapped = Step::new("nice").wrapping(inner);
        assert_eq!(wrapped.read().unwrap(), "dark side\n");
    }

    #[test]
    fn a_failure_names_the_command_and_what_it_said() {
        let step = Step::new("sh").args(["-c", "echo no move >&2; exit 3"]);
        let message = step.read().unwrap_err().to_string();
        assert!(message.starts_with("`sh -c") && message.ends_with("no move"));
        assert!(step.run().is_err());
    }
}
