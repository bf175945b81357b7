//! The exports, used as another program would use them.

mod objects;
mod scenarios;
