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

    /// The choices in its `codes`: each is a letter, `^` with two letters, or a name in braces.
    pub fn choices(mut rest: &str) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let length = match rest.chars().next()? {
                '{' => rest.find('}').map_or(rest.len(), |end| end + 1),
                '^' => 3,
                letter => letter.len_utf8(),
            };
            let code;
            (code, rest) = rest.split_at_checked(length).unwrap_or((rest, ""));
            Some(code)
        })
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
