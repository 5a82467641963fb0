//! Intrinsics: those that have a generic opcode, those that mean nothing here, and the target's own.

use gisel_mir::llvm_ir::Read;
use gisel_mir::op::*;
use gisel_mir::{
    Flags, MemFlags, MemOperand, Opcode, Operand, OperandKind, Operation, Reg, SymbolKind, SymbolOperand, Type,
};
use smallvec::smallvec;

use crate::address::known;
use crate::body::Body;
use crate::call::Call;
use crate::values::{Leaves, Value, leaves};

/// Those whose arguments are the operands of an opcode, in order. Arguments beyond those only allow more poison.
#[rustfmt::skip]
const OPCODES: &[(&str, Opcode)] = &[
    ("abs", G_ABS), ("smax", G_SMAX), ("smin", G_SMIN), ("umax", G_UMAX), ("umin", G_UMIN), ("scmp", G_SCMP), ("ucmp", G_UCMP),
    ("bswap", G_BSWAP), ("bitreverse", G_BITREVERSE), ("ctpop", G_CTPOP), ("fshl", G_FSHL), ("fshr", G_FSHR),
    ("sadd.with.overflow", G_SADDO), ("uadd.with.overflow", G_UADDO), ("ssub.with.overflow", G_SSUBO),
    ("usub.with.overflow", G_USUBO), ("smul.with.overflow", G_SMULO), ("umul.with.overflow", G_UMULO),
    ("sadd.sat", G_SADDSAT), ("uadd.sat", G_UADDSAT), ("ssub.sat", G_SSUBSAT), ("usub.sat", G_USUBSAT),
    ("sshl.sat", G_SSHLSAT), ("ushl.sat", G_USHLSAT),
    ("smul.fix", G_SMULFIX), ("umul.fix", G_UMULFIX), ("smul.fix.sat", G_SMULFIXSAT), ("umul.fix.sat", G_UMULFIXSAT),
    ("sdiv.fix", G_SDIVFIX), ("udiv.fix", G_UDIVFIX), ("sdiv.fix.sat", G_SDIVFIXSAT), ("udiv.fix.sat", G_UDIVFIXSAT),

    ("fabs", G_FABS), ("copysign", G_FCOPYSIGN), ("sqrt", G_FSQRT), ("fma", G_FMA), ("canonicalize", G_FCANONICALIZE),
    ("minnum", G_FMINNUM), ("maxnum", G_FMAXNUM), ("minimum", G_FMINIMUM), ("maximum", G_FMAXIMUM),
    ("minimumnum", G_FMINIMUMNUM), ("maximumnum", G_FMAXIMUMNUM),
    ("floor", G_FFLOOR), ("ceil", G_FCEIL), ("trunc", G_INTRINSIC_TRUNC), ("rint", G_FRINT), ("nearbyint", G_FNEARBYINT),
    ("round", G_INTRINSIC_ROUND), ("roundeven", G_INTRINSIC_ROUNDEVEN),
    ("lround", G_LROUND), ("llround", G_LLROUND), ("lrint", G_INTRINSIC_LRINT), ("llrint", G_INTRINSIC_LLRINT),
    ("fptosi.sat", G_FPTOSI_SAT), ("fptoui.sat", G_FPTOUI_SAT), ("is.fpclass", G_IS_FPCLASS),
    ("pow", G_FPOW), ("powi", G_FPOWI), ("exp", G_FEXP), ("exp2", G_FEXP2), ("exp10", G_FEXP10),
    ("log", G_FLOG), ("log2", G_FLOG2), ("log10", G_FLOG10), ("ldexp", G_FLDEXP), ("frexp", G_FFREXP), ("modf", G_FMODF),
    ("sin", G_FSIN), ("cos", G_FCOS), ("tan", G_FTAN), ("sincos", G_FSINCOS), ("asin", G_FASIN), ("acos", G_FACOS),
    ("atan", G_FATAN), ("atan2", G_FATAN2), ("sinh", G_FSINH), ("cosh", G_FCOSH), ("tanh", G_FTANH),
    ("arithmetic.fence", G_CONSTANT_FOLD_BARRIER),

    ("experimental.constrained.fadd", G_STRICT_FADD), ("experimental.constrained.fsub", G_STRICT_FSUB),
    ("experimental.constrained.fmul", G_STRICT_FMUL), ("experimental.constrained.fdiv", G_STRICT_FDIV),
    ("experimental.constrained.frem", G_STRICT_FREM), ("experimental.constrained.fma", G_STRICT_FMA),
    ("experimental.constrained.fmuladd", G_STRICT_FMA), ("experimental.constrained.sqrt", G_STRICT_FSQRT),
    ("experimental.constrained.ldexp", G_STRICT_FLDEXP),
    ("get.rounding", G_GET_ROUNDING), ("set.rounding", G_SET_ROUNDING), ("get.fpenv", G_GET_FPENV),
    ("set.fpenv", G_SET_FPENV), ("reset.fpenv", G_RESET_FPENV), ("get.fpmode", G_GET_FPMODE),
    ("set.fpmode", G_SET_FPMODE), ("reset.fpmode", G_RESET_FPMODE),

    ("vector.reduce.add", G_VECREDUCE_ADD), ("vector.reduce.mul", G_VECREDUCE_MUL), ("vector.reduce.and", G_VECREDUCE_AND),
    ("vector.reduce.or", G_VECREDUCE_OR), ("vector.reduce.xor", G_VECREDUCE_XOR),
    ("vector.reduce.smax", G_VECREDUCE_SMAX), ("vector.reduce.smin", G_VECREDUCE_SMIN),
    ("vector.reduce.umax", G_VECREDUCE_UMAX), ("vector.reduce.umin", G_VECREDUCE_UMIN),
    ("vector.reduce.fmax", G_VECREDUCE_FMAX), ("vector.reduce.fmin", G_VECREDUCE_FMIN),
    ("vector.reduce.fmaximum", G_VECREDUCE_FMAXIMUM), ("vector.reduce.fminimum", G_VECREDUCE_FMINIMUM),
    ("vector.reduce.fadd", G_VECREDUCE_SEQ_FADD), ("vector.reduce.fmul", G_VECREDUCE_SEQ_FMUL),
    ("experimental.vector.compress", G_VECTOR_COMPRESS),

    ("ptrmask", G_PTRMASK), ("stacksave", G_STACKSAVE), ("stackrestore", G_STACKRESTORE), ("prefetch", G_PREFETCH),
    ("va_start", G_VASTART), ("trap", G_TRAP), ("debugtrap", G_DEBUGTRAP), ("ubsantrap", G_UBSANTRAP),
    ("readcyclecounter", G_READCYCLECOUNTER), ("readsteadycounter", G_READSTEADYCOUNTER),
    ("read_register", G_READ_REGISTER), ("read_volatile_register", G_READ_REGISTER), ("write_register", G_WRITE_REGISTER),
];

/// Hints to optimizers, which have no effect and no value that code reads.
#[rustfmt::skip]
const HINTS: &[&str] = &[
    "lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "assume", "sideeffect", "donothing", "va_end",
    "var.annotation", "experimental.noalias.scope.decl", "fake.use", "pseudoprobe", "dbg.label",
];

/// Those that give their first argument.
#[rustfmt::skip]
const IDENTITIES: &[&str] = &[
    "expect", "expect.with.probability", "annotation", "ptr.annotation", "launder.invariant.group",
    "strip.invariant.group", "ssa.copy",
];

/// Those of no target that stay calls, for the rules to lower or keep. Each comes with its arguments that are immediates.
#[rustfmt::skip]
const KEPT: &[(&str, Opcode, &[usize])] = &[
    ("threadlocal.address", G_INTRINSIC, &[]), ("thread.pointer", G_INTRINSIC, &[]),
    ("returnaddress", G_INTRINSIC, &[0]), ("frameaddress", G_INTRINSIC, &[0]),
    ("va_copy", G_INTRINSIC_W_SIDE_EFFECTS, &[]), ("stackguard", G_INTRINSIC_W_SIDE_EFFECTS, &[]),
    ("memset.inline", G_INTRINSIC_W_SIDE_EFFECTS, &[3]),
    ("clmul", G_INTRINSIC, &[]), ("get.active.lane.mask", G_INTRINSIC, &[]), ("get.vector.length", G_INTRINSIC, &[1, 2]),
    ("vector.partial.reduce.add", G_INTRINSIC, &[]), ("vector.reverse", G_INTRINSIC, &[]), ("vector.splice", G_INTRINSIC, &[2]),
    ("vector.splice.left", G_INTRINSIC, &[2]), ("vector.splice.right", G_INTRINSIC, &[2]),
    ("vp.abs", G_INTRINSIC, &[1]), ("vp.ctlz", G_INTRINSIC, &[1]), ("vp.cttz", G_INTRINSIC, &[1]), ("vp.is.fpclass", G_INTRINSIC, &[1]),
    ("vp.load", G_INTRINSIC_W_SIDE_EFFECTS, &[]), ("vp.store", G_INTRINSIC_W_SIDE_EFFECTS, &[]),
    ("vp.gather", G_INTRINSIC_W_SIDE_EFFECTS, &[]), ("vp.scatter", G_INTRINSIC_W_SIDE_EFFECTS, &[]),
    ("vp.strided.load", G_INTRINSIC_W_SIDE_EFFECTS, &[]), ("vp.strided.store", G_INTRINSIC_W_SIDE_EFFECTS, &[]),
    ("vp.select", G_INTRINSIC, &[]), ("vp.merge", G_INTRINSIC, &[]), ("vp.splat", G_INTRINSIC, &[]),
    ("vp.reverse", G_INTRINSIC, &[]), ("vp.splice", G_INTRINSIC, &[2]), ("vp.cttz.elts", G_INTRINSIC, &[1]),
    ("cttz.elts", G_INTRINSIC, &[1]),
    ("constrained.fcmp", G_INTRINSIC_W_SIDE_EFFECTS, &[]), ("constrained.fcmps", G_INTRINSIC_W_SIDE_EFFECTS, &[]),
    ("stackmap", G_INTRINSIC_W_SIDE_EFFECTS, &[0, 1]), ("patchpoint", G_INTRINSIC_W_SIDE_EFFECTS, &[0, 1, 3]),
    ("patchpoint.void", G_INTRINSIC_W_SIDE_EFFECTS, &[0, 1, 3]),
];

/// Those that are shuffles if their vectors are fixed.
#[rustfmt::skip]
const SHUFFLES: &[&str] = &[
    "vector.reverse", "vector.interleave2", "vector.deinterleave2", "vector.splice", "vector.splice.left", "vector.splice.right",
];

/// A name, and the same with each of the types that an overloaded intrinsic has at its end taken off.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    let is_type = |suffix: &str| {
        let rest = ["nxv", "bf", "i", "f", "p", "v", "a"].iter().find_map(|letters| suffix.strip_prefix(letters));
        rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit())) || suffix.starts_with("sl_")
    };
    std::iter::successors(Some(name), move |name| {
        name.rsplit_once('.').filter(|parts| is_type(parts.1)).map(|parts| parts.0)
    })
}

impl<'m> Body<'_, 'm> {
    pub(crate) fn intrinsic(&mut self, full_name: &str, call: &Call<'m>) -> Read<Leaves> {
        let whole_stem = stems(full_name).last().unwrap_or(full_name);
        let name = whole_stem.trim_start_matches("llvm.");
        if HINTS.contains(&name) {
            return Ok(leaves(&call.result.ty, self.instruction)?
                .iter()
                .map(|leaf| self.b.undefined(leaf.0))
                .collect());
        }
        self.refuse_bundle(call)?;
        if let Some(&(_, opcode)) = OPCODES.iter().find(|row| row.0 == name) {
            return self.by_opcode(opcode, call);
        }
        let only = |reg: Reg| smallvec![reg];
        match name {
            _ if IDENTITIES.contains(&name) => self.argument(call, 0).map(|value| only(value.reg)),
            "memcpy" => self.block_operation(G_MEMCPY, call),
            "memmove" => self.block_operation(G_MEMMOVE, call),
            "memcpy.inline" => self.block_operation(G_MEMCPY_INLINE, call),
            "memset" => self.block_operation(G_MEMSET, call),
            "ctlz" => self.by_opcode(if self.immediate(call, 1)? == 0 { G_CTLZ } else { G_CTLZ_ZERO_UNDEF }, call),
            "cttz" => self.by_opcode(if self.immediate(call, 1)? == 0 { G_CTTZ } else { G_CTTZ_ZERO_UNDEF }, call),
            "fmuladd" => self.multiply_add(call).map(only),
            // What optimizers have not found out by now is unknown.
            "is.constant" => Ok(only(self.b.constant(self.result_type(call)?, 0))),
            "objectsize" => {
                Ok(only(self.b.constant(self.result_type(call)?, i64::from(self.immediate(call, 1)? != 0) - 1)))
            }
            "allow.runtime.check" | "allow.ubsan.check" => Ok(only(self.b.constant(self.result_type(call)?, 1))),
            "vscale" => Ok(only(self.vscale(self.result_type(call)?, 1))),
            "stepvector" => self.step_vector(call).map(only),
            "load.relative" => self.load_relative(call).map(only),
            "dbg.value" | "dbg.declare" | "dbg.assign" => {
                self.debug_value(&name[4..], &call.arguments).map(|()| Leaves::new())
            }
            "vector.extract" | "vector.insert" => self.move_lanes(&name[7..], call),
            _ if SHUFFLES.contains(&name) && !self.argument(call, 0)?.ty.is_scalable() => {
                self.move_lanes(&name[7..], call)
            }
            _ => self.kept(full_name, whole_stem, call),
        }
    }

    fn result_type(&self, call: &Call<'m>) -> Read<Type> {
        call.result.ty.register().ok_or_else(|| self.error("the result must be a scalar or a vector"))
    }

    fn argument(&mut self, call: &Call<'m>, index: usize) -> Read<Value> {
        let argument = call.arguments.get(index).ok_or_else(|| self.error("the intrinsic takes more arguments"))?;
        self.value(&argument.parameter.ty, &argument.input)
    }

    fn immediate(&self, call: &Call<'m>, index: usize) -> Read<i64> {
        let value = call.arguments.get(index).and_then(|argument| known(&argument.input)?.to_i64());
        value.ok_or_else(|| self.instruction.error(format!("argument {index} of the intrinsic must be a number")))
    }

    fn metadata(&self, call: &Call<'m>, index: usize) -> Option<Operand> {
        let text = call.arguments.get(index)?.metadata.filter(|text| !text.is_empty())?;
        Some(Operand::Text(self.b.edit(|f| f.intern(text))))
    }

    fn emit_call(&self, opcode: Opcode, flags: Flags, call: &Call<'m>, sources: Vec<Operand>) -> Read<Leaves> {
        let types: Vec<Type> = leaves(&call.result.ty, self.instruction)?.iter().map(|leaf| leaf.0).collect();
        Ok(self.b.emit(&Operation::new(opcode, &types, sources).with_flags(flags))[..].into())
    }

    fn by_opcode(&mut self, opcode: Opcode, call: &Call<'m>) -> Read<Leaves> {
        let mut sources = Vec::new();
        for index in 0..opcode.source_count().0 {
            sources.push(match opcode.source_kind(index) {
                Some(OperandKind::Typed(type_index)) => {
                    let value = self.argument(call, index)?;
                    self.check_class(opcode, type_index, value.ty)?;
                    value.reg.into()
                }
                Some(OperandKind::Immediate) if opcode == G_UBSANTRAP => {
                    Operand::Imm(self.immediate(call, index)? & 0xff)
                }
                Some(OperandKind::Immediate) => Operand::Imm(self.immediate(call, index)?),
                _ => self.metadata(call, index).ok_or_else(|| self.error("the register's name must be metadata"))?,
            });
        }
        let regs: Vec<Reg> = sources.iter().filter_map(|source| source.reg()).collect();
        let is_one_lane = regs.last().is_some_and(|&last| !self.b.ty(last).is_vector());
        let ignores_exceptions = call.arguments.last().and_then(|last| last.metadata) == Some("!\"fpexcept.ignore\"");
        let flags = if ignores_exceptions { call.flags | Flags::NO_FP_EXCEPT } else { call.flags };
        match (opcode, &regs[..]) {
            (G_TRAP | G_DEBUGTRAP | G_UBSANTRAP, _) if call.attribute("trap-func-name").is_some() => {
                Err(self.instruction.unsupported("`trap-func-name` is not supported"))
            }
            (G_VECREDUCE_SEQ_FADD | G_VECREDUCE_SEQ_FMUL, &[start, vector])
                if is_one_lane || flags.contains(Flags::REASSOC) =>
            {
                let (step, unordered) = if opcode == G_VECREDUCE_SEQ_FADD {
                    (G_FADD, G_VECREDUCE_FADD)
                } else {
                    (G_FMUL, G_VECREDUCE_FMUL)
                };
                let ty = self.result_type(call)?;
                let reduced = if is_one_lane { vector } else { self.emit(unordered, flags, ty, &[vector]) };
                Ok(smallvec![self.emit(step, flags, ty, &[start, reduced])])
            }
            (_, &[lane]) if is_one_lane && opcode.reduced_by().is_some() => Ok(smallvec![lane]),
            (G_VECTOR_COMPRESS, &[lane, enabled, other]) if is_one_lane => {
                self.emit_call(G_SELECT, flags, call, [enabled, lane, other].map(Operand::from).into())
            }
            (G_FSHL | G_FSHR, &[high, low, amount]) if high == low => self.emit_call(
                if opcode == G_FSHL { G_ROTL } else { G_ROTR },
                flags,
                call,
                vec![high.into(), amount.into()],
            ),
            _ => self.emit_call(opcode, flags, call, sources),
        }
    }

    /// The two operations may be fused, and need not be.
    fn multiply_add(&mut self, call: &Call<'m>) -> Read<Reg> {
        let [x, y, z] = [self.argument(call, 0)?, self.argument(call, 1)?, self.argument(call, 2)?];
        self.check_class(G_FMUL, 0, x.ty)?;
        let flags = call.flags | Flags::CONTRACT;
        let product = self.emit(G_FMUL, flags, x.ty, &[x.reg, y.reg]);
        Ok(self.emit(G_FADD, flags, x.ty, &[product, z.reg]))
    }

    /// The arguments are the destination, the source or the byte, the length, and whether it is volatile.
    fn block_operation(&mut self, opcode: Opcode, call: &Call<'m>) -> Read<Leaves> {
        let [to, from, length] = [self.argument(call, 0)?, self.argument(call, 1)?, self.argument(call, 2)?];
        self.require(to.ty.is_pointer() && length.ty.is_scalar(), "it takes a pointer and a length")?;
        self.check_class(opcode, 2, length.ty)?;
        let volatile = if self.immediate(call, 3)? == 0 { MemFlags::empty() } else { MemFlags::VOLATILE };
        let access = |index: usize, address: Value, kind: MemFlags| {
            let align = call.arguments[index].parameter.attributes.align.unwrap_or(1);
            MemOperand::load(Type::S8, align)
                .with_flags(kind | volatile)
                .with_address_space(address.ty.address_space().unwrap_or(0))
        };
        let accesses = [access(0, to, MemFlags::STORE), access(1, from, MemFlags::LOAD)];
        let length = self.b.zext(self.b.offset_type(to.reg), length.reg);
        let is_tail = (opcode != G_MEMCPY_INLINE).then_some(Operand::Imm(call.is_tail.into()));
        let sources = [to.reg, from.reg, length].map(Operand::from).into_iter().chain(is_tail);
        self.b.emit(
            &Operation::new(opcode, &[], sources).with_memory(&accesses[..if opcode == G_MEMSET { 1 } else { 2 }]),
        );
        Ok(Leaves::new())
    }

    fn step_vector(&self, call: &Call<'m>) -> Read<Reg> {
        let ty = self.result_type(call)?;
        self.check_class(G_STEP_VECTOR, 0, ty)?;
        Ok(match ty.is_scalable() {
            true => self.b.raw(G_STEP_VECTOR, ty, &[Operand::Int(ty.element_bits(), 1)]),
            false => {
                self.b.build_vector(&Vec::from_iter((0..ty.lanes()).map(|lane| self.b.constant(ty.element(), lane))))
            }
        })
    }

    /// `table + sext(the i32 at table + offset)`
    fn load_relative(&mut self, call: &Call<'m>) -> Read<Reg> {
        let [table, offset] = [self.argument(call, 0)?, self.argument(call, 1)?];
        self.require(table.ty.is_pointer() && offset.ty.is_scalar(), "it takes a pointer and an offset")?;
        let b = &self.b;
        let plus = |offset: Reg| b.ptr_add(table.reg, b.sext(b.offset_type(table.reg), offset));
        Ok(plus(b.load(Type::S32, plus(offset.reg), 4)))
    }

    /// The intrinsics that are shuffles of fixed vectors, and the parts of scalable ones.
    fn move_lanes(&mut self, name: &str, call: &Call<'m>) -> Read<Leaves> {
        let x = self.argument(call, 0)?;
        let count = i64::from(x.ty.lanes());
        let (y, masks): (Value, Vec<Vec<i64>>) = match name {
            "extract" if x.ty.is_scalable() && !self.result_type(call)?.is_vector() => {
                let index = Value { reg: self.b.constant(Type::S64, self.immediate(call, 1)?), ty: Type::S64 };
                return Ok(smallvec![self.extract_element(x, index)?]);
            }
            "extract" if x.ty.is_scalable() => {
                return self.emit_call(
                    G_EXTRACT_SUBVECTOR,
                    call.flags,
                    call,
                    vec![x.reg.into(), self.immediate(call, 1)?.into()],
                );
            }
            "insert" => return self.insert_subvector(x, call),
            "extract" => {
                let first = self.immediate(call, 1)?.clamp(-1, count);
                (x, vec![(first..first + i64::from(self.result_type(call)?.lanes())).collect()])
            }
            "reverse" => (x, vec![(0..count).rev().collect()]),
            "interleave2" => {
                (self.argument(call, 1)?, vec![(0..count).flat_map(|lane| [lane, count + lane]).collect()])
            }
            "deinterleave2" => (x, [0, 1].map(|first| (first..count).step_by(2).collect()).into()),
            "splice" | "splice.left" | "splice.right" => {
                let offset = self.immediate(call, 2)?.clamp(-2 * count, 2 * count);
                let first = if name == "splice.right" || offset < 0 { count - offset.abs() } else { offset };
                (self.argument(call, 1)?, vec![(first..first + count).collect()])
            }
            _ => return Err(self.refusal(&format!("llvm.vector.{name}"))),
        };
        let fits = x.ty == y.ty && masks.iter().flatten().all(|lane| (0..2 * count).contains(lane));
        self.require(fits, "the arguments do not fit the intrinsic")?;
        masks.iter().map(|mask| self.shuffled(x, y, &Vec::from_iter(mask.iter().map(|&lane| lane as i32)))).collect()
    }

    fn insert_subvector(&mut self, whole: Value, call: &Call<'m>) -> Read<Leaves> {
        let (part, first) = (self.argument(call, 1)?, self.immediate(call, 2)?);
        match part.ty {
            _ if part.ty == whole.ty => Ok(smallvec![part.reg]),
            _ if part.ty.is_vector() => self.emit_call(
                G_INSERT_SUBVECTOR,
                call.flags,
                call,
                vec![whole.reg.into(), part.reg.into(), first.into()],
            ),
            _ => Ok(smallvec![self.insert_element(
                whole,
                part,
                Value { reg: self.b.constant(Type::S32, first), ty: Type::S32 }
            )?]),
        }
    }

    fn refusal(&self, name: &str) -> gisel_mir::IrError {
        let is_for_collector = name.starts_with("llvm.gc") || name.starts_with("llvm.experimental.gc.");
        self.instruction.unsupported(match is_for_collector {
            true => format!("`{name}` is for garbage collection, which is not supported"),
            false => format!("the intrinsic `{name}` is not supported, and the target does not declare it"),
        })
    }

    /// A call that stays one.
    fn kept(&mut self, full_name: &str, stem: &str, call: &Call<'m>) -> Read<Leaves> {
        let declared = stems(full_name).find_map(|stem| self.translator.target.instructions().intrinsic(stem));
        let short_name = stem.trim_start_matches("llvm.").trim_start_matches("experimental.");
        let is_pure = short_name.strip_prefix("vp.").and_then(Opcode::of_predicated_intrinsic).is_some()
            || ["vector.interleave", "vector.deinterleave"].iter().any(|start| short_name.starts_with(start));
        let (name, opcode, immediates): (&str, Opcode, Vec<usize>) =
            match (declared, KEPT.iter().find(|row| row.0 == short_name)) {
                (Some(own), _) => {
                    (own.name(), own.opcode(), own.immediates().iter().map(|immediate| immediate.index()).collect())
                }
                (_, Some(&(_, opcode, immediates))) => (stem, opcode, immediates.to_vec()),
                _ if short_name.strip_prefix("constrained.").and_then(Opcode::of_constrained_intrinsic).is_some() => {
                    (stem, G_INTRINSIC_W_SIDE_EFFECTS, Vec::new())
                }
                _ if is_pure => (stem, G_INTRINSIC, Vec::new()),
                // An older spelling has the alignment as one more argument.
                _ if stem.starts_with("llvm.masked.") => {
                    let aligned_at = if call.result.ty.register().is_some() { 1 } else { 2 };
                    (
                        stem,
                        G_INTRINSIC_W_SIDE_EFFECTS,
                        Vec::from_iter((call.arguments.len() == 4).then_some(aligned_at)),
                    )
                }
                _ => return Err(self.refusal(stem)),
            };
        let mut sources =
            vec![Operand::Symbol(SymbolOperand::new(SymbolKind::Intrinsic, self.b.edit(|f| f.intern(name))))];
        for (index, argument) in call.arguments.iter().enumerate() {
            match self.metadata(call, index) {
                Some(node) => sources.push(node),
                None if immediates.contains(&index)
                    && !argument.parameter.ty.register().is_some_and(crate::compute::is_float) =>
                {
                    sources.push(self.immediate(call, index)?.into());
                }
                None if immediates.contains(&index) => {
                    let constant = self.argument(call, index)?.reg;
                    sources.extend(self.b.read(|f| f.def(constant).and_then(|def| f.sources(def).first().copied())));
                }
                None => sources
                    .extend(self.materialize(&argument.parameter.ty, &argument.input)?.into_iter().map(Operand::from)),
            }
        }
        if let Some(Err(bad)) = declared.map(|own| own.check(&sources[1..])) {
            return Err(self.instruction.unsupported(bad.to_string()));
        }
        self.emit_call(opcode, call.flags, call, sources)
    }
}
