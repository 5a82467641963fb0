//! Reading operands that are spelt as llc prints them, which nine in ten are.
//!
//! Nothing here is an error: at anything else the run stops, and the [general reader](super::operand) takes over.

use super::body::BodyReader;
use super::cursor::{Cursor, is_word_byte, leading_number, plain_type};
use crate::{IntPredicate, Operand, Reg, RegFlags};

impl BodyReader<'_> {
    /// Reads plain results, and says whether it has come past the `=`.
    #[inline(always)]
    pub(super) fn plain_results(&mut self, cursor: &mut Cursor<'_>) -> bool {
        self.plain_list(cursor, true)
    }

    /// Reads plain sources, and says whether it has come to the end of the line or to the memory operands.
    #[inline(always)]
    pub(super) fn plain_sources(&mut self, cursor: &mut Cursor<'_>) -> bool {
        self.plain_list(cursor, false)
    }

    #[inline(always)]
    fn plain_list(&mut self, cursor: &mut Cursor<'_>, are_results: bool) -> bool {
        let mut rest = cursor.bytes();
        let is_complete = loop {
            let read = match are_results {
                true => self.plain_register(cursor, rest, RegFlags::DEF),
                false => self.plain_source(cursor, rest),
            };
            let Some((operand, after)) = read else { break false };
            let is_last;
            (rest, is_last) = match after {
                [b',', b' ', more @ ..] => (more, false),
                [b' ', b'=', b' ', more @ ..] if are_results => (more, true),
                [b'\n', more @ ..] if !are_results => (more, true),
                [b' ', b':', b':', ..] if !are_results => (&after[1..], true),
                _ => break false,
            };
            self.f.body.operands.push(operand);
            if is_last {
                break true;
            }
        };
        cursor.advance_to(rest);
        is_complete
    }

    /// A register, `%bb.7`, `7`, `i32 7` or `intpred(eq)`, and what follows it.
    #[inline(always)]
    fn plain_source<'t>(&mut self, cursor: &Cursor<'t>, text: &'t [u8]) -> Option<(Operand, &'t [u8])> {
        match text {
            [b'%', b'b', b'b', b'.', rest @ ..] if !self.closed => {
                let (number, rest) = leading_number(rest)?;
                Some((Operand::Block(self.block(number, cursor.position_of(text))), rest))
            }
            [b'0'..=b'9', ..] => leading_number(text).map(|(value, rest)| (Operand::Imm(value.into()), rest)),
            [b'i', b'n', ..] => {
                let name = text.strip_prefix(b"intpred(")?;
                let (name, rest) = name.split_at(name.iter().position(|&byte| byte == b')')?);
                let predicate = IntPredicate::ALL.into_iter().find(|own| own.name().as_bytes() == name)?;
                Some((Operand::IntPredicate(predicate), &rest[1..]))
            }
            [b'i', b'm', ..] => match text.strip_prefix(b"implicit $") {
                Some(name) => self.plain_physical(cursor, name, RegFlags::IMPLICIT),
                None => {
                    let name = text.strip_prefix(b"implicit-def $")?;
                    self.plain_physical(cursor, name, RegFlags::IMPLICIT | RegFlags::DEF)
                }
            },
            [b'i', rest @ ..] => {
                let (bits @ 1..=64, [b' ', rest @ ..]) = leading_number(rest)? else { return None };
                let (value, rest) = leading_number(rest)?;
                Some((Operand::Int(bits, i64::from(value) << (64 - bits) >> (64 - bits)), rest))
            }
            _ => self.plain_register(cursor, text, RegFlags::empty()),
        }
    }

    /// `$x10`, `%7`, `%7(s32)` or `%7:_(p0)`, and what follows it.
    #[inline(always)]
    fn plain_register<'t>(
        &mut self,
        cursor: &Cursor<'t>,
        text: &'t [u8],
        flags: RegFlags,
    ) -> Option<(Operand, &'t [u8])> {
        match text {
            [b'%', rest @ ..] => self.plain_virtual(rest).map(|(reg, rest)| (Operand::flagged(reg, flags), rest)),
            [b'$', name @ ..] => self.plain_physical(cursor, name, flags),
            _ => None,
        }
    }

    #[inline(always)]
    fn plain_physical<'t>(
        &mut self,
        cursor: &Cursor<'t>,
        text: &'t [u8],
        flags: RegFlags,
    ) -> Option<(Operand, &'t [u8])> {
        let length = text.iter().position(|&byte| !is_word_byte(byte))?;
        Some((Operand::Phys(self.f.intern(&cursor.text_of(text)[..length]), flags), &text[length..]))
    }

    #[inline(always)]
    fn plain_virtual<'t>(&mut self, text: &'t [u8]) -> Option<(Reg, &'t [u8])> {
        let (number, rest) = leading_number(text)?;
        let (ty, rest) = match rest {
            [b':', b'_', b'(', rest @ ..] | [b'(', rest @ ..] => {
                let (ty, rest) = plain_type(self.f.layout(), rest)?;
                (ty, rest.strip_prefix(b")")?)
            }
            _ => return Some((self.numbered(number)?, rest)),
        };
        let reg = self.numbered(number)?;
        let known = &mut self.f.body.regs[reg.index()].ty;
        if known.is_none() {
            *known = ty;
        }
        (*known == ty).then_some((reg, rest))
    }
}
