//! An example front end: WebAssembly 2.0 to gisel's IR, through the public API alone.
//!
//! - [`module`] reads a module, and names the symbols that its code refers to.
//! - [`translate`] turns one function into a [`Function`](gisel_legalizer::mir::Function). Start reading there.
//! - [`program`] legalizes a module, and loads it into the interpreter.
//! - [`script`] runs a `.wast` file of the specification's test suite.
//!
//! A module stands alone, and a reference is only a number. A function that needs more is left out, with the reason.

pub mod machine;
pub mod module;
pub mod program;
pub mod script;
pub mod translate;
pub mod trap;
mod values;
