//! Legality queries: what the rules can see of an instruction, and finding the rule for it.

pub(crate) mod cache;
pub(crate) mod decision;
pub(crate) mod demand;
pub(crate) mod info;
pub(crate) mod query;
