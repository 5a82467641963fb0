//! The formats of `printf`: `%d %i %u %o %x %X %c %s %p %f %%`, with flags, widths, precisions and lengths.

use gisel_legalizer::mir::{Passing, Type, WideInt};
use gisel_legalizer::rules::Config;

use crate::interpreter::execution::embedding::MemoryView;
use crate::semantics::choice::to_f64;
use crate::semantics::{Step, unsupported};

/// The greatest width or precision.
const MAX_COUNT: usize = 4095;

pub(super) struct Format {
    /// Each conversion, with the text before it.
    conversions: Vec<(Vec<u8>, Conversion)>,
    end: Vec<u8>,
}

struct Conversion {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
    /// The type that is passed.
    ty: Type,
    /// How many of its bits are printed: fewer for `h` and `hh`.
    bits: u32,
    letter: u8,
}

/// Takes the bytes at the start of `text` that are among `set`.
fn take<'t>(text: &mut &'t [u8], set: &[u8]) -> &'t [u8] {
    let (taken, rest) = text.split_at(text.iter().take_while(|byte| set.contains(byte)).count());
    *text = rest;
    taken
}

fn take_count(text: &mut &[u8]) -> Option<usize> {
    let append = |count: usize, digit: &u8| Some(10 * count + usize::from(digit - b'0')).filter(|&n| n <= MAX_COUNT);
    take(text, b"0123456789").iter().try_fold(0, append)
}

impl Format {
    pub(super) fn parse(mut text: &[u8], config: &Config) -> Step<Self> {
        let mut conversions = Vec::new();
        let mut plain = Vec::new();
        loop {
            match text {
                [] => return Ok(Format { conversions, end: plain }),
                [b'%', b'%', rest @ ..] => {
                    plain.push(b'%');
                    text = rest;
                }
                [b'%', rest @ ..] => {
                    text = rest;
                    let Some(conversion) = Conversion::parse(&mut text, config) else {
                        let read = &rest[..rest.len() - text.len()];
                        return unsupported(format!("`printf` has no conversion `%{}`", read.escape_ascii()));
                    };
                    conversions.push((std::mem::take(&mut plain), conversion));
                }
                [byte, rest @ ..] => {
                    plain.push(*byte);
                    text = rest;
                }
            }
        }
    }

    pub(super) fn argument_types(&self) -> Vec<(Type, Passing)> {
        let passing = |conversion: &Conversion| if conversion.letter == b'f' { Passing::Float } else { Passing::Bits };
        self.conversions.iter().map(|(_, conversion)| (conversion.ty, passing(conversion))).collect()
    }

    /// The text for arguments of the [types](Format::argument_types) that it takes.
    pub(super) fn apply(&self, memory: &MemoryView<'_>, arguments: &[WideInt]) -> Vec<u8> {
        let mut text = Vec::new();
        for ((before, conversion), argument) in self.conversions.iter().zip(arguments) {
            text.extend(before);
            text.extend(conversion.apply(memory, &argument.zext(conversion.bits)));
        }
        text.extend(&self.end);
        text
    }
}

impl Conversion {
    /// Reads what follows a `%`.
    fn parse(text: &mut &[u8], config: &Config) -> Option<Self> {
        let flags = take(text, b"-+ #0").to_vec();
        let width = take_count(text)?;
        let precision = if take(text, b".").is_empty() { None } else { Some(take_count(text)?) };
        let length = take(text, b"hljztL");
        let (&letter, rest) = text.split_first()?;
        *text = rest;

        let pointer = config.layout().pointer(0);
        let is_integer = b"diuoxX".contains(&letter);
        let ty = match (length, letter) {
            (b"", b's' | b'p') => pointer,
            (b"", b'c') => config.int_type(),
            // A `double` is no wider than a `long double`.
            (b"" | b"l", b'f') if config.subtarget().runtime.long_double == Some(32) => Type::S32,
            (b"" | b"l", b'f') => Type::S64,
            (b"" | b"h" | b"hh", _) if is_integer => config.int_type(),
            (b"l", _) if is_integer => config.long_type(),
            (b"ll" | b"j", _) if is_integer => Type::S64,
            (b"z" | b"t", _) if is_integer => pointer.as_integers(),
            _ => return None,
        };
        let bits = match length {
            b"hh" => 8,
            b"h" => 16,
            _ => ty.bits(),
        };
        Some(Conversion { flags, width, precision, ty, bits, letter })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        match (is_negative, self.has(b'+'), self.has(b' ')) {
            (true, ..) => "-",
            (_, true, _) => "+",
            (_, _, true) => " ",
            _ => "",
        }
    }

    fn apply(&self, memory: &MemoryView<'_>, value: &WideInt) -> Vec<u8> {
        let number = value.to_u64().unwrap_or_default();
        match self.letter {
            b'c' => self.padded("", &[number as u8], false),
            b's' => self.padded("", &memory.string(number, self.precision.map_or(u64::MAX, |n| n as u64)), false),
            b'p' => self.padded("0x", format!("{number:x}").as_bytes(), false),
            b'f' => self.float(value),
            b'd' | b'i' => self.integer(self.sign(value.is_negative()), value.abs().to_u64().unwrap_or_default()),
            b'x' if self.has(b'#') && number != 0 => self.integer("0x", number),
            b'X' if self.has(b'#') && number != 0 => self.integer("0X", number),
            _ => self.integer("", number),
        }
    }

    fn integer(&self, prefix: &str, magnitude: u64) -> Vec<u8> {
        let significant = match self.letter {
            _ if magnitude == 0 => String::new(),
            b'o' => format!("{magnitude:o}"),
            b'x' => format!("{magnitude:x}"),
            b'X' => format!("{magnitude:X}"),
            _ => magnitude.to_string(),
        };
        let with_leading_zero = if self.letter == b'o' && self.has(b'#') { significant.len() + 1 } else { 0 };
        let count = self.precision.unwrap_or(1).max(with_leading_zero);
        self.padded(prefix, format!("{significant:0>count$}").as_bytes(), self.precision.is_none())
    }

    fn float(&self, value: &WideInt) -> Vec<u8> {
        let magnitude = self.ty.float_format().map_or(f64::NAN, |format| to_f64(format, value)).abs();
        let precision = self.precision.unwrap_or(6);
        let point = if precision == 0 && self.has(b'#') && magnitude.is_finite() { "." } else { "" };
        let digits = format!("{magnitude:.precision$}{point}").to_lowercase();
        self.padded(self.sign(value.is_negative()), digits.as_bytes(), magnitude.is_finite())
    }

    /// Fills the width. Zeros go between the prefix and the rest.
    fn padded(&self, prefix: &str, rest: &[u8], takes_zeros: bool) -> Vec<u8> {
        let prefix = prefix.as_bytes();
        let fill = |byte: u8| vec![byte; self.width.saturating_sub(prefix.len() + rest.len())];
        match (self.has(b'-'), self.has(b'0') && takes_zeros) {
            (true, _) => [prefix, rest, &fill(b' ')].concat(),
            (false, true) => [prefix, &fill(b'0'), rest].concat(),
            (false, false) => [&fill(b' '), prefix, rest].concat(),
        }
    }
}
