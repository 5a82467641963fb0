//! What only gisel-check needs of a table, behind the cargo feature `checking`.
//!
//! To check a pattern, [`instances`] binds its slots to types alone, [`cases`] chooses its immediates, and [`claim`]
//! makes both sides into functions.

pub(crate) mod cases;
pub(crate) mod claim;
pub(crate) mod coverage;
pub(crate) mod instances;
pub(crate) mod observed;
pub(crate) mod symbolic;
pub(crate) mod variants;
