//! Regression tests of the gisel legalizer.
