//! Another engine, run as a child process and spoken to in GTP.

use std::{
    fmt,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail};

/// How long an engine has to leave by itself at the end.
const GRACE: Duration = Duration::from_millis(500);
const LONGEST_LINE: u64 = 1 << 16;

pub struct Outside {
    command: String,
    child: Child,
    input: ChildStdin,
    /// Its output. A thread reads it, so that a silent engine cannot hang the match.
    lines: Receiver<String>,
    timeout: Duration,
}

impl Outside {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str, timeout: Duration) -> anyhow::Result<Self> {
        let words = if Path::new(command).is_file() {
            vec![command.to_owned()]
        } else {
            shlex::split(command).context("the command has an unclosed quote")?
        };
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program:?}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("the engine has no pipes")?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            // An endless line comes in pieces, none of which is an answer, rather than fill the memory.
            let mut output = BufReader::new(output);
            let mut lines = std::iter::from_fn(|| {
                let mut line = Vec::new();
                let read = (&mut output)
                    .take(LONGEST_LINE)
                    .read_until(b'\n', &mut line);
                (read.ok()? > 0).then_some(line)
            });
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self {
            command: command.to_owned(),
            child,
            input,
            lines,
            timeout,
        })
    }

    /// The first line of the engine's answer, or of its refusal.
    pub fn ask(&mut self, question: &str) -> anyhow::Result<Result<String, String>> {
        let asked = Instant::now();
        if self
            .input
            .write_all(format!("{question}\n").as_bytes())
            .is_err()
        {
            bail!("{self} ended before it answered {question:?}");
        }
        let mut reply = None;
        loop {
            let left = self.timeout.checked_sub(asked.elapsed());
            let line = match left.map(|left| self.lines.recv_timeout(left)) {
                Some(Ok(line)) => line,
                Some(Err(RecvTimeoutError::Disconnected)) => {
                    bail!("{self} ended before it answered {question:?}")
                }
                _ => bail!(
                    "{self} did not answer {question:?} within {:?}",
                    self.timeout
                ),
            };
            // A reply runs from its mark to a blank line. Anything before it is a banner.
            reply = match (reply, line.split_at_checked(1)) {
                (Some(reply), _) if line.is_empty() => return Ok(reply),
                (None, Some(("=", text))) => Some(Ok(text.trim().to_owned())),
                (None, Some(("?", text))) => Some(Err(text.trim().to_owned())),
                (reply, _) => reply,
            };
        }
    }

    /// As [`ask`](Self::ask), for a command that must not be refused.
    pub fn order(&mut self, command: &str) -> anyhow::Result<String> {
        self.ask(command)?
            .map_err(|refusal| anyhow!("{self} refused {command:?}: {refusal}"))
    }
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the engine {:?}", self.command)
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.timeout = GRACE;
        if self.ask("quit").is_ok() {
            // Its output closes when it has gone.
            let _ = self.lines.recv_timeout(GRACE);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
