//! The study page, and the ways to enter a position or a score sheet.

mod drafts;
mod editor;
mod form;
mod repairs;
mod score_sheet;
mod study;

pub(crate) use editor::Editor;
pub(crate) use score_sheet::ScoreSheetPage;
pub(crate) use study::Study;
