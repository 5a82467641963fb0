//! Inline assembly as the reader of LLVM IR gives it: `ASSEMBLY &"text", &"constraints", flags, inputs…`.

/// The name of that instruction.
#[doc(hidden)]
pub const ASSEMBLY: &str = "ASSEMBLY";

/// One constraint of inline assembly. Its `codes` are the choices for the operand, such as `rm` or `{x10}`.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AsmConstraint<'t> {
    /// `=r` or `=&r`. It takes the next result.
    Output { codes: &'t str, is_early_clobber: bool },
    /// `r`, or the number of the output that it is tied to. It takes the next input.
    Input { codes: &'t str },
    /// `*m` or `=*m`. The next input is the address of the operand.
    Indirect { codes: &'t str, is_output: bool },
    /// `~{x10}`.
    Clobber { code: &'t str },
}

impl<'t> AsmConstraint<'t> {
    /// The constraints of a list in LLVM's spelling.
    pub fn parse_all(list: &'t str) -> impl Iterator<Item = Self> {
        list.split(',').filter(|text| !text.is_empty()).map(Self::parse)
    }

    fn parse(text: &'t str) -> Self {
        if let Some(code) = text.strip_prefix('~') {
            AsmConstraint::Clobber { code }
        } else if let Some((prefix, codes)) = text.split_once('*') {
            AsmConstraint::Indirect { codes, is_output: prefix.starts_with('=') }
        } else if let Some(codes) = text.strip_prefix('=') {
            AsmConstraint::Output { codes: codes.trim_start_matches('&'), is_early_clobber: codes.starts_with('&') }
        } else {
            // A `%` only allows two inputs to change places.
            AsmConstraint::Input { codes: text.trim_start_matches('%') }
        }
    }
}
