//! Regression tests of the gisel legalizer.

pub mod signatures;

/// The README's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
