//! The stages for processors and systems other than this one: `phones`, `desktops` and `arm`.

use std::env::consts::ARCH;

use anyhow::{Result, ensure};

use crate::bindings::{self, STATIC_LIBRARY};
use crate::project::{Project, cargo};
use crate::setup::root::apt_install;
use crate::setup::rust::{
    ANDROID, ANDROID_32, ARM_LINUX, ARM_LINUX_32, IOS, MAC, WINDOWS, cargo_for,
};
use crate::step::{Step, find_program, run_all};
use crate::transcript::say;

/// Clippy sees only this machine's code, so these builds must refuse warnings themselves.
fn strict_cargo(project: &Project, target: &str) -> Result<Step> {
    Ok(cargo_for(project, target)?.env("RUSTFLAGS", "-Dwarnings"))
}

/// Only a static library without bundled SQLite can be made without a platform's SDK: a shared
/// one needs its linker, and SQLite needs its C headers.
pub fn build_for_phones(project: &Project) -> Result<()> {
    for target in [ANDROID, ANDROID_32, IOS] {
        bindings::build_static(strict_cargo(project, target)?, target)
            .arg("--no-default-features")
            .run()?;
        let library = project.target.join(target).join("debug");
        let library = library.join(STATIC_LIBRARY);
        ensure!(library.is_file(), "{} was not built", library.display());
        say(&format!("Built the core for {target}."));
    }
    Ok(())
}

pub fn check_for_desktops(project: &Project) -> Result<()> {
    for target in [WINDOWS, MAC] {
        strict_cargo(project, target)?
            // This leaves out SQLite's C, which takes that system's headers.
            .env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1")
            .args(["check", "--target", target])
            .words("--locked --all-targets --keep-going --workspace --exclude reversi-bindgen")
            .run()?;
    }
    say("The core, the tools and their tests pass `cargo check` for Windows and macOS.");
    Ok(())
}

/// Debian's way to link and run programs for another processor.
struct Emulation {
    target: &'static str,
    /// The name that GCC has for the target.
    gnu: &'static str,
    qemu: &'static str,
    libc: &'static str,
}

const ARM64: Emulation = Emulation {
    target: ARM_LINUX,
    gnu: "aarch64-linux-gnu",
    qemu: "qemu-aarch64",
    libc: "libc6-dev-arm64-cross",
};
const ARM32: Emulation = Emulation {
    target: ARM_LINUX_32,
    gnu: "arm-linux-gnueabihf",
    qemu: "qemu-arm",
    libc: "libc6-dev-armhf-cross",
};

impl Emulation {
    fn cargo_test(&self, project: &Project) -> Result<Step> {
        let Self {
            target,
            gnu,
            qemu,
            libc,
        } = self;
        let linker = format!("{gnu}-gcc");
        if find_program(&linker).is_none() || find_program(qemu).is_none() {
            let packages = ["qemu-user", &format!("gcc-{gnu}"), libc];
            apt_install(&packages, &format!("running tests as {target}"))?;
        }
        let setting = format!("CARGO_TARGET_{}", target.to_uppercase().replace('-', "_"));
        Ok(cargo_for(project, target)?
            .env(&format!("{setting}_LINKER"), linker)
            .env(
                &format!("{setting}_RUNNER"),
                format!("{qemu} -L /usr/{gnu}"),
            )
            .args(["test", "--locked", "--target", target]))
    }
}

/// As ARM64, the tests of the crates that hold vector code, so that their NEON paths are exercised.
/// As 32-bit ARM, where `usize` is narrow, the vector code and the scenarios.
pub fn test_as_arm(project: &Project) -> Result<()> {
    const VECTOR_CODE: &str = "--tests --package reversi-rules --package reversi-engine";
    /// It takes ten minutes there, and checks a limit rather than vector code. The `rust` stage runs it.
    const TOO_LONG_FOR_QEMU: &str = "a_wipe_out_proved_at_30_empty_squares";

    let test = ARM32.cargo_test(project)?;
    run_all([
        test.clone()
            .words("--package reversi-engine --lib kernel::"),
        test.words("--package reversi-bindings"),
    ])?;
    say("The engine's kernels, the scenarios and the bindings' tests passed as 32-bit ARM.");

    if ARCH == "aarch64" {
        cargo("test --locked").words(VECTOR_CODE).run()?;
    } else {
        let test = ARM64.cargo_test(project)?.words(VECTOR_CODE);
        test.args(["--", "--skip", TOO_LONG_FOR_QEMU]).run()?;
        say(&format!("SKIPPED under qemu: {TOO_LONG_FOR_QEMU}"));
    }
    say("The rules and engine tests passed as ARM64.");
    Ok(())
}
