//! In legal code, moving an extension to where it costs nothing: into a load, or through phis to their inputs.
//!
//! The narrow value becomes the truncation of an extended one. Known bits then show that its own extensions are redundant.

use gisel_mir::{Builder, Function, Inst, RegFlags};
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use crate::prelude::*;

/// The low `bits` of a value, extended to a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Extended {
    how: Extension,
    bits: u32,
    ty: Type,
}

/// The extension that an instruction makes of `value`. A constant may also be the mask of one, which does not count.
fn extension_by(function: &Function, inst: Inst, value: Reg) -> Option<Extended> {
    function.source_reg(inst, 0).filter(|&operand| operand == value)?;
    let (how, bits) = match function.opcode(inst) {
        G_SEXT => (Extension::Sign, function.ty(value).bits()),
        G_ZEXT => (Extension::Zero, function.ty(value).bits()),
        G_SEXT_INREG => (Extension::Sign, function.sources(inst)[1].imm()?.try_into().ok()?),
        G_AND => {
            let mask = function.constant_i64(function.source_reg(inst, 1)?)?;
            (mask > 0 && mask.count_ones() == mask.trailing_ones()).then(|| (Extension::Zero, mask.trailing_ones()))?
        }
        _ => return None,
    };
    let ty = function.ty(function.results(inst).next()?).plain();
    (ty.is_scalar() && bits < ty.bits()).then_some(Extended { how, bits, ty })
}

/// The extensions that are made of a value, directly or by way of a `G_ANYEXT`.
fn extensions_of(function: &Function, value: Reg) -> Vec<Extended> {
    let mut found = Vec::new();
    for user in function.users(value) {
        match function.results(user).next().filter(|_| function.opcode(user) == G_ANYEXT) {
            Some(wide) => found.extend(function.users(wide).filter_map(|user| extension_by(function, user, wide))),
            None => found.extend(extension_by(function, user, value)),
        }
    }
    found.retain(|own| own.bits <= function.ty(value).bits() && own.ty.bits() >= function.ty(value).bits());
    found
}

/// The width of a plain `G_LOAD` of a scalar.
fn loaded_bits(function: &Function, inst: Inst) -> Option<u32> {
    let &[access] = function.memory(inst) else { return None };
    (function.opcode(inst) == G_LOAD && !access.is_atomic() && access.ty().is_scalar()).then(|| access.ty().bits())
}

/// The value of a load, from the extending load that one of its users needs.
pub(super) fn extended_load(b: &Context<'_>) -> Option<Regs> {
    let (narrow, address, access, wanted) = b.read(|f| {
        let narrow = f.results(b.inst()).next()?;
        let bits = loaded_bits(f, b.inst())?;
        let wanted = extensions_of(f, narrow).into_iter().find(|own| own.bits == bits)?;
        Some((narrow, f.source_reg(b.inst(), 0)?, f.memory(b.inst())[0], wanted))
    })?;
    let wide = b.load_with(wanted.how, wanted.ty, address, access);
    Some(Regs::from_slice(&[b.trunc(b.ty(narrow).plain(), wide)]))
}

/// Whether a user extends what an instruction loads.
pub(super) fn is_extended_load(function: &Function, inst: Inst) -> bool {
    let is_extension = |user: Inst| matches!(function.opcode(user), G_SEXT | G_ZEXT | G_ANYEXT | G_SEXT_INREG | G_AND);
    function.opcode(inst) == G_LOAD && function.results(inst).any(|result| function.users(result).any(is_extension))
}

/// The wider value of which this is the low part, or else itself.
fn untruncated(function: &Function, value: Reg) -> Reg {
    function
        .defined_by(value)
        .filter(|def| def.0 == G_TRUNC)
        .and_then(|def| function.source_reg(def.1, 0))
        .unwrap_or(value)
}

/// Whether a value has the bits of a load of this width, and above them unspecified ones.
fn is_loaded(function: &Function, value: Reg, bits: u32) -> bool {
    let narrow =
        function.defined_by(value).filter(|def| def.0 == G_ANYEXT).and_then(|def| function.source_reg(def.1, 0));
    function.def(narrow.unwrap_or(value)).is_some_and(|def| loaded_bits(function, def) == Some(bits))
}

/// Whether the input of a phi is extended already, or its definition can give it so.
fn is_free(function: &Function, input: Reg, wanted: Extended, has_word_arithmetic: bool) -> bool {
    let source = untruncated(function, input);
    let spare_bits = function.ty(source).bits() - wanted.bits;
    let is_sign = wanted.how == Extension::Sign;
    match function.defined_by(source) {
        Some((G_CONSTANT | G_IMPLICIT_DEF | G_PHI, _)) => true,
        _ if is_loaded(function, source, wanted.bits) => true,
        Some((G_ADD | G_SUB | G_MUL | G_SHL, _)) if is_sign && has_word_arithmetic => true,
        _ if spare_bits == 0 => false,
        _ if is_sign => function.known_sign_bits(source) > spare_bits,
        _ => function.known_leading_zeros(source) >= spare_bits,
    }
}

/// The sets of scalar phis that feed one another, each in the order of the function.
fn phi_webs(function: &Function) -> Vec<Vec<Inst>> {
    let is_phi = |inst: &Inst| function.opcode(*inst) == G_PHI;
    let is_plain = |reg: Reg| function.ty(reg).is_scalar() && function.reg_class(reg).is_none();
    let phis = function.blocks().flat_map(|block| function.insts(block).take_while(is_phi));
    let phis: Vec<Inst> = phis.filter(|&phi| function.results(phi).all(is_plain)).collect();
    let numbers: FxHashMap<Inst, usize> = phis.iter().copied().zip(0..).collect();
    let mut sets = UnionFind::new(phis.len());
    for (number, &phi) in phis.iter().enumerate() {
        for other in function.source_regs(phi).filter_map(|input| numbers.get(&function.def(input)?)) {
            sets.union(number, *other);
        }
    }
    let mut webs = vec![Vec::new(); phis.len()];
    phis.iter().enumerate().for_each(|(number, &phi)| webs[sets.find_mut(number)].push(phi));
    webs.retain(|web| !web.is_empty());
    webs
}

/// Gives each web of phis the extension that its users make, unless its inputs would need more extensions than that saves.
///
/// `cheap` lists the sign extensions that arithmetic makes by itself. `is_legal` says so of a phi at a type.
pub(super) fn extend_phis(function: &mut Function, cheap: &[(Type, Type)], mut is_legal: impl FnMut(Type) -> bool) {
    let mut extended_inputs = FxHashMap::default();
    for web in phi_webs(function) {
        let results = web.iter().flat_map(|&phi| function.results(phi));
        let uses: Vec<Extended> = results.flat_map(|result| extensions_of(function, result)).collect();
        let Some(&wanted) = uses.iter().find(|own| own.how == Extension::Sign).or(uses.first()) else { continue };
        let has_word_arithmetic = cheap.contains(&(Type::scalar(wanted.bits), wanted.ty));
        let inputs = || web.iter().flat_map(|&phi| function.source_regs(phi));
        let saved = uses.iter().filter(|&&own| own == wanted).count();
        let added = inputs().filter(|&input| !is_free(function, input, wanted, has_word_arithmetic)).count();
        let is_on_edge = |input: Reg| {
            function.def(input).is_none_or(|def| function.is_terminator(def) || function.is_in_bundle(def))
        };
        if added < saved
            && only_low_bits_matter(function, &web, wanted)
            && !inputs().any(is_on_edge)
            && is_legal(wanted.ty)
        {
            widen_web(function, &web, wanted, &mut extended_inputs);
        }
    }
}

/// Whether the phis have no other bits than those that are extended, or have unspecified ones from every input.
fn only_low_bits_matter(function: &Function, web: &[Inst], wanted: Extended) -> bool {
    let is_widened = |input: Reg| match function.defined_by(input) {
        Some((G_PHI | G_IMPLICIT_DEF, _)) => function.reg_class(input).is_none(),
        _ => is_loaded(function, input, wanted.bits) || is_extended_already(function, input, wanted),
    };
    web.iter().all(|&phi| {
        function.results(phi).all(|result| function.ty(result).bits() == wanted.bits)
            || function.source_regs(phi).all(is_widened)
    })
}

fn is_extended_already(function: &Function, value: Reg, wanted: Extended) -> bool {
    let spare_bits = function.ty(value).bits() - wanted.bits;
    match wanted.how {
        Extension::Sign => function.known_sign_bits(value) > spare_bits,
        _ => function.known_leading_zeros(value) >= spare_bits,
    }
}

fn widen_web(
    function: &mut Function,
    web: &[Inst],
    wanted: Extended,
    extended_inputs: &mut FxHashMap<(Reg, Extended), Reg>,
) {
    let hint = if wanted.how == Extension::Sign { G_ASSERT_SEXT } else { G_ASSERT_ZEXT };
    let mut wide_results = FxHashMap::default();
    for &phi in web {
        let narrow = function.results(phi).next().expect("a phi has a result");
        let wide = function.new_reg(wanted.ty);
        function.set_operand(phi, 0, Operand::flagged(wide, RegFlags::DEF));
        let after_phis = function.after_phis(function.block_of(phi).expect("the phi is in a block"));
        let b = Builder::replacing(function, phi);
        b.move_to(after_phis);
        let known = b.raw(hint, wanted.ty, &[wide.into(), Operand::Imm(wanted.bits.into())]);
        b.define(narrow, if b.bits(narrow) < wanted.ty.bits() { G_TRUNC } else { COPY }, &[known.into()]);
        wide_results.insert(narrow, wide);
    }
    for &phi in web {
        for at in (1..function.operands(phi).len()).step_by(2) {
            let input = function.operands(phi)[at].reg().expect("the input of a phi is a register");
            let wide = wide_results.get(&input).copied().unwrap_or_else(|| {
                *extended_inputs.entry((input, wanted)).or_insert_with(|| extend_input(function, input, wanted))
            });
            function.set_operand(phi, at, wide.into());
        }
    }
}

/// The extension of a value in the block that defines it.
fn extend_input(function: &mut Function, input: Reg, wanted: Extended) -> Reg {
    /// How many users are searched for an extension that is there already.
    const SEARCHED_USERS: usize = 8;
    let def = function.def(input).expect("the input has a definition");
    let block = function.block_of(def).expect("the definition is in a block");
    let source = untruncated(function, input);
    let is_wanted =
        |&user: &Inst| function.block_of(user) == Some(block) && extension_by(function, user, source) == Some(wanted);
    let existing = function.users(source).take(SEARCHED_USERS).find(is_wanted);
    if let Some(result) = existing.and_then(|user| function.results(user).next()) {
        return result;
    }
    let at = if function.opcode(def) == G_PHI { function.after_phis(block) } else { function.after(def) };
    let b = Builder::replacing(function, def);
    b.move_to(at);
    b.extend_inreg(wanted.how, b.anyext(wanted.ty, input), wanted.bits)
}
