//! What the program says. A check gives one [`Report`] of facts and sentences. The JSON, the page
//! and a table's row are all drawn from that, afterwards.

pub mod draw;
pub mod figures;
mod findings;
pub mod json;
pub mod messages;
pub mod page;
pub mod picture;
mod record;
pub mod rows;
pub mod table;
pub mod text;

pub use findings::{exit, fuzzed};
pub use record::Report;
