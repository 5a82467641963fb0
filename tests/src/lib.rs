//! Regression tests of the gisel legalizer.

/// The README's example is run as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

/// So is the guide's.
#[cfg(doctest)]
#[doc = include_str!("../../docs/front-end.md")]
struct FrontEndGuide;

/// The example of a hook is compiled.
#[cfg(doctest)]
#[doc = include_str!("../../docs/rules/hooks.md")]
struct HookReference;
