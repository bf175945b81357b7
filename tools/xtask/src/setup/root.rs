//! Everything that needs root, and the question that comes first.

use std::io::{self, BufRead, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};

use super::missing::Missing;
use crate::step::{Step, find_program};
use crate::transcript::say;

static ALWAYS_ALLOWED: AtomicBool = AtomicBool::new(false);

/// Stops [`ask`] from asking: for `--yes` and for CI.
pub fn always_allow() {
    ALWAYS_ALLOWED.store(true, Ordering::Relaxed);
}

/// Asks whether root may be used to do `what`.
pub fn ask(what: &str) -> Result<()> {
    if ALWAYS_ALLOWED.load(Ordering::Relaxed) {
        say(&format!("Using root to {what}."));
        return Ok(());
    }
    // The other stage's lines wait, so that the question stays in sight.
    let _terminal = io::stdout().lock();
    let agreed = io::stdin().is_terminal() && {
        eprint!("Root is needed to {what}. Go on? [y/N] ");
        agrees(io::stdin().lock())
    };
    ensure!(agreed, "root is needed to {what}; answer y, or pass --yes");
    Ok(())
}

fn agrees(mut input: impl BufRead) -> bool {
    let mut answer = String::new();
    input.read_line(&mut answer).is_ok()
        && matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}

/// The same command, run as root. Call [`ask`] first.
pub fn elevated(step: Step) -> Result<Step> {
    if Step::new("id").arg("-u").read()?.trim() == "0" {
        Ok(step)
    } else if find_program("sudo").is_some() {
        Ok(Step::new("sudo").wrapping(step))
    } else {
        bail!("there is no sudo; run this as root: {step}")
    }
}

pub fn has_apt() -> bool {
    cfg!(target_os = "linux") && find_program("apt-get").is_some()
}

/// The commands that install Debian packages.
pub fn apt_plan(packages: &[&str]) -> [Step; 2] {
    let apt = Step::new("apt-get")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .words("-qq -o DPkg::Lock::Timeout=600");
    [
        apt.clone().arg("update"),
        apt.words("install -y --no-install-recommends")
            .args(packages),
    ]
}

/// Installs those of the Debian `packages` that are missing.
pub fn apt_install(packages: &[&str], purpose: &str) -> Result<()> {
    let remedy = format!("sudo apt install {}", packages.join(" "));
    let remedy = if has_apt() {
        remedy
    } else {
        format!("on Debian or Ubuntu, {remedy}")
    };
    install_missing(packages, purpose).context(Missing::new(packages.join(", "), remedy))
}

fn install_missing(packages: &[&str], purpose: &str) -> Result<()> {
    /// `apt-get update` does not wait for another's lock.
    static APT: Mutex<()> = Mutex::new(());
    let _one_at_a_time = APT.lock();
    ensure!(has_apt(), "they are Debian's packages, for {purpose}");
    let missing: Vec<&str> = packages
        .iter()
        .copied()
        .filter(|package| !is_installed(package))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    ask(&format!(
        "install {} with apt, for {purpose}",
        missing.join(", ")
    ))?;
    let [update, install] = apt_plan(&missing);
    // One unreachable source fails the update, though the lists that matter may have arrived.
    if let Err(error) = elevated(update)?.run() {
        say(&format!("warning: {error:#}"));
    }
    elevated(install)?.run()
}

pub fn is_installed(package: &str) -> bool {
    Step::new("dpkg-query")
        .args(["--show", "--showformat=${db:Status-Status}\n", package])
        .read()
        .is_ok_and(|states| states.lines().any(|state| state == "installed"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_yes_grants_root() {
        for answer in ["y\n", "Y\r\n", " yes "] {
            assert!(agrees(answer.as_bytes()), "{answer:?}");
        }
        for answer in ["", "\n", "n\n", "yesterday\n", "no\ny\n"] {
            assert!(!agrees(answer.as_bytes()), "{answer:?}");
        }
    }
}
