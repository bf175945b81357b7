//! The archives that xtask may fetch, each with its checksum.

use super::system::System;

const DOWNLOADS: &str = include_str!("../../downloads.tsv");

#[derive(Clone, Copy, Debug)]
pub struct Pin<'a> {
    pub sha256: &'a str,
    pub url: &'a str,
}

impl Pin<'_> {
    pub fn file_name(&self) -> &str {
        self.url.rsplit('/').next().unwrap_or(self.url)
    }
}

/// The archives that together make `tool` on `system`; none where it has no download.
pub fn of(tool: &str, system: System) -> Vec<Pin<'static>> {
    let rows = DOWNLOADS.lines().map(|line| line.split('\t').collect());
    rows.filter_map(|row: Vec<&str>| match row[..] {
        [name, on, sha256, url] if name == tool && Some(on) == system.name() => {
            Some(Pin { sha256, url })
        }
        _ => None,
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::tool::Tool;

    fn files(tool: &str, system: System) -> String {
        let pins = of(tool, system);
        let names: Vec<&str> = pins.iter().map(Pin::file_name).collect();
        names.join(" ")
    }

    #[test]
    fn each_system_gets_its_own_java_and_linters() {
        for (system, java, actionlint, shellcheck) in [
            (
                System::LINUX_64,
                "openjdk-21",
                "actionlint-1",
                "shellcheck-0",
            ),
            (
                System::LINUX_ARM,
                "jdk_aarch64_linux",
                "linux_arm64",
                "linux.aarch64",
            ),
            (
                System::MAC_64,
                "jdk_x64_mac",
                "darwin_amd64",
                "darwin.x86_64",
            ),
            (
                System::MAC_ARM,
                "jdk_aarch64_mac",
                "darwin_arm64",
                "darwin.aarch64",
            ),
            (
                System::WINDOWS_64,
                "jdk_x64_windows",
                "windows_amd64",
                "0.zip",
            ),
            (
                System::WINDOWS_ARM,
                "jdk_aarch64_windows",
                "windows_arm64",
                "0.zip",
            ),
        ] {
            assert!(files("java", system).contains(java), "{system:?}");
            let linters = files("actionlint", system);
            assert!(linters.contains(actionlint) && linters.contains(shellcheck));
        }
        let other = System {
            os: "linux",
            arch: "riscv64",
        };
        assert_eq!(files("java", other), "");
    }

    #[test]
    fn every_line_is_a_checksum_and_an_https_address_for_some_tool() {
        let pins: Vec<Pin> = Tool::ALL
            .iter()
            .flat_map(|tool| System::ALL.map(|system| of(tool.name, system)))
            .flatten()
            .collect();
        let lines = DOWNLOADS.lines().filter(|line| !line.starts_with('#'));
        assert_eq!(pins.len(), lines.count());
        for pin in pins {
            let digits = pin.sha256.matches(|c| matches!(c, '0'..='9' | 'a'..='f'));
            assert_eq!((digits.count(), pin.sha256.len()), (64, 64), "{pin:?}");
            assert!(pin.url.starts_with("https://"), "{pin:?}");
        }
    }

    #[test]
    fn the_pins_for_linux_are_the_packages_that_conda_is_asked_for() {
        for tool in Tool::ALL {
            let files = format!(" {}", files(tool.name, System::LINUX_64));
            for package in tool.packages.split(' ').filter(|it| *it != "--no-deps") {
                let start = format!(" {}-", package.replace('=', "-"));
                assert!(files.contains(&start), "{package}");
            }
        }
    }

    #[test]
    fn the_wrapper_takes_the_same_gradle() {
        let wrapper = include_str!("../../../../android/gradle/wrapper/gradle-wrapper.properties");
        for system in System::ALL {
            let [pin] = of("gradle", system)[..] else {
                panic!("Gradle is one archive")
            };
            let version = pin.file_name().split('-').nth(1).unwrap();
            assert!(wrapper.contains(&format!("/gradle-{version}-bin.zip")));
            assert!(system == System::LINUX_64 || wrapper.contains(pin.sha256));
        }
    }
}
