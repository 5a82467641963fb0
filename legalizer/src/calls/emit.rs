//! Calls, parameters and returns in a target's convention.

use std::fmt::Write;

use gisel_mir::{Inst, MemOperand, Passing, RegFlags, SymbolKind};

use super::abi::Layout;
use super::signature::extension;
use super::{Abi, Location, Placement, Signature};
use crate::Refusal;
use crate::memory::stack::stack_pointer;
use crate::prelude::*;

pub(super) fn lower(b: &Context<'_>, abi: &Abi, op: &Operation, signature: &Signature) -> Rewritten {
    if signature.results.iter().chain(&signature.arguments).any(|value| value.0.is_scalable()) {
        return refuse("the convention has no place for a scalable vector");
    }
    let emitter = Emitter { b, abi };
    match op.opcode() {
        ABI_CALL => emitter.call(op, signature),
        ABI_PARAMS => emitter.parameters(signature),
        _ => emitter.ret(op, signature),
    }
}

struct Emitter<'a, 'f> {
    b: &'a Context<'f>,
    abi: &'a Abi,
}

/// The offsets of results that are returned in memory, and their total size.
fn offsets(values: &[(Type, Passing)]) -> (Vec<u32>, u32) {
    let mut end: u32 = 0;
    let place = |&(ty, _): &(Type, Passing)| {
        let start = end.next_multiple_of(ty.bytes().next_power_of_two().min(16));
        end = start + ty.bytes();
        start
    };
    (values.iter().map(place).collect(), end)
}

impl Emitter<'_, '_> {
    /// The alignment that a value passed by reference can be relied on to have.
    fn align_of(&self, ty: Type) -> u64 {
        ty.bytes().next_power_of_two().min(self.b.config().layout().stack_align()).min(16).into()
    }

    fn cut(&self, x: Reg, passing: Passing, place: &Placement<'_>) -> Result<Regs, Refusal> {
        let (b, ty) = (self.b, self.b.ty(x));
        if place.is_indirect {
            let (slot, align) = b.temporary(ty.bytes())?;
            b.store(x, slot, align);
            return Ok(Regs::from_slice(&[slot]));
        }
        if place.part == ty {
            return Ok(Regs::from_slice(&[x]));
        }
        let (mut x, mut fill) = (b.bitcast(Type::scalar(ty.bits()), x), extension(passing));
        if fill != Extension::Any && ty.bits() <= self.abi.extend_to {
            x = b.resize(fill, Type::scalar(self.abi.extend_to), x);
            fill = if self.abi.sign_extends_32 { Extension::Sign } else { fill };
        }
        let mut parts = b.split(x, Type::scalar(place.part.bits()), fill);
        if self.abi.boxes_floats && self.abi.is_float_register(place.locations[0]) {
            // With ones above it, a narrow float is a NaN to anything that reads the whole register.
            parts[0] = b.or(parts[0], !&WideInt::low_mask(place.part.bits(), ty.bits()));
        }
        if b.is_big_endian() {
            parts.reverse();
        }
        Ok(parts.iter().map(|&part| b.bitcast(place.part, part)).collect())
    }

    fn merge(&self, ty: Type, mut parts: Regs, place: &Placement<'_>) -> Reg {
        let b = self.b;
        if b.is_big_endian() {
            parts.reverse();
        }
        match () {
            () if place.is_indirect => b.load(ty, parts[0], self.align_of(ty)),
            () if place.part == ty => parts[0],
            () => {
                let words: Regs = parts.iter().map(|&part| b.bitcast(Type::scalar(place.part.bits()), part)).collect();
                b.bitcast(ty, b.merge_parts(Type::scalar(ty.bits()), &words))
            }
        }
    }

    /// Emits the instruction that the `Abi` gives under `name`, if it gives one.
    fn template(&self, name: &str, layout: &Layout<'_>, callee: &str) -> Result<Option<Inst>, Refusal> {
        let Some(text) = self.b.config().setting(name).as_str().filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let (mut filled, mut rest) = (String::with_capacity(text.len() + callee.len()), text);
        while let Some((before, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').unwrap_or((after, ""));
            let _ = match field {
                "size" => write!(filled, "{before}{}", layout.stack_size),
                "popped" => write!(filled, "{before}{}", layout.popped),
                "callee" => write!(filled, "{before}{callee}"),
                _ => return refuse(format!("`{name}` has the unknown field `{{{field}}}`")),
            };
            rest = after;
        }
        Ok(Some(self.b.parse(&(filled + rest), &[])?))
    }

    fn attach(&self, inst: Option<Inst>, registers: &[&str], flags: RegFlags) {
        self.b.edit(|f| {
            let operands: smallvec::SmallVec<[Operand; 8]> =
                registers.iter().map(|name| Operand::Phys(f.intern(name), flags | RegFlags::IMPLICIT)).collect();
            inst.into_iter().for_each(|inst| f.append_operands(inst, &operands));
        });
    }

    /// Puts values in their places, and gives the registers used. Stores come first, since they may become calls.
    fn send<'p>(&self, values: &[(Regs, &Placement<'p>)]) -> Result<Vec<&'p str>, Refusal> {
        let (b, mut top, mut registers) = (self.b, None, Vec::new());
        let parts =
            || values.iter().flat_map(|(parts, place)| parts.iter().copied().zip(place.locations.iter().copied()));
        for (part, location) in parts() {
            let Location::Stack(offset) = location else { continue };
            let (layout, name) = (b.config().layout(), stack_pointer(b)?);
            let top = *top.get_or_insert_with(|| b.copy_from(layout.stack_pointer(), name));
            let memory = MemOperand::store(b.ty(part), layout.stack_pointer().bytes().into())
                .with_base(b.edit(|f| f.intern("stack")));
            let (address, memory) = b.piece_at(top, memory, offset, b.ty(part));
            b.store_with(part, address, memory);
        }
        for (part, location) in parts() {
            if let Location::Register(name) = location {
                b.copy_to(name, part);
                registers.push(name);
            }
        }
        Ok(registers)
    }

    fn receive(&self, place: &Placement<'_>) -> Regs {
        let b = self.b;
        let part = |location: &Location<'_>| match *location {
            Location::Register(name) => b.copy_from(place.part, name),
            Location::Stack(offset) => {
                let (pointer, size) = (b.config().layout().stack_pointer(), place.part.bytes());
                let object = b.edit(|f| f.add_fixed_object(offset.into(), size.into()));
                b.load(place.part, b.raw(G_FRAME_INDEX, pointer, &[object]), pointer.bytes().into())
            }
        };
        place.locations.iter().map(part).collect()
    }

    fn call(&self, op: &Operation, signature: &Signature) -> Rewritten {
        let b = self.b;
        let Some(callee) = op.sources()[0].symbol() else { return refuse("only a named function can be called") };
        let sigil = if callee.kind() == SymbolKind::External { '&' } else { '@' };
        let callee = b.read(|f| format!("{sigil}\"{}\"", f.text(callee.name())));
        let layout = self.abi.lay_out(signature);
        let Layout { arguments, results, result_address, .. } = &layout;
        let (offsets, size) = offsets(&signature.results);
        let area = result_address.as_ref().map(|_| b.temporary(size)).transpose()?;
        let mut values: Vec<(Regs, &Placement<'_>)> =
            area.iter().map(|area| Regs::from_slice(&[area.0])).zip(result_address).collect();
        for (at, place) in arguments.iter().enumerate() {
            values.push((self.cut(op.reg(2 + at), signature.arguments[at].1, place)?, place));
        }
        self.template("Abi.setup", &layout, &callee)?;
        let sent = self.send(&values)?;
        let call = self.template("Abi.call", &layout, &callee)?;
        self.attach(call, &sent, RegFlags::empty());
        let results = if area.is_some() { &[] } else { &results[..] };
        self.attach(call, &registers(results), RegFlags::DEF);
        if !self.abi.results_before_destroy {
            self.template("Abi.destroy", &layout, &callee)?;
        }
        let parts: Vec<Regs> = results.iter().map(|place| self.receive(place)).collect();
        if self.abi.results_before_destroy {
            self.template("Abi.destroy", &layout, &callee)?;
        }
        let types = signature.results.iter().map(|result| result.0);
        done(match area {
            Some((slot, align)) => types
                .zip(offsets)
                .map(|(ty, at)| b.load(ty, b.ptr_add(slot, at), align.min(self.align_of(ty))))
                .collect::<Regs>(),
            None => types.zip(parts).zip(results).map(|((ty, parts), place)| self.merge(ty, parts, place)).collect(),
        })
    }

    /// What the function returns, by its first return.
    fn own_results(&self) -> Result<Vec<(Type, Passing)>, Refusal> {
        let last =
            |f: &gisel_mir::Function, block| f.insts(block).next_back().filter(|&inst| f.opcode(inst) == ABI_RETURN);
        let ret = self.b.read(|f| f.blocks().find_map(|block| last(f, block)).map(|inst| f.operation(inst)));
        ret.map_or(Ok(Vec::new()), |ret| Ok(Signature::of(self.b, &ret)?.arguments))
    }

    fn parameters(&self, signature: &Signature) -> Rewritten {
        let b = self.b;
        let Layout { arguments, .. } = self.abi.lay_out(&Signature::new(&self.own_results()?, &signature.results));
        let (parts, block): (Vec<Regs>, _) = (arguments.iter().map(|place| self.receive(place)).collect(), b.block());
        b.edit(|f| registers(&arguments).iter().for_each(|name| f.add_live_in(block, name)));
        done(
            signature
                .results
                .iter()
                .zip(parts)
                .zip(&arguments)
                .map(|((value, parts), place)| self.merge(value.0, parts, place))
                .collect::<Regs>(),
        )
    }

    fn ret(&self, op: &Operation, signature: &Signature) -> Rewritten {
        let b = self.b;
        let layout = self.abi.lay_out(&Signature::new(&signature.arguments, &[]));
        let (returned_address, mut values) = (self.abi.returned_address(), Vec::new());
        match &layout.result_address {
            Some(place) => {
                let entry = b.read(|f| f.entry()).unwrap_or(b.block());
                b.edit(|f| registers(std::slice::from_ref(place)).iter().for_each(|name| f.add_live_in(entry, name)));
                let area = b.elsewhere(b.edit(|f| f.after_phis(entry)), || self.receive(place)[0]);
                for (value, at) in op.all_regs().zip(offsets(&signature.arguments).0) {
                    b.store(value, b.ptr_add(area, at), self.align_of(b.ty(value)));
                }
                values.extend(returned_address.iter().map(|place| (Regs::from_slice(&[area]), place)));
            }
            None => {
                for (at, place) in layout.results.iter().enumerate() {
                    values.push((self.cut(op.reg(1 + at), signature.arguments[at].1, place)?, place));
                }
            }
        }
        let sent = self.send(&values)?;
        let Some(ret) = self.template("Abi.return", &layout, "")? else {
            return refuse("the target's `Abi` has no `return`");
        };
        self.attach(Some(ret), &sent, RegFlags::empty());
        done(())
    }
}

fn registers<'p>(places: &[Placement<'p>]) -> Vec<&'p str> {
    let name = |location: &Location<'p>| if let Location::Register(name) = *location { Some(name) } else { None };
    places.iter().flat_map(|place| &place.locations).filter_map(name).collect()
}
