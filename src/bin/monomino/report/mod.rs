//! What the program says: findings, pictures and tables, in each language.

pub mod draw;
pub mod figures;
pub mod findings;
pub mod messages;
pub mod table;
