//! What people install: the desktop archive, and the command line through `cargo install`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::Value;

use crate::project::{Project, cargo, create_folder, remove_folder};
use crate::setup::jvm::{Jvm, Purpose};
use crate::setup::missing::Missing;
use crate::step::Step;
use crate::transcript::say;
use crate::{desktop, licences};

/// Makes the archive, then unpacks it outside the checkout and plays a move there.
pub fn archive(project: &Project) -> Result<()> {
    let app = desktop::assemble(project, &Jvm::set_up(project, Purpose::Building)?)?;
    cargo("build --locked --release --package reversi-cli").run()?;

    let name = format!("reversi-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let output = project.target.join("package");
    remove_folder(&output)?;
    create_folder(&output)?;
    let archive = output.join(format!("{name}.tar.gz"));
    let mut tar = tar::Builder::new(GzEncoder::new(
        File::create(&archive)?,
        Compression::default(),
    ));
    let inside = Path::new(&name);
    tar.append_dir_all(inside, app)?;
    tar.append_dir_all(
        inside.join("licences"),
        project.root.join("core/app/assets/licences"),
    )?;
    let terminal = format!("terminal/reversi{EXE_SUFFIX}");
    let built = project.target.join(format!("release/reversi{EXE_SUFFIX}"));
    for (from, to) in [
        (built, terminal.as_str()),
        (project.root.join("LICENSE-MIT"), "LICENSE-MIT"),
        (project.root.join("LICENSE-APACHE"), "LICENSE-APACHE"),
        (project.root.join(licences::LIST), "licences.tsv"),
    ] {
        tar.append_path_with_name(&from, inside.join(to))
            .with_context(|| format!("could not pack {}", from.display()))?;
    }
    tar.into_inner()?.finish()?;

    let elsewhere = tempfile::tempdir()?;
    tar::Archive::new(GzDecoder::new(File::open(&archive)?)).unpack(&elsewhere)?;
    plays_a_move(&elsewhere.path().join(&name).join(&terminal))?;
    println!(
        "Made {}.\nIn it, bin/reversi opens the app (with Java 17 or later), and {terminal} is the command line.",
        archive.display()
    );
    Ok(())
}

/// Installs the command line from its folder, and from the last commit by a git URL, which shows
/// that it needs no file that git lacks.
pub fn check_cargo_install(project: &Project) -> Result<()> {
    ensure!(
        project.root.join(".git").exists(),
        Missing::new(
            "the project's history",
            "use `git clone`, and not an archive of the source"
        )
    );
    let install = cargo("install --locked --debug --quiet --target-dir").arg(&project.target);
    for source in [
        install
            .clone()
            .joined("--path=", project.root.join("tools/cli")),
        install
            .joined("--git=file://", &project.root)
            .arg("reversi-cli"),
    ] {
        let prefix = tempfile::tempdir()?;
        source.joined("--root=", prefix.path()).run()?;
        plays_a_move(&prefix.path().join("bin/reversi"))?;
    }
    say("The command line installs from a path and from a git URL, and plays.");
    Ok(())
}

fn plays_a_move(program: &Path) -> Result<()> {
    let data = tempfile::tempdir()?;
    let mut input = tempfile::tempfile()?;
    input.write_all(b"new friend\nf5\n")?;
    input.rewind()?;
    let play = Step::new(program)
        .words("play --json --data")
        .arg(data.path());
    let output = String::from_utf8(play.output(input)?.stdout)?;
    let last: Value = serde_json::from_str(output.lines().last().unwrap_or_default())
        .with_context(|| format!("`{play}` printed no JSON:\n{output}"))?;
    ensure!(last["moves"] == "f5", "`{play}` did not play f5:\n{output}");
    Ok(())
}
