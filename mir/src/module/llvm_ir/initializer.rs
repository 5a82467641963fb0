//! From a constant to the bytes and addresses that it is in memory.

use super::Reader;
use super::constant::{Constant, Expression};
use super::lexer::{Read, Token};
use super::types::IrType;
use crate::{Address, Datum, Location, Type, WideInt};

/// An integer or a pointer, as far as it is known before linking: `plus - minus + offset`.
#[derive(Default)]
struct Sum {
    plus: Option<Location>,
    minus: Option<Location>,
    offset: i64,
}

/// An initializer that is filled from its start.
pub(super) struct Data<'r, 'm> {
    reader: &'r Reader<'m>,
    /// Where errors point.
    name: Token<'r>,
    data: Vec<Datum>,
    size: u64,
}

impl<'r, 'm> Data<'r, 'm> {
    pub(super) fn of(
        reader: &'r Reader<'m>,
        name: Token<'r>,
        ty: &IrType,
        constant: &Constant<'_>,
    ) -> Read<Vec<Datum>> {
        let mut data = Data { reader, name, data: Vec::new(), size: 0 };
        data.put(ty, constant)?;
        data.pad_to(ty.size(&reader.layout).unwrap_or(0));
        Ok(data.data)
    }

    fn pad_to(&mut self, end: u64) {
        let count = end.saturating_sub(self.size);
        self.size += count;
        match self.data.last_mut() {
            _ if count == 0 => {}
            Some(Datum::Zeros(zeros)) => *zeros += count,
            _ => self.data.push(Datum::Zeros(count)),
        }
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.size += bytes.len() as u64;
        match self.data.last_mut() {
            Some(Datum::Bytes(earlier)) => earlier.extend_from_slice(bytes),
            _ => self.data.push(Datum::Bytes(bytes.to_vec())),
        }
    }

    fn put_bits(&mut self, bits: &WideInt) {
        let mut bytes = bits.to_le_bytes();
        bytes.resize(bits.bits().div_ceil(8) as usize, 0);
        if self.reader.layout.is_big_endian() {
            bytes.reverse();
        }
        self.put_bytes(&bytes);
    }

    fn not_relocatable(&self) -> super::IrError {
        self.name.unsupported(format!("the initializer of `@{}` is no address plus a number", self.name.text))
    }

    fn put(&mut self, ty: &IrType, constant: &Constant<'_>) -> Read<()> {
        let start = self.size;
        match (constant, ty) {
            (Constant::Zero | Constant::Undefined, _) => {
                self.pad_to(start + ty.register().map_or(0, |ty| ty.bytes().into()));
            }
            (Constant::Bits(bits), _) => self.put_bits(bits),
            (Constant::Bytes(bytes), _) => self.put_bytes(bytes),
            (Constant::Splat(lane), &IrType::Vector(ty)) => self.put_lanes(ty, (0..ty.lanes()).map(|_| &**lane))?,
            (Constant::Elements(lanes), &IrType::Vector(ty)) => self.put_lanes(ty, lanes.iter())?,
            (Constant::Elements(members), _) => {
                for (member, value) in (0..).map_while(|index| ty.member(index)).zip(members) {
                    self.pad_to(start + member.offset);
                    self.put(&member.ty, value)?;
                }
            }
            (_, &IrType::Scalar(ty)) => match self.reader.sum(constant).ok_or_else(|| self.not_relocatable())? {
                Sum { plus: None, minus: None, offset } if ty.bits() <= 64 => {
                    self.put_bits(&WideInt::signed(ty.bits(), offset.into()));
                }
                Sum { plus: Some(target), minus, offset } if ty.bits() <= 64 && ty.bits().is_multiple_of(8) => {
                    self.data.push(Datum::Address(Address { target, offset, relative_to: minus, bytes: ty.bytes() }));
                    self.size += u64::from(ty.bytes());
                }
                _ => return Err(self.not_relocatable()),
            },
            _ => return Err(self.not_relocatable()),
        }
        Ok(())
    }

    /// The lanes of a vector lie next to each other, with no bit between.
    fn put_lanes<'c>(&mut self, ty: Type, mut lanes: impl Iterator<Item = &'c Constant<'c>>) -> Read<()> {
        let width = ty.element_bits();
        if width.is_multiple_of(8) {
            return lanes.try_for_each(|lane| self.put(&IrType::Scalar(ty.element()), lane));
        }
        let mut bytes = vec![0; ty.bytes() as usize];
        for (index, lane) in (0..).zip(lanes) {
            let place = if self.reader.layout.is_big_endian() { ty.lanes() - 1 - index } else { index };
            let bits = match lane {
                Constant::Bits(bits) => bits,
                Constant::Zero | Constant::Undefined => continue,
                _ => return Err(self.not_relocatable()),
            };
            for at in (0..width).filter(|&bit| bits.bit(bit)).map(|bit| place * width + bit) {
                bytes[at as usize / 8] |= 1 << (at % 8);
            }
        }
        self.put_bits(&WideInt::from_le_bytes(ty.bits(), &bytes));
        Ok(())
    }
}

impl Reader<'_> {
    /// The global and the offset that a constant is the address of.
    pub(super) fn symbol_and_offset(&self, constant: &Constant<'_>) -> Option<(String, i64)> {
        match self.sum(constant)? {
            Sum { plus: Some(Location::Global(name)), minus: None, offset } => Some((name, offset)),
            _ => None,
        }
    }

    fn sum(&self, constant: &Constant<'_>) -> Option<Sum> {
        let at = |location: Location| Some(Sum { plus: Some(location), ..Sum::default() });
        let name = |token: &Token<'_>| token.name().ok().map(String::from);
        match constant {
            Constant::Zero | Constant::Undefined => Some(Sum::default()),
            Constant::Bits(bits) => Some(Sum { offset: bits.to_i64()?, ..Sum::default() }),
            Constant::Global(global) => at(Location::Global(name(global)?)),
            Constant::BlockAddress(names) => {
                at(Location::Block { function: name(&names[0])?, label: name(&names[1])? })
            }
            Constant::Expression(expression) => self.sum_of_expression(expression),
            _ => None,
        }
    }

    fn sum_of_expression(&self, Expression { opcode, pointee, operands }: &Expression<'_>) -> Option<Sum> {
        let IrType::Scalar(ty) = operands[0].0 else { return None };
        let first = self.sum(&operands[0].1)?;
        let only =
            |one: Option<Location>, other: Option<Location>| (one.is_none() || other.is_none()).then(|| one.or(other));
        match opcode.text {
            // A cast extends a number with zeros.
            "inttoptr" | "ptrtoint" | "ptrtoaddr" if first.plus.is_none() && ty.bits() < 64 => {
                Some(Sum { offset: first.offset & ((1 << ty.bits()) - 1), ..first })
            }
            "inttoptr" if ty.bits() < self.layout.pointer(0).bits() => None,
            "inttoptr" | "ptrtoint" | "ptrtoaddr" | "trunc" | "bitcast" => Some(first),
            // A machine that keeps code in an address space of its own holds a code address in any pointer as it is.
            "addrspacecast" if ty == self.layout.code_pointer() && ty.address_space() != Some(0) => Some(first),
            "add" | "sub" => {
                let Sum { plus, minus, offset } = self.sum(&operands[1].1)?;
                let (plus, minus, offset) =
                    if opcode.text == "sub" { (minus, plus, offset.wrapping_neg()) } else { (plus, minus, offset) };
                let offset = first.offset.wrapping_add(offset);
                Some(Sum { plus: only(first.plus, plus)?, minus: only(first.minus, minus)?, offset })
            }
            "getelementptr" => {
                let offset = self.constant_offset(pointee.clone()?, &operands[1..])?;
                Some(Sum { offset: first.offset.wrapping_add(offset), ..first })
            }
            _ => None,
        }
    }

    fn constant_offset(&self, mut ty: IrType, indices: &[(IrType, Constant<'_>)]) -> Option<i64> {
        let mut offset = 0i64;
        for (at, (_, index)) in indices.iter().enumerate() {
            let index = self.sum(index).filter(|sum| sum.plus.is_none() && sum.minus.is_none())?.offset;
            let step;
            (ty, step) = match if at == 0 { Some(ty.clone()) } else { ty.element() } {
                Some(element) => (element.clone(), index.wrapping_mul(element.fixed_size(&self.layout)? as i64)),
                None => ty.member(index.try_into().ok()?).map(|field| (field.ty, field.offset as i64))?,
            };
            offset = offset.wrapping_add(step);
        }
        Some(offset)
    }
}
