//! Printing functions.

use std::fmt::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cursor::is_word_byte;
use super::number::write_offset;
use super::{memory, number};
use crate::function::{RegData, RegName};
use crate::op::*;
use crate::{Block, Flags, Function, Inst, Operand, Reg, RegFlags, RegOperand, SymbolKind, SymbolOperand, Type};

struct Printer<'a> {
    f: &'a Function,
    out: &'a mut String,
    /// The number of each register that has none of its own, in order of first mention.
    /// It is empty when one instruction is printed, and such registers are then numbered by their ids.
    fresh: Vec<Option<u32>>,
    fresh_count: u32,
    blocks: Vec<u64>,
    /// Where in `out` each float constant was first printed. Finding its digits is slow.
    floats: FxHashMap<Operand, Range<usize>>,
}

/// Writes the name of a global, in quotes if it needs them.
pub(crate) fn write_name(out: &mut String, name: &str) {
    let starts_well = !name.starts_with(|c: char| c.is_ascii_digit()) || name.parse::<u32>().is_ok();
    if !name.is_empty() && starts_well && name.bytes().all(is_word_byte) {
        return out.push_str(name);
    }
    write_string(out, name.as_bytes());
}

/// Writes bytes in quotes, with the escapes of IR.
pub(crate) fn write_string(out: &mut String, bytes: &[u8]) {
    out.push('"');
    for &byte in bytes {
        let plain = (b' '..=b'~').contains(&byte) && byte != b'"' && byte != b'\\';
        let _ = if plain { out.write_char(byte.into()) } else { write!(out, "\\{byte:02X}") };
    }
    out.push('"');
}

impl Function {
    fn printer<'a>(&'a self, out: &'a mut String) -> Printer<'a> {
        Printer { f: self, out, fresh: Vec::new(), fresh_count: 0, blocks: Vec::new(), floats: FxHashMap::default() }
    }

    /// Appends the function's YAML document to `out`.
    pub fn write(&self, out: &mut String) {
        let mut printer = Printer { fresh: vec![None; self.regs().len()], ..self.printer(out) };
        printer.number_blocks();
        printer.out.push_str("---\n");
        self.body.header.write(self, &printer.blocks, printer.out);
        printer.out.push_str("body: |\n");
        self.blocks().for_each(|block| printer.block(block));
        printer.out.push_str("...\n");
    }

    /// The YAML header as it is printed, and the number of each block.
    pub(crate) fn header_text(&self) -> (String, Vec<u64>) {
        let mut text = String::new();
        let mut printer = self.printer(&mut text);
        printer.number_blocks();
        let numbers = printer.blocks;
        self.body.header.write(self, &numbers, &mut text);
        (text, numbers)
    }

    /// One instruction as MIR, for a message.
    pub fn display_inst(&self, inst: Inst) -> String {
        let mut out = String::new();
        self.printer(&mut out).inst(inst);
        out
    }

    /// The name of a register, as [`Function::display_inst`] prints it.
    pub fn display_reg(&self, reg: Reg) -> String {
        let mut out = String::new();
        self.printer(&mut out).reg_name(reg);
        out
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = String::new();
        self.write(&mut out);
        f.write_str(&out)
    }
}

impl Printer<'_> {
    /// It is quickest with a literal, which it copies in place.
    #[inline(always)]
    fn put(&mut self, text: &str) {
        self.out.push_str(text);
    }

    #[inline(always)]
    fn numbered(&mut self, prefix: &str, number: impl itoa::Integer) {
        self.put(prefix);
        super::push_number(self.out, number);
    }

    fn number_blocks(&mut self) {
        let blocks = &self.f.body.blocks;
        let mut next = blocks.iter().filter_map(|block| block.number).max().map_or(0, |last| u64::from(last) + 1)..;
        self.blocks = vec![0; blocks.len()];
        for block in self.f.blocks() {
            self.blocks[block.index()] =
                blocks[block.index()].number.map(u64::from).or_else(|| next.next()).unwrap_or(0);
        }
    }

    #[inline(always)]
    fn block_name(&mut self, prefix: &str, block: Block) {
        if self.blocks.is_empty() {
            self.number_blocks();
        }
        self.put(prefix);
        super::push_small_number(self.out, self.blocks[block.index()]);
    }

    fn block(&mut self, block: Block) {
        let f = self.f;
        let data = &self.f.body.blocks[block.index()];
        self.block_name(if f.entry() == Some(block) { "  bb." } else { "  \n  bb." }, block);
        data.label.into_iter().for_each(|label| self.put(f.text(label)));
        self.put(":\n");
        // Without the line, a reader would take a block that does not return to fall through.
        let stops =
            || f.next_block(block).is_none() || f.insts(block).next_back().is_some_and(|last| f.is_return(last));
        let lists_successors = !(data.successors_inferred || (data.successors.is_empty() && stops()));
        if lists_successors {
            self.put("    successors:");
            for (index, &(successor, probability)) in data.successors.iter().enumerate() {
                self.block_name(if index == 0 { " %bb." } else { ", %bb." }, successor);
                if let Some(probability) = probability {
                    self.put("(0x");
                    let digit = |place: u32| b"0123456789abcdef"[(probability >> (4 * place) & 15) as usize];
                    (0..8).rev().for_each(|place| self.out.push(char::from(digit(place) & 0x7f)));
                    self.put(")");
                }
            }
            self.put("\n");
        }
        for (index, name) in f.live_ins(block).enumerate() {
            self.out.extend([if index == 0 { "    liveins: $" } else { ", $" }, name]);
        }
        if !data.live_ins.is_empty() {
            self.out.push('\n');
        }
        // The checks that LLVM's scripts write expect this line, with its two blanks.
        if (lists_successors || !data.live_ins.is_empty()) && f.insts(block).next().is_some() {
            self.put("  \n");
        }
        let mut next = f.insts(block).next();
        self.put(if next.is_some() { "    " } else { "" });
        let mut is_in_bundle = false;
        while let Some(inst) = next {
            self.inst(inst);
            next = f.next(inst);
            let is_next_bundled = next.map(|next| f.flags(next).contains(Flags::BUNDLED));
            match (is_in_bundle, is_next_bundled) {
                (false, Some(false)) => self.put("\n    "),
                (false, Some(true)) => self.put(" {\n      "),
                (false, None) => self.put("\n"),
                (true, Some(true)) => self.put("\n      "),
                (true, Some(false)) => self.put("\n    }\n    "),
                (true, None) => self.put("\n    }\n"),
            }
            is_in_bundle = is_next_bundled == Some(true);
        }
    }

    #[inline(always)]
    fn inst(&mut self, inst: Inst) {
        let f = self.f;
        let opcode = self.f.opcode(inst);
        let (results, sources) = f.operands(inst).split_at(f.result_count(inst));
        // As in llc, a source shows its type only if it is the first of its type index.
        let repeats = if opcode == G_PHI { 0 } else { opcode.repeated_types() };
        if let Some((last, others)) = results.split_last() {
            for result in others {
                self.any_operand(result, true, true);
                self.put(", ");
            }
            self.operand(last, true, true);
            self.put(" = ");
        }
        let mut flags = (f.flags(inst) - Flags::BUNDLED).bits();
        while flags != 0 {
            self.put(Flags::NAMES[flags.trailing_zeros() as usize]);
            self.out.push(' ');
            flags &= flags - 1;
        }
        self.put(f.opcode_name(inst));
        if let Some((first, others)) = sources.split_first() {
            self.out.push(' ');
            self.operand(first, false, repeats & 1 == 0);
            for (index, source) in (1..).zip(others) {
                self.put(", ");
                self.operand(source, false, repeats >> index.min(7) & 1 == 0);
            }
        }
        let origin = f.origin_data(f.origin(inst));
        if origin.annotations.or(origin.debug_location).is_some() {
            let mut separator = if sources.is_empty() { " " } else { ", " };
            for (keyword, text) in [("", origin.annotations), ("debug-location ", origin.debug_location)] {
                if let Some(text) = text {
                    self.out.extend([std::mem::replace(&mut separator, ", "), keyword, f.text(text)]);
                }
            }
        }
        for (index, access) in f.memory(inst).iter().enumerate() {
            self.put(if index == 0 { " :: " } else { ", " });
            memory::write(f, self.out, access);
        }
    }

    #[inline(always)]
    fn reg_flags(&mut self, mut flags: RegFlags, is_result: bool) {
        flags.set(RegFlags::DEF, flags.contains(RegFlags::DEF) && !is_result);
        if !flags.is_empty() {
            self.flag_words(flags);
        }
    }

    fn flag_words(&mut self, flags: RegFlags) {
        let role = flags & (RegFlags::DEF | RegFlags::IMPLICIT);
        for (index, (word, flag)) in RegFlags::WORDS.into_iter().enumerate() {
            if if index < 3 { flag == role } else { flags.contains(flag) } {
                self.out.extend([word, " "]);
            }
        }
    }

    fn reg_name(&mut self, reg: Reg) {
        self.name(reg, self.f.body.regs[reg.index()].name);
    }

    #[inline(always)]
    fn name(&mut self, reg: Reg, name: RegName) {
        let number = match name {
            RegName::Number(number) => number.into(),
            RegName::Named(name) => return self.out.extend(["%", self.f.text(name)]),
            RegName::Fresh => {
                let number = self.fresh.get_mut(reg.index()).map_or(reg.index() as u32, |number| {
                    *number.get_or_insert_with(|| (self.fresh_count, self.fresh_count += 1).0)
                });
                self.f.body.header.next_register + u64::from(number)
            }
        };
        self.out.push('%');
        super::push_small_number(self.out, number);
    }

    /// A virtual register with no flag but `def`, no subregister, no tie and no class.
    #[inline(never)]
    fn plain_register(&mut self, reg: Reg, data: &RegData, is_def: bool, typed: bool) {
        let introduces = is_def || data.def.is_none();
        self.name(reg, data.name);
        if introduces {
            self.put(":_");
        }
        if typed || introduces {
            self.register_type(data.ty);
        }
    }

    fn register(&mut self, RegOperand { reg, flags, subregister, tied }: RegOperand, is_result: bool, typed: bool) {
        let f = self.f;
        self.reg_flags(flags, is_result);
        self.reg_name(reg);
        if let Some(index) = subregister {
            self.out.extend([".", f.text(index)]);
        }
        let introduces = flags.contains(RegFlags::DEF) || f.def(reg).is_none();
        if introduces {
            self.out.extend([":", f.reg_class(reg).unwrap_or("_")]);
        }
        if tied > 0 {
            self.numbered("(tied-def ", tied - 1);
            self.put(")");
        } else if typed || introduces {
            self.register_type(f.ty(reg));
        }
    }

    #[inline(always)]
    fn register_type(&mut self, ty: Type) {
        if ty == Type::S32 || ty == Type::S64 {
            self.put(if ty == Type::S32 { "(s32)" } else { "(s64)" });
        } else if ty == Type::S1 || (ty.is_pointer() && ty.address_space() == Some(0)) {
            self.put(if ty == Type::S1 { "(s1)" } else { "(p0)" });
        } else if !ty.is_none() {
            self.out.push('(');
            ty.write(self.out);
            self.out.push(')');
        }
    }

    #[inline(always)]
    fn operand(&mut self, operand: &Operand, is_result: bool, typed: bool) {
        let plain_flags = if is_result { RegFlags::DEF } else { RegFlags::empty() };
        match *operand {
            Operand::Block(block) => self.block_name("%bb.", block),
            Operand::Reg(RegOperand { reg, flags, subregister: None, tied: 0 }) if flags == plain_flags => {
                match &self.f.body.regs[reg.index()] {
                    data if data.class.is_none() => self.plain_register(reg, data, is_result, typed),
                    _ => self.any_operand(operand, is_result, typed),
                }
            }
            _ => self.any_operand(operand, is_result, typed),
        }
    }

    #[inline(never)]
    fn any_operand(&mut self, &operand: &Operand, is_result: bool, typed: bool) {
        let f = self.f;
        match operand {
            Operand::Reg(operand) => self.register(operand, is_result, typed),
            Operand::Phys(name, flags) => {
                self.reg_flags(flags, is_result);
                self.out.push('$');
                self.put(f.text(name));
            }
            Operand::Imm(value) => self.numbered("", value),
            Operand::Int(1, value) => self.put(if value == 0 { "i1 false" } else { "i1 true" }),
            Operand::Int(bits, value) => {
                self.out.push('i');
                super::push_small_number(self.out, bits.into());
                self.out.push(' ');
                if value < 0 {
                    self.out.push('-');
                }
                super::push_small_number(self.out, value.unsigned_abs());
            }
            Operand::WideInt(_) | Operand::Float(..) => match (operand, f.operand_value(operand)) {
                (Operand::Float(format, _), Some(pattern)) => match self.floats.get(&operand) {
                    Some(earlier) => self.out.extend_from_within(earlier.clone()),
                    None => {
                        let start = self.out.len();
                        number::write_float(self.out, format, &pattern);
                        self.floats.insert(operand, start..self.out.len());
                    }
                },
                (_, value) => self.out.extend(value.map(|value| format!("i{} {value}", value.bits()))),
            },
            Operand::IntPredicate(predicate) => self.out.extend(["intpred(", predicate.name(), ")"]),
            Operand::FloatPredicate(predicate) => self.out.extend(["floatpred(", predicate.name(), ")"]),
            Operand::Block(block) => self.block_name("%bb.", block),
            Operand::Stack(id) => {
                self.numbered("%stack.", id);
                let objects = f.stack_objects();
                if let Some(name) = objects.binary_search_by_key(&id, |o| o.id).ok().and_then(|at| objects[at].name) {
                    self.out.extend([".", f.text(name)]);
                }
            }
            Operand::Pooled(id) => self.numbered("%const.", id),
            Operand::JumpTable(id) => self.numbered("%jump-table.", id),
            Operand::Symbol(symbol) => self.symbol(symbol),
            Operand::Mask(mask) => {
                for (index, &lane) in f.mask(mask).iter().enumerate() {
                    self.put(if index == 0 { "shufflemask(" } else { ", " });
                    if lane < 0 { self.put("undef") } else { self.numbered("", lane) }
                }
                self.put(")");
            }
            Operand::FixedStack(id) => self.numbered("%fixed-stack.", id),
            Operand::Text(text) => self.put(f.text(text)),
        }
    }

    fn symbol(&mut self, symbol: SymbolOperand) {
        if let Some(flags) = symbol.target_flags {
            self.out.extend(["target-flags(", self.f.text(flags), ") "]);
        }
        let (open, close) = match symbol.kind() {
            SymbolKind::Global => ("@", ""),
            SymbolKind::External => ("&", ""),
            SymbolKind::Intrinsic => ("intrinsic(@", ")"),
        };
        self.put(open);
        write_name(self.out, self.f.text(symbol.name));
        self.put(close);
        write_offset(self.out, symbol.offset().into());
    }
}
