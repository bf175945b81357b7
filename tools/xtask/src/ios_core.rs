//! `cargo xtask ios-core`: the Xcode project's first step, which compiles the core and generates its Swift.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::bindings::{self, STATIC_LIBRARY};
use crate::project::{Project, cargo};
use crate::setup::rust::{IOS, add_targets};
use crate::step::{Step, run_all};

/// Xcode's build settings of the same names.
#[derive(clap::Args)]
pub struct Options {
    platform_name: String,
    archs: String,
    iphoneos_deployment_target: String,
    built_products_dir: PathBuf,
}

pub fn build(project: &Project, options: &Options) -> Result<()> {
    let targets = targets(options)?;
    add_targets(&targets)?;
    run_all(plan(project, options, &targets))?;
    bindings::swift(project, &library(project, targets[0]))
}

fn targets(options: &Options) -> Result<Vec<&'static str>> {
    let target = |arch| match (options.platform_name.as_str(), arch) {
        ("iphoneos", "arm64") => Ok(IOS),
        ("iphonesimulator", "arm64") => Ok("aarch64-apple-ios-sim"),
        ("iphonesimulator", "x86_64") => Ok("x86_64-apple-ios"),
        (platform, arch) => bail!("the core is not built for {arch:?} on {platform}"),
    };
    options.archs.trim().split(' ').map(target).collect()
}

fn library(project: &Project, target: &str) -> PathBuf {
    project
        .target
        .join(target)
        .join("release")
        .join(STATIC_LIBRARY)
}

/// A release build in every configuration: an unoptimised search would make the computer both slow and weak.
fn plan(project: &Project, options: &Options, targets: &[&str]) -> Vec<Step> {
    // Without the deployment target, SQLite is compiled for the newest iOS only.
    let cargo = cargo("").env(
        "IPHONEOS_DEPLOYMENT_TARGET",
        &options.iphoneos_deployment_target,
    );
    let join = Step::new("lipo")
        .arg("-create")
        .args(targets.iter().map(|target| library(project, target)))
        .arg("-output")
        .arg(options.built_products_dir.join(STATIC_LIBRARY));
    targets
        .iter()
        .map(|target| bindings::build_static(cargo.clone(), target).arg("--release"))
        .chain([join])
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::step::listing;

    fn options(platform: &str, archs: &str) -> Options {
        Options {
            platform_name: platform.into(),
            archs: archs.into(),
            iphoneos_deployment_target: "17.0".into(),
            built_products_dir: "/products".into(),
        }
    }

    #[test]
    fn only_what_xcode_is_building_for_is_compiled() {
        assert_eq!(targets(&options("iphoneos", "arm64")).unwrap(), [IOS]);
        assert!(targets(&options("macosx", "arm64")).is_err());
        assert!(targets(&options("iphoneos", "")).is_err());

        let options = options("iphonesimulator", "arm64 x86_64");
        let plan = plan(&Project::example(), &options, &targets(&options).unwrap());
        let rust = "IPHONEOS_DEPLOYMENT_TARGET=17.0 cargo rustc --locked --package reversi-bindings \
            --lib --crate-type staticlib --target";
        let expected = format!(
            "{rust} aarch64-apple-ios-sim --release
{rust} x86_64-apple-ios --release
lipo -create /out/aarch64-apple-ios-sim/release/libreversi_core.a \
/out/x86_64-apple-ios/release/libreversi_core.a -output /products/libreversi_core.a
"
        );
        assert_eq!(listing(&plan), expected);
    }
}
