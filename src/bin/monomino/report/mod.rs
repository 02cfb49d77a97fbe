//! What the program says. A check gives one [`Report`], and every view is drawn from that.

pub mod draw;
mod excerpt;
pub mod figures;
mod findings;
pub mod messages;
pub mod page;
mod record;
pub mod rows;
pub mod table;
pub mod text;

pub use findings::{exit, fuzzed};
pub use record::Report;
