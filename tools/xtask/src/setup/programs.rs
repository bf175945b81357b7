//! The single programs that stages need: actionlint, cargo-deny, strace and a C++ compiler.

use std::env;

use anyhow::{Context, Result};

use super::root::apt_install;
use super::system::System;
use super::tool::{Tool, installed, locate};
use crate::project::{Project, cargo};
use crate::step::{Step, find_program};

/// With shellcheck, which actionlint runs on the scripts inside a workflow.
pub fn actionlint(project: &Project) -> Result<Step> {
    if let Some(program) = installed("actionlint") {
        return Ok(Step::new(program));
    }
    let folder = Tool::ACTIONLINT.require(project)?;
    let program = |name| locate(&folder, &System::THIS.program(name));
    Ok(Step::new(program("actionlint")?).joined("-shellcheck=", program("shellcheck")?))
}

pub fn cargo_deny(project: &Project) -> Result<Step> {
    let tool = Tool::CARGO_DENY;
    if let Some(program) = installed(tool.name) {
        return Ok(Step::new(program));
    }
    let folder = match tool.fetch(project)? {
        Some(folder) => folder,
        None => {
            let folder = project.cache.join("tools").join(tool.name);
            // Cargo checks what it fetches, and does nothing if this version is there.
            cargo("install --locked")
                .arg(tool.packages.replace('=', "@"))
                .joined("--root=", &folder)
                .run()
                .with_context(|| tool.missing())?;
            folder
        }
    };
    Ok(Step::new(locate(
        &folder,
        &System::THIS.program(tool.name),
    )?))
}

/// Lets the tests that `step` runs find strace, with which they watch a move reach the disk.
pub fn with_strace(project: &Project, step: Step) -> Result<Step> {
    if !cfg!(target_os = "linux") || find_program("strace").is_some() {
        return Ok(step);
    }
    let Some(folder) = Tool::STRACE.fetch(project)? else {
        apt_install(&["strace"], "watching a move reach the disk")?;
        return Ok(step);
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::split_paths(&path).chain([folder.join("bin")]);
    Ok(step.env("PATH", env::join_paths(path)?))
}

/// Lets `cargo` compile and link C++. On macOS and Windows, the C compiler does that too.
pub fn with_cxx(project: &Project, cargo: Step) -> Result<Step> {
    if !cfg!(target_os = "linux") || find_program("c++").is_some() {
        return Ok(cargo);
    }
    let Some(folder) = Tool::GXX.fetch(project)? else {
        apt_install(&["g++"], "building libFuzzer")?;
        return Ok(cargo);
    };
    let compiler = folder.join("bin/x86_64-conda-linux-gnu-g++");
    Ok(cargo
        .env("CXX", &compiler)
        .env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", &compiler)
        .env("LD_LIBRARY_PATH", folder.join("lib")))
}
