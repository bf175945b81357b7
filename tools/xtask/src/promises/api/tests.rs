use std::fs;

use super::Api;
use crate::step::Step;

const RELEASED: &str = "
    mod inner { #[derive(Clone)] pub struct Config { pub seed: u64 } }
    pub use inner::Config;
    pub mod screen { pub struct Page { pub title: String } }
    pub enum Action { Tap { square: u8 }, Undo }
    pub struct App(u8);
    impl App { pub const fn open(config: Config) -> Option<Self> { None } }
    pub const SIZE: u8 = 8;
";

fn api(source: &str) -> Api {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("reversi_app.rs");
    fs::write(&file, source).unwrap();
    let rustdoc = Step::new("rustdoc")
        .words("--edition=2024 -Zunstable-options --output-format=json")
        .env("RUSTC_BOOTSTRAP", "1");
    let rustdoc = rustdoc.joined("--out-dir=", folder.path()).arg(&file);
    rustdoc.read().unwrap();
    let mut api = Api::default();
    let json = fs::read_to_string(file.with_extension("json")).unwrap();
    api.add_library(&json).unwrap();
    api
}

#[test]
fn additions_and_moves_are_allowed() {
    let later = RELEASED
        .replace("Undo }", "Undo, Redo } pub fn new() {}")
        .replace("title: String", "title: String, pub id: u8")
        .replace("config: Config", "settings: elsewhere::Config")
        .replace("App(u8)", "App(u8, u16)")
        .replace("inner", "elsewhere");
    assert_eq!(api(RELEASED).broken_by(&api(&later)), [""; 0]);
}

#[test]
fn each_kind_of_break_is_named() {
    let released = api(RELEASED);
    for (old, new, expected) in [
        ("pub const SIZE", "const SIZE", "gone: @SIZE"),
        ("SIZE: u8", "SIZE: u32", "changed: @SIZE"),
        ("pub use", "use", "gone: @Config"),
        (", Undo", "", "gone: @Action::Undo"),
        (
            "square: u8",
            "square: u8, b: u8",
            "changed: @Action::Tap can",
        ),
        ("seed: u64", "seed: u64, pub b: u8", "changed: @Config can"),
        ("seed: u64", "seed: u64, b: u8", "gone: @Config can"),
        (
            "#[derive",
            "#[non_exhaustive] #[derive",
            "gone: @Config can",
        ),
        (
            "pub enum",
            "#[non_exhaustive] pub enum",
            "gone: @Action can",
        ),
        ("#[derive(Clone)]", "", "gone: @Config: Clone"),
        ("App(u8)", "App(*const u8)", "gone: @App: Send"),
        (
            "title: String",
            "title: u8",
            "changed: @screen::Page::title",
        ),
        ("config: Config", "config: &Config", "changed: @App::open"),
        ("Option<Self>", "Option<u8>", "changed: @App::open"),
        ("const fn", "fn", "gone: @App::open is const"),
    ] {
        let broken = released.broken_by(&api(&RELEASED.replace(old, new)));
        let expected = expected.replace('@', "reversi_app::");
        let is_named = broken.iter().any(|line| line.starts_with(&expected));
        assert!(is_named, "{expected} is not in {broken:?}");
    }
}
