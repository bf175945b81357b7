//! Finds each toolchain, or fetches it into the cache and says so.

pub mod check_sdk;
mod conda;
pub mod jvm;
pub mod linters;
pub mod root;
pub mod rust;
pub mod swift;
