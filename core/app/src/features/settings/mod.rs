//! Setup and About.

mod about;
mod setup;
mod speed;

pub(crate) use about::{About, Licence, Privacy};
pub(crate) use setup::Setup;
