//! What Skia needs of Debian and Ubuntu, even to draw off screen. Other systems have it wherever
//! there is a desktop.

use std::path::PathBuf;

use anyhow::Result;

use super::root::{apt_install, has_apt, is_installed};
use super::tool::Tool;
use crate::project::Project;
use crate::step::Step;

pub fn with_libraries(project: &Project, step: Step) -> Result<Step> {
    let fetched = provide(project, Tool::GRAPHICS, &["libgl1", "libfontconfig1"])?;
    Ok(match fetched {
        Some(folder) => step.env("LD_LIBRARY_PATH", folder.join("lib")),
        None => step,
    })
}

/// Adds Android's own typeface for Chinese, Japanese and Korean, so that tests measure text as a
/// phone would.
pub fn with_fonts(project: &Project, step: Step) -> Result<Step> {
    Ok(match provide(project, Tool::FONTS, &["fonts-noto-cjk"])? {
        // fontconfig reads the folder `fonts` in there.
        Some(folder) => step.env("XDG_DATA_HOME", folder),
        None => step,
    })
}

/// Returns the folder that stands in for Debian's `packages`, if one is needed.
fn provide(project: &Project, tool: Tool, packages: &[&str]) -> Result<Option<PathBuf>> {
    if !has_apt() || packages.iter().all(|package| is_installed(package)) {
        return Ok(None);
    }
    let fetched = tool.fetch(project)?;
    if fetched.is_none() {
        apt_install(packages, "drawing the screens")?;
    }
    Ok(fetched)
}
