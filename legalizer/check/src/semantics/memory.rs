//! Memory, and the semantics of the opcodes that access it. There is one thread, so an atomic access gives what a plain one does.

use std::ops::Range;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, MemOperand, Opcode, Properties, Type, WideInt};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::bits::Bits;
use super::initial_state::{Hint, InitialState};
use super::lane::{Lane, Value};
use super::trace::Span;
use super::{Call, Evaluator, Side, Step, Stop, Values, unsupported};

/// The longest block that is copied or filled.
pub(crate) const MAX_BLOCK: u32 = 1 << 20;

/// No machine is taken to have smaller pages.
const MIN_PAGE: u64 = 256;

/// The bytes that were written. All address spaces share it.
#[derive(Clone)]
pub(crate) struct Memory<B> {
    fixed: FxHashMap<u64, Lane<B>>,
    /// The writes from the first whose address is not known on, in order.
    later: Vec<(B, Lane<B>)>,
    /// How often other code may have changed it, and the addresses that it left alone.
    generation: u64,
    private: Range<u64>,
}

impl<B> Default for Memory<B> {
    fn default() -> Self {
        Memory { fixed: FxHashMap::default(), later: Vec::new(), generation: 0, private: 0..0 }
    }
}

fn number<B: Bits>(address: &B) -> Option<u64> {
    address.known()?.to_u64()
}

impl<B: Bits> Memory<B> {
    /// An address has 64 bits.
    pub(crate) fn write(&mut self, address: B, byte: Lane<B>) {
        match number(&address).filter(|_| self.later.is_empty()) {
            Some(address) => _ = self.fixed.insert(address, byte),
            None => self.later.push((address, byte)),
        }
    }

    pub(crate) fn written_at(&self, address: u64) -> Option<&Lane<B>> {
        self.fixed.get(&address)
    }

    /// Lets other code change every byte outside `private`, and gives the memory as it was.
    pub(crate) fn havoc(&mut self, private: Range<u64>) -> Memory<B> {
        let before = self.clone();
        self.fixed.retain(|address, _| private.contains(address));
        self.later.retain(|(address, _)| number(address).is_some_and(|address| private.contains(&address)));
        (self.generation, self.private) = (self.generation + 1, private);
        before
    }

    /// Where the initial state holds a byte that is not written. Each generation has a copy of its own, far from the others.
    fn place_in_memory(&self, address: &B) -> B {
        if self.generation == 0 {
            return address.clone();
        }
        let Range { start, end } = self.private;
        let is_private = address.minus(&address.like(start.into())).ult(&address.like((end - start).into()));
        is_private.pick(address, &address.plus(&address.like(i128::from(self.generation) << 48)))
    }

    pub(crate) fn read(&self, address: &B, initial: &dyn InitialState<B>) -> Lane<B> {
        let initial = || Lane::from(initial.byte(&self.place_in_memory(address)));
        let overlay = |below: Lane<B>, at: &B, byte: &Lane<B>| Lane::pick(&at.equals(address), byte, &below);
        let first = match number(address) {
            Some(address) => self.fixed.get(&address).cloned().unwrap_or_else(initial),
            None => {
                self.fixed.iter().fold(initial(), |below, (&at, byte)| overlay(below, &B::number(64, at.into()), byte))
            }
        };
        self.later.iter().fold(first, |below, (at, byte)| overlay(below, at, byte))
    }

    /// Every address that was written, the known ones in order.
    pub(crate) fn written(&self) -> Vec<B> {
        let mut fixed: Vec<u64> = self.fixed.keys().copied().collect();
        fixed.sort_unstable();
        fixed
            .into_iter()
            .map(|at| B::number(64, at.into()))
            .chain(self.later.iter().map(|write| write.0.clone()))
            .collect()
    }
}

impl Memory<WideInt> {
    /// Each value of 2, 4 or 8 bytes that is aligned to its size, and of which every byte was written.
    pub(crate) fn written_values(&self, is_big_endian: bool) -> Vec<WideInt> {
        let value_at = |address: u64, size: u64| {
            let byte = |offset: u64| Some(self.written_at(address + offset)?.bits.to_u64()? as u8);
            let mut bytes = (0..size).map(byte).collect::<Option<Vec<u8>>>()?;
            if is_big_endian {
                bytes.reverse();
            }
            Some(WideInt::from_le_bytes(8 * size as u32, &bytes))
        };
        let addresses = self.written().into_iter().filter_map(|address| address.to_u64());
        let places = addresses.flat_map(|address| [2, 4, 8].map(|size| (address, size)));
        places
            .filter(|(address, size)| address % size == 0)
            .filter_map(|(address, size)| value_at(address, size))
            .collect()
    }
}

pub(crate) fn byte_address<B: Bits>(start: &B, offset: u32) -> B {
    start.plus(&start.like(offset.into())).resize(false, 64)
}

impl<B: Bits> Evaluator<'_, B> {
    pub(crate) fn address(&self, pointer: &Lane<B>, align: u64) -> Step<B> {
        let address = self.definite(pointer, "an access at an unspecified address")?;
        self.undefined_if(
            &address.and(&address.like(i128::from(align) - 1)).any(),
            "an access that is not aligned as it says",
        )?;
        Ok(address)
    }

    pub(crate) fn note_span(&self, start: &B, bytes: u32, align: u64, (writes, is_atomic): (bool, bool)) {
        let readable = bytes.next_multiple_of(align.clamp(1, MIN_PAGE) as u32);
        if let Some(trace) = &self.trace {
            trace.borrow_mut().spans.push(Span { start: start.resize(false, 64), bytes, readable, writes, is_atomic });
        }
    }

    /// No object wraps round the end of the address space.
    pub(crate) fn within_address_space(&self, start: &B, bytes: u32) -> Step<()> {
        let last = start.plus(&start.like(i128::from(bytes) - 1));
        self.undefined_if(&last.ult(start).and(&B::flag(self.side == Side::Old)), "an access that wraps round")
    }

    /// The number of `bits` bits at an address. What fills its last byte is dropped.
    pub(crate) fn read(&self, memory: &Memory<B>, address: &B, bits: u32, hint: Hint) -> Lane<B> {
        if self.side == Side::Old {
            self.note_span(address, bits.div_ceil(8), 1, (false, false));
        }
        self.initial.prepare(
            &memory.place_in_memory(&byte_address(address, 0)),
            bits,
            hint,
            self.layout.is_big_endian(),
        );
        let byte = |offset: u32| memory.read(&byte_address(address, offset), self.initial);
        self.packed(&(0..bits.div_ceil(8)).map(byte).collect::<Vec<_>>()).slice(0, bits)
    }

    pub(crate) fn write(&self, memory: &mut Memory<B>, address: &B, value: &Lane<B>) {
        if self.side == Side::Old {
            self.note_span(address, value.bits.width().div_ceil(8), 1, (true, false));
        }
        let padded = value.moved(|bits| bits.resize(false, bits.width().next_multiple_of(8)));
        for (offset, byte) in self.unpacked(Type::S8, &padded).into_iter().enumerate() {
            memory.write(byte_address(address, offset as u32), byte);
        }
    }

    /// The width in memory of each lane of a register.
    fn stored_width(&self, register: Type, access: MemOperand) -> u32 {
        (access.ty().bits() / register.lanes()).clamp(1, register.element_bits())
    }

    fn load(
        &self,
        memory: &Memory<B>,
        address: &B,
        (ty, access): (Type, MemOperand),
        extension: Extension,
        hint: Hint,
    ) -> Value<B> {
        let stored = self.stored_width(ty, access);
        let width = ty.element_bits();
        let hint = if hint.bits > stored { Hint::integer(stored) } else { hint };
        let whole = match stored % 8 {
            // Lane by lane, so that poison in one does not spread to the others.
            0 => (0..self.lanes(ty))
                .map(|at| {
                    self.read(
                        memory,
                        &address.plus(&address.like((at * stored / 8).into())),
                        stored,
                        hint.spaced(stored),
                    )
                })
                .collect(),
            _ => self.unpacked(
                Type::scalar(stored),
                &self.read(memory, address, stored * self.lanes(ty), hint.spaced(stored)),
            ),
        };
        let extended = |lane: &Lane<B>| match extension {
            Extension::Any => self.stretched(lane, width),
            _ => lane.moved(|bits| bits.resize(extension == Extension::Sign, width)),
        };
        whole.iter().map(extended).collect()
    }

    fn store(&self, memory: &mut Memory<B>, address: &B, (ty, access): (Type, MemOperand), value: &[Lane<B>]) {
        let stored = self.stored_width(ty, access);
        let lanes: Value<B> = value.iter().map(|lane| lane.slice(0, stored)).collect();
        match stored % 8 {
            0 => lanes.iter().enumerate().for_each(|(at, lane)| {
                self.write(memory, &address.plus(&address.like(at as i128 * i128::from(stored / 8))), lane)
            }),
            _ => self.write(memory, address, &self.packed(&lanes)),
        }
    }

    /// The results of an opcode that loads or stores. `hint` says how a loaded value is used.
    /// The last span that it notes is that of the whole access, or for a copy the last two are.
    pub(crate) fn access(&self, memory: &mut Memory<B>, call: &Call<'_, B>, hint: Hint) -> Step<Values<B>> {
        let Call { op, types, values, .. } = *call;
        let opcode = op.opcode();
        if matches!(opcode, G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO) {
            return self.block(memory, call).map(|()| Values::new());
        }
        let Some(&access) = op.memory().first().filter(|access| !access.ty().is_none()) else {
            return unsupported("an access of unknown size");
        };
        let first = usize::from(matches!(opcode, G_STORE | G_INDEXED_STORE));
        let moved = opcode
            .name()
            .starts_with("G_INDEXED")
            .then(|| self.combine(G_PTR_ADD, types[first], &values[first][0], &values[first + 1][0]))
            .transpose()?;
        let address = self
            .address(moved.as_ref().filter(|_| op.imm(first + 2) != 0).unwrap_or(&values[first][0]), access.align())?;
        // An access at an offset from an aligned base also says how the addresses after it are aligned.
        let mut offset = access.align() as i64;
        while offset < access.ty().bytes().into() && access.part(offset, access.ty()).align() > offset as u64 {
            let align = access.part(offset, access.ty()).align();
            self.address(&address.plus(&address.like(offset.into())).into(), align)?;
            offset += align as i64;
        }
        let register = if first == 1 { types[0] } else { op.ty() };
        let bytes = (self.stored_width(register, access) * self.lanes(register)).div_ceil(8);
        self.within_address_space(&address, bytes)?;
        let mut results = Values::new();
        if first == 1 {
            self.store(memory, &address, (types[0], access), &values[0]);
        } else {
            let signed = [("SEXT", Extension::Sign), ("ZEXT", Extension::Zero)]
                .into_iter()
                .find(|entry| opcode.name().contains(entry.0));
            results.push(self.load(
                memory,
                &address,
                (op.ty(), access),
                signed.map_or(Extension::Any, |entry| entry.1),
                hint,
            ));
        }
        if opcode.name().starts_with("G_ATOMIC") {
            let stored = self.stored_width(op.ty(), access);
            let ty = if stored == op.ty().element_bits() { op.ty().element() } else { Type::scalar(stored) };
            let mut new = Value::new();
            for (at, old) in results[0].clone().iter().enumerate() {
                let old = old.slice(0, stored);
                let x = values[1][at].slice(0, stored);
                let Some(replacement) = values.get(2) else {
                    new.push(self.updated(opcode, ty, &old, &x)?);
                    continue;
                };
                let what = "a compare-and-exchange of unspecified values";
                let is_equal = self.definite(&old, what)?.equals(&self.definite(&x, what)?);
                new.push(Lane::pick(&is_equal, &replacement[at].slice(0, stored), &old));
                results.extend(op.results().get(1).map(|&flag| smallvec![self.boolean(flag, &is_equal)]));
            }
            self.store(memory, &address, (op.ty(), access), &new);
        }
        self.note_span(&address, bytes, access.align(), (opcode.is(Properties::STORES), access.is_atomic()));
        results.extend(moved.map(|moved| smallvec![moved]));
        Ok(results)
    }

    fn updated(&self, opcode: Opcode, ty: Type, old: &Lane<B>, operand: &Lane<B>) -> Step<Lane<B>> {
        let x = &old.bits;
        let y = &operand.bits;
        let plain = |bits: B| Ok(self.poisoned(bits.into(), &old.is_vague().or(&operand.is_vague())));
        let name = match opcode.name().trim_start_matches("G_ATOMICRMW_") {
            "XCHG" => return Ok(operand.clone()),
            "NAND" => return plain(x.and(y).invert()),
            "UINC_WRAP" => return plain(x.ult(y).pick(&x.plus(&x.like(1)), &x.like(0))),
            "UDEC_WRAP" => return plain(x.any().invert().or(&y.ult(x)).pick(y, &x.minus(&x.like(1)))),
            "USUB_COND" => return plain(x.ult(y).pick(x, &x.minus(y))),
            "USUB_SAT" => "USUBSAT",
            "MAX" => "SMAX",
            "MIN" => "SMIN",
            "FMAX" => "FMAXNUM",
            "FMIN" => "FMINNUM",
            name => name,
        };
        Opcode::from_name(&format!("G_{name}")).map_or_else(
            || unsupported(format!("{opcode} has no semantics")),
            |step| self.combine(step, ty, old, operand),
        )
    }

    fn block(&self, memory: &mut Memory<B>, Call { op, values, .. }: &Call<'_, B>) -> Step<()> {
        let length = self.definite(&values[values.len() - 1][0], "a block of unspecified length")?;
        let Some(length) = length.known() else { return unsupported("a block of memory of unknown length") };
        let length = length.below(MAX_BLOCK).ok_or(Stop::StepLimit(MAX_BLOCK.into()))?;
        if length == 0 {
            return Ok(());
        }
        let align = |stores: bool| {
            op.memory()
                .iter()
                .find(|side| side.flags().contains(gisel_legalizer::mir::MemFlags::STORE) == stores)
                .map_or(1, |side| side.align())
        };
        let to = self.address(&values[0][0], align(true))?;
        self.within_address_space(&to, length)?;
        let bytes: Vec<Lane<B>> = match op.opcode() {
            G_BZERO => vec![B::number(8, 0).into(); length as usize],
            G_MEMSET => vec![values[1][0].moved(|bits| bits.resize(false, 8)); length as usize],
            opcode => {
                let from = self.address(&values[1][0], align(false))?;
                let distance = to.resize(false, 64).minus(&from.resize(false, 64));
                let overlaps =
                    distance.any().and(&distance.reaches(length).and(&distance.negate().reaches(length)).invert());
                self.undefined_if(&overlaps.and(&B::flag(opcode != G_MEMMOVE)), "a copy between blocks that overlap")?;
                self.within_address_space(&from, length)?;
                let byte = |at: u32| self.read(memory, &from.plus(&from.like(at.into())), 8, Hint::integer(8));
                let bytes = (0..length).map(byte).collect();
                self.note_span(&from, length, align(false), (false, false));
                bytes
            }
        };
        bytes.into_iter().enumerate().for_each(|(at, byte)| memory.write(byte_address(&to, at as u32), byte));
        self.note_span(&to, length, align(true), (true, false));
        Ok(())
    }
}
