//! The reference's Kotlin and Swift examples, each made into a test.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::bindings;
use crate::project::{Project, create_folder, read_text, remove_folder};

const PAGE: &str = "docs/reference/bindings.md";

/// Writes the tests where `android/desktop/build.gradle.kts` looks for them.
pub fn write_kotlin(project: &Project) -> Result<()> {
    let folder = project.root.join("android/desktop/build/examples");
    let app = "android/examples/SmallApp.kt";
    write(project, "kotlin", &folder, app.as_ref(), kotlin_test)
}

/// Writes the tests where `ios/Package.swift` looks for them.
pub fn write_swift(project: &Project) -> Result<()> {
    let folder = bindings::swift_folder(project).join("Examples");
    let app = "ios/Examples/SmallApp.swift";
    write(project, "swift", &folder, app.as_ref(), swift_test)
}

fn write(
    project: &Project,
    language: &str,
    folder: &Path,
    small_app: &Path,
    test: fn(&str, &str) -> String,
) -> Result<()> {
    let page = read_text(&project.root.join(PAGE))?;
    let mut all = examples(&page, language)?;
    all.push(read_text(&project.root.join(small_app))?);
    remove_folder(folder)?;
    create_folder(folder)?;
    for (number, example) in (1..).zip(all) {
        let name = format!("Example{number}");
        let file = folder
            .join(&name)
            .with_extension(small_app.extension().unwrap_or_default());
        fs::write(file, test(&name, &example))?;
    }
    Ok(())
}

/// The page's fenced blocks in one language.
fn examples(page: &str, language: &str) -> Result<Vec<String>> {
    let (opening, mut lines, mut found) = (format!("```{language}"), page.lines(), Vec::new());
    while lines.any(|line| line.trim() == opening) {
        let block = lines.by_ref().take_while(|line| line.trim() != "```");
        found.push(block.collect::<Vec<_>>().join("\n"));
    }
    ensure!(!found.is_empty(), "{PAGE} has no {language} example");
    Ok(found)
}

/// An example has a `main`, so each needs a package of its own.
fn kotlin_test(name: &str, example: &str) -> String {
    let package = name.to_lowercase();
    format!(
        "package reference.{package}\n\n{example}\n\n\
         class {name}Test {{\n@org.junit.Test\nfun runs() = main()\n}}\n"
    )
}

/// An example is top-level code, which a test target allows only inside a function.
fn swift_test(name: &str, example: &str) -> String {
    let (imports, body): (Vec<_>, Vec<_>) = example
        .lines()
        .partition(|line| line.starts_with("import "));
    let (imports, body) = (imports.join("\n"), body.join("\n"));
    format!(
        "{imports}\nimport XCTest\n\nprivate func example() throws {{\n{body}\n}}\n\n\
         final class {name}Tests: XCTestCase {{\nfunc testRuns() throws {{ try example() }}\n}}\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_block_of_the_language_is_an_example_and_none_is_an_error() {
        let page = "Text\n```kotlin\na\nb\n```\n```swift\nc\n```\n```kotlin\r\nd\r\n```\r\n";
        assert_eq!(examples(page, "kotlin").unwrap(), ["a\nb", "d"]);
        assert!(examples("```kotlin\na\n```\n", "swift").is_err());
    }

    #[test]
    fn swift_imports_stay_outside_the_function() {
        let test = swift_test("Example1", "import ReversiCore\nlet game = Game()");
        assert!(test.starts_with("import ReversiCore\nimport XCTest\n"));
        assert!(test.contains("example() throws {\nlet game = Game()\n}"));
    }
}
