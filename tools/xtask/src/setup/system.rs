//! The operating system and processor, as a value, so that tests can ask about any of them.

use std::env::consts::{ARCH, OS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct System {
    /// As Rust names it: `linux`, `macos` or `windows`.
    pub os: &'static str,
    /// As Rust names it: `x86_64` or `aarch64`.
    pub arch: &'static str,
}

impl System {
    pub const THIS: Self = Self::new(OS, ARCH);
    pub const LINUX_64: Self = Self::new("linux", "x86_64");
    pub const LINUX_ARM: Self = Self::new("linux", "aarch64");
    pub const MAC_64: Self = Self::new("macos", "x86_64");
    pub const MAC_ARM: Self = Self::new("macos", "aarch64");
    pub const WINDOWS_64: Self = Self::new("windows", "x86_64");
    pub const WINDOWS_ARM: Self = Self::new("windows", "aarch64");
    #[cfg(test)]
    pub const ALL: [Self; 6] = [
        Self::LINUX_64,
        Self::LINUX_ARM,
        Self::MAC_64,
        Self::MAC_ARM,
        Self::WINDOWS_64,
        Self::WINDOWS_ARM,
    ];

    const fn new(os: &'static str, arch: &'static str) -> Self {
        Self { os, arch }
    }

    /// Its name in conda and in `downloads.tsv`.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::LINUX_64 => Some("linux-64"),
            Self::LINUX_ARM => Some("linux-aarch64"),
            Self::MAC_64 => Some("osx-64"),
            Self::MAC_ARM => Some("osx-arm64"),
            Self::WINDOWS_64 => Some("win-64"),
            Self::WINDOWS_ARM => Some("win-arm64"),
            _ => None,
        }
    }

    /// The file name of a compiled program.
    pub fn program(self, name: &str) -> String {
        self.file_name(name, ".exe")
    }

    /// The file name of a start script.
    pub fn script(self, name: &str) -> String {
        self.file_name(name, ".bat")
    }

    fn file_name(self, name: &str, on_windows: &str) -> String {
        let ending = if self.os == "windows" { on_windows } else { "" };
        format!("{name}{ending}")
    }
}
