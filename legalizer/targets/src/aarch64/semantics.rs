//! What the pseudos, the machine instructions and the intrinsics that the hooks touch compute, in generic instructions.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, Builder, Extension, MemFlags, MemOperand, Operation, Reg, Regs, Type};

use super::addresses::whole_address;
use super::neon::{GENERIC, SHIFTS, stem};

const IN_PAGE: i64 = 0xfff;

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let sources: Regs = op.all_regs().collect();
        if let Some(results) = with_effects(b, name, op, &sources) {
            return Some(results);
        }
        let &[ty] = op.results() else { return None };
        let value = match (name, &sources[..]) {
            _ if ty.is_none() || sources.iter().any(|&x| b.ty(x).is_none()) => return None,
            ("ADRP", []) if ty.is_pointer() => {
                b.bitcast(ty, b.and(whole_address(b, ty, *op.sources().first()?)?, !IN_PAGE))
            }
            ("G_ADD_LOW", &[page]) => b.ptr_add(page, b.and(whole_address(b, ty, *op.sources().get(1)?)?, IN_PAGE)),
            ("REG_SEQUENCE", &[low, high]) if is_pair(b, op) => b.merge(&[low, high]),
            ("llvm.get.dynamic.area.offset", []) => b.constant(ty, 0),
            ("G_SADDLV" | "G_UADDLV", &[x]) if ty.is_fixed_vector() => {
                let sum = long_sum(b, name == "G_SADDLV", Type::scalar(2 * b.bits(x)), x);
                b.insert_lane(b.constant(ty, 0), b.zext(ty.element(), sum), 0)
            }
            ("G_PMULL" | "llvm.aarch64.neon.pmull64", &[x, y]) if b.ty(x).is_scalar() && ty.bits() == 2 * b.bits(x) => {
                b.bitcast(ty, on_lanes(b, "pmull", Type::scalar(ty.bits()), &[x, y])?)
            }
            _ if SHIFTS.iter().any(|entry| entry.1 == name) => shift(b, name, op)?,
            _ if SHIFTS.iter().any(|entry| Some(entry.0) == stem(name)) => {
                let &(_, name, truncation) = SHIFTS.iter().find(|entry| Some(entry.0) == stem(name))?;
                let shifted = shift(b, name, op)?;
                truncation.map_or(shifted, |opcode| b.apply(opcode, ty, &[shifted]))
            }
            _ => on_lanes(b, stem(name).or_else(|| name.strip_prefix("G_"))?, ty, &sources)?,
        };
        Some(Regs::from_slice(&[value]))
    }
}

/// Whether a `REG_SEQUENCE` makes an even and an odd integer register into a pair, in that order.
fn is_pair(b: &Builder<'_>, op: &Operation) -> bool {
    matches!(op.sources()[1], gisel_legalizer::mir::Operand::Text(index) if b.read(|f| f.text(index) == "%subreg.sube64"))
}

/// Those that touch memory or the stack pointer. Of `ldp` and `stp`, only the atomic uses are known.
fn with_effects(b: &Builder<'_>, name: &str, op: &Operation, sources: &[Reg]) -> Option<Regs> {
    let pair = op.memory().first().copied().filter(|memory| memory.is_atomic() && memory.ty() == Type::S128);
    let has_offset = op.sources().last().and_then(|last| last.imm()).is_some_and(|offset| offset != 0);
    let exchange = |operands: [Reg; 3]| {
        Some(b.emit(&Operation::new(G_ATOMIC_CMPXCHG, &[Type::S128], operands).with_memory(&[pair?])))
    };
    match (name, sources) {
        (
            "G_AARCH64_PREFETCH" | "G_AARCH64_RANGE_PREFETCH" | "llvm.aarch64.prefetch" | "llvm.aarch64.range.prefetch",
            _,
        ) => {}
        ("BL", []) => {
            let callee = op.sources().first()?.symbol()?;
            outlined(b, &b.read(|f| f.text(callee.name()).strip_prefix("__aarch64_").map(str::to_owned))?)?;
        }
        ("PROBED_STACKALLOC_DYN", &[address]) => b.copy_to("sp", address),
        ("STPXi" | "STILPX", &[low, high, address]) if !has_offset => {
            let memory = pair?;
            b.store_with(b.merge(&[low, high]), address, memory);
        }
        ("LDPXi" | "LDIAPPX", &[address]) if !has_offset => {
            return Some(b.unmerge(b.load_with(Extension::Any, Type::S128, address, pair?), Type::S64));
        }
        ("CASPX" | "CASPAX" | "CASPLX" | "CASPALX", &[expected, new, address]) => {
            return exchange([address, expected, new]);
        }
        (_, [address, halves @ ..]) if name.starts_with("CMP_SWAP_128") && halves.len() == 4 => {
            let old = exchange([*address, b.merge(&halves[..2]), b.merge(&halves[2..])])?[0];
            return Some(b.unmerge(old, Type::S64).into_iter().chain([b.undefined(Type::S32)]).collect());
        }
        _ => return None,
    }
    Some(Regs::new())
}

/// An outlined atomic, such as `ldadd4_acq`. It finds its values and then the address in the first registers.
fn outlined(b: &Builder<'_>, name: &str) -> Option<()> {
    let (verb, size) = name.split('_').next()?.split_at(name.find(|c: char| c.is_ascii_digit())?.min(name.find('_')?));
    let size: u32 = size.parse().ok().filter(|size| [1, 2, 4, 8, 16].contains(size))?;
    let (opcode, count) = match verb {
        "cas" => (G_ATOMIC_CMPXCHG, 2),
        "swp" => (G_ATOMICRMW_XCHG, 1),
        "ldadd" => (G_ATOMICRMW_ADD, 1),
        "ldclr" => (G_ATOMICRMW_AND, 1),
        "ldset" => (G_ATOMICRMW_OR, 1),
        "ldeor" => (G_ATOMICRMW_XOR, 1),
        _ => return None,
    };
    let (ty, words) = (Type::scalar(8 * size), size.div_ceil(8));
    let (part, prefix) = if size < 8 { (Type::S32, 'w') } else { (Type::S64, 'x') };
    let value = |at: u32| {
        let parts: Regs = (0..words).map(|word| b.copy_from(part, &format!("{prefix}{}", at * words + word))).collect();
        if verb == "ldclr" { b.not(b.merge_parts(ty, &parts)) } else { b.merge_parts(ty, &parts) }
    };
    let address = b.copy_from(b.read(|f| f.layout().pointer(0)), &format!("x{}", count * words));
    let memory = MemOperand::load(ty, size.into())
        .with_flags(MemFlags::LOAD | MemFlags::STORE)
        .with_orderings(AtomicOrdering::SeqCst, AtomicOrdering::NotAtomic);
    let operands: Regs = [address].into_iter().chain((0..count).map(value)).collect();
    let old =
        b.split(b.emit(&Operation::new(opcode, &[ty], operands).with_memory(&[memory]))[0], part, Extension::Zero);
    old.iter().enumerate().for_each(|(word, &x)| b.copy_to(&format!("{prefix}{word}"), x));
    Some(())
}

/// The pseudo of this name, on the sources of `op`. It computes at twice the width, where nothing overflows.
fn shift(b: &Builder<'_>, name: &str, op: &Operation) -> Option<Reg> {
    let (first, last) = (op.all_regs().next()?, *op.sources().last()?);
    let (x, ty) = (if matches!(name, "G_SLI" | "G_SRI") { op.all_regs().nth(1)? } else { first }, b.ty(first));
    let wide = b.resize(
        Extension::of(matches!(name, "G_VASHR" | "G_SRSHR_I" | "G_SQSHLU_I")),
        Type::scalar(2 * ty.element_bits()),
        x,
    );
    let amount =
        last.reg().map(|amount| b.zext(b.ty(wide), amount)).or(last.imm().map(|n| b.constant(b.ty(wide), n)))?;
    let inserted = |opcode| {
        let ones = b.zext(b.ty(wide), b.constant(ty, -1));
        let [field, moved] = [ones, wide].map(|value| b.trunc(ty, b.binary(opcode, value, amount)));
        b.or(b.and(first, b.not(field)), moved)
    };
    Some(match name {
        "G_SLI" => inserted(G_SHL),
        "G_SRI" => inserted(G_LSHR),
        "G_SQSHLU_I" => b.apply(G_TRUNC_SSAT_U, ty, &[b.shl(wide, amount)]),
        "G_VASHR" | "G_VLSHR" => b.trunc(ty, b.lshr(wide, amount)),
        _ => b.trunc(ty, b.lshr(b.add(wide, b.lshr(b.shl(b.constant(b.ty(wide), 1), amount), 1)), amount)),
    })
}

fn long_sum(b: &Builder<'_>, is_signed: bool, ty: Type, x: Reg) -> Reg {
    b.apply(G_VECREDUCE_ADD, ty, &[b.resize(Extension::of(is_signed), ty, x)])
}

/// Each lane of type `ty` is the sum of a run of neighbouring lanes of `x`.
fn sums_of_runs(b: &Builder<'_>, ty: Type, x: Reg) -> Option<Reg> {
    let (lanes, run) = (b.lanes(x), (b.ty(x).lanes() / ty.lanes()).max(1) as usize);
    let sums = lanes.chunks(run).map(|run| run.iter().copied().reduce(|sum, lane| b.add(sum, lane)));
    Some(b.build_vector(&sums.collect::<Option<Regs>>()?))
}

/// A NEON operation, by the mnemonic that its intrinsic and its pseudo share.
fn on_lanes(b: &Builder<'_>, mnemonic: &str, ty: Type, sources: &[Reg]) -> Option<Reg> {
    let mnemonic = &*mnemonic.to_lowercase();
    let is_signed = mnemonic.starts_with('s');
    let wide = |x: Reg| b.resize(Extension::of(is_signed), ty, x);
    let across = |opcode, x: Reg| wide(b.apply(opcode, b.ty(x).element(), &[x]));
    Some(match (mnemonic, sources) {
        ("smull" | "umull", &[x, y]) => b.mul(wide(x), wide(y)),
        ("pmull", &[x, y]) if b.ty(x).lanes() == ty.lanes() => (0..b.bits(y))
            .fold(b.constant(ty, 0), |product, bit| {
                b.xor(product, b.mul(b.shl(wide(x), bit), b.and(b.lshr(wide(y), bit), 1)))
            }),
        ("saddlp" | "uaddlp", &[x]) => sums_of_runs(b, ty, wide(x))?,
        ("sdot" | "udot", &[sum, x, y]) => b.add(sum, sums_of_runs(b, ty, b.mul(wide(x), wide(y)))?),
        ("usdot", &[sum, x, y]) => b.add(sum, sums_of_runs(b, ty, b.mul(b.zext(ty, x), b.sext(ty, y)))?),
        ("saddlv" | "uaddlv", &[x]) => long_sum(b, is_signed, ty, x),
        ("saddv" | "uaddv", &[x]) => across(G_VECREDUCE_ADD, x),
        ("smaxv", &[x]) => across(G_VECREDUCE_SMAX, x),
        ("sminv", &[x]) => across(G_VECREDUCE_SMIN, x),
        ("umaxv", &[x]) => across(G_VECREDUCE_UMAX, x),
        ("uminv", &[x]) => across(G_VECREDUCE_UMIN, x),
        _ => b.apply(GENERIC.iter().find(|entry| entry.0 == mnemonic)?.1, ty, sources),
    })
}
