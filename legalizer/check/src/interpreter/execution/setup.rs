//! What stays the same from one run of a function to the next.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Block, Builder, Extension, Function, Inst, MemFlags, MemOperand, Operand, Operation, Passing, Regs, Symbol,
    SymbolKind, SymbolOperand, Type,
};
use gisel_legalizer::rules::{Config, LegalizerInfo, Query};
use gisel_legalizer::{Signature, Target};
use rustc_hash::FxHashMap;

use super::embedding::Embedding;
use super::stack::FrameLayout;
use crate::semantics::environment::uses_environment;

/// How deep calls may nest on a thread with a stack of the usual size.
pub(crate) const DEPTH_LIMIT: u32 = 256;

/// The semantics of one target instruction, as a function of its register operands.
pub(super) struct Expansion {
    pub(super) function: Function,
    /// The blocks that stand for those that the instruction names, each with the real one.
    pub(super) exits: Vec<(Block, Block)>,
    /// Whether it is an indirect branch. The function then returns the address.
    pub(super) is_indirect: bool,
}

/// How much of the floating-point environment a run has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EnvironmentUse {
    None,
    /// It starts in the default mode.
    Standard,
    /// The rounding mode is an input.
    AnyMode,
}

pub(crate) struct Setup<'a> {
    pub(crate) target: &'a Target,
    pub(crate) config: &'a Config,
    /// The functions that a call enters. Any other call is an event.
    pub(crate) callees: &'a [Function],
    pub(crate) embedding: Option<&'a dyn Embedding>,
    pub(crate) vscale: u32,
    pub(crate) step_limit: u64,
    /// How deep calls may nest.
    pub(crate) depth_limit: u32,
    pub(crate) environment: EnvironmentUse,
    /// Whether two runs are compared, so that an event may change all that it can reach.
    pub(crate) is_comparison: bool,
    pub(crate) tracks_new_poison: bool,
    /// Whether an undeclared instruction may read and change everything, or only its operands.
    pub(crate) distrusts_undeclared: Cell<bool>,
    /// By the address of the function that has the instruction.
    expansions: RefCell<Expansions>,
    /// In an instance, by the address of the function.
    frame_layouts: RefCell<FxHashMap<usize, Rc<FrameLayout>>>,
    places: RefCell<FxHashMap<String, Places>>,
    libcall_bodies: RefCell<FxHashMap<String, Rc<Function>>>,
}

type Expansions = FxHashMap<(usize, Inst), Option<Rc<Expansion>>>;
type Places = Rc<[(Rc<str>, u32)]>;

/// The function with the declarations of the configuration's target, which it lacks if it was read without one.
pub(crate) fn for_config<'f>(function: &'f Function, config: &Config) -> Cow<'f, Function> {
    let mut function = Cow::Borrowed(function);
    if !Arc::ptr_eq(function.target_info(), config.target_info()) {
        function.to_mut().set_target_info(config.target_info().clone());
    }
    function
}

impl<'a> Setup<'a> {
    pub(crate) fn new(target: &'a Target, config: &'a Config) -> Self {
        Setup {
            target,
            config,
            callees: &[],
            embedding: None,
            vscale: 2,
            step_limit: 200_000,
            depth_limit: DEPTH_LIMIT,
            environment: EnvironmentUse::None,
            is_comparison: false,
            tracks_new_poison: false,
            distrusts_undeclared: Cell::new(true),
            expansions: RefCell::default(),
            frame_layouts: RefCell::default(),
            places: RefCell::default(),
            libcall_bodies: RefCell::default(),
        }
    }

    /// Gives runs an environment if one of these instructions depends on it.
    pub(crate) fn with_environment_for<'f>(self, code: impl IntoIterator<Item = (&'f Function, Inst)>) -> Self {
        let users =
            code.into_iter().map(|(function, inst)| function.opcode(inst)).filter(|&opcode| uses_environment(opcode));
        let users: Vec<_> = users.collect();
        // On a machine that cannot read its mode, `G_GET_ROUNDING` says that it is the default one.
        let reads_fixed_mode = || {
            let config = Config::new(self.config.table(), self.config.options(), None);
            users.contains(&G_GET_ROUNDING)
                && !config.is_ok_and(|config| {
                    LegalizerInfo::new(config.into(), None).is_native(&Query::new(G_GET_ROUNDING, &[]))
                })
        };
        let environment = match users.is_empty() || !self.config.subtarget().machine.has_fp_environment {
            true => EnvironmentUse::None,
            false if users.contains(&G_GET_ROUNDING) && reads_fixed_mode() => EnvironmentUse::Standard,
            false => EnvironmentUse::AnyMode,
        };
        Setup { environment, ..self }
    }

    /// For each member of a register, the whole register that holds it and the bit at which it starts there.
    pub(super) fn places(&self, name: &str) -> Places {
        if let Some(known) = self.places.borrow().get(name) {
            return known.clone();
        }
        let members = self.target.table().instructions().tuple_members(name);
        let places = members.iter().map(|member| self.target.semantics().register(member));
        let places: Rc<[_]> = places.map(|(whole, start)| (whole.into(), start)).collect();
        self.places.borrow_mut().insert(name.to_owned(), places.clone());
        places
    }

    /// A function that only runs the instruction which stands for a declared libcall.
    pub(super) fn libcall_body(&self, name: &str, signature: &Signature) -> Rc<Function> {
        let types = |values: &[(Type, Passing)]| Vec::from_iter(values.iter().map(|value| value.0));
        let build = || {
            let mut function = Function::new(name, self.config.target_info().clone());
            let b = Builder::new(&mut function);
            let operands =
                Vec::from_iter(b.parameter_list(&types(signature.arguments())).into_iter().map(Operand::from));
            b.ret(b.target(name, &types(signature.results()), &operands));
            drop(b);
            Rc::new(function)
        };
        self.libcall_bodies.borrow_mut().entry(name.to_owned()).or_insert_with(build).clone()
    }

    /// The one that was asked for, unless the machine has none so low.
    pub(super) fn vscale(&self) -> u32 {
        self.vscale.max(self.config.subtarget().machine.least_vscale)
    }

    pub(super) fn exact_frame_layout(&self, function: &Function) -> Rc<FrameLayout> {
        let lay_out = || Rc::new(FrameLayout::exact(function, self.vscale(), self.config));
        self.frame_layouts.borrow_mut().entry(std::ptr::from_ref(function) as usize).or_insert_with(lay_out).clone()
    }

    pub(super) fn expansion(&self, function: &Function, inst: Inst) -> Option<Rc<Expansion>> {
        let key = (std::ptr::from_ref(function) as usize, inst);
        self.expansions.borrow_mut().entry(key).or_insert_with(|| self.expand(function, inst).map(Rc::new)).clone()
    }

    fn expand(&self, from: &Function, inst: Inst) -> Option<Expansion> {
        let mut function = Function::new("semantics", self.config.target_info().clone());
        *function.declaration_mut() = from.declaration().clone();
        let types: Vec<_> = from.source_regs(inst).map(|reg| from.ty(reg)).collect();
        let b = Builder::new(&mut function);
        let mut parameters = b.parameter_list(&types).into_iter();
        let mut exits = Vec::new();
        // The base, the scope and the metadata of an access are names in the other function.
        let own = |access: &MemOperand| {
            let scope = access.scope().map(|scope| b.edit(|f| f.intern(from.text(scope))));
            access.elsewhere(access.ty(), access.align()).with_scope(scope)
        };
        let memory: Vec<MemOperand> = from.memory(inst).iter().map(own).collect();
        let mut op = from.operation(inst).with_memory(&memory);
        for source in op.sources_mut() {
            *source = match *source {
                Operand::Reg(_) => parameters.next()?.into(),
                Operand::Block(real) => {
                    let exit = b.new_block();
                    exits.push((exit, real));
                    exit.into()
                }
                other => imported(&b, from, other)?,
            };
        }
        let name = from.intrinsic_name(inst).unwrap_or(from.opcode_name(inst));
        let by_target = self.config.expand(&b, name, &op).or_else(|| self.target.semantics().expand(&b, name, &op));
        let results = by_target.or_else(|| expand_generic(&b, &op, from, inst))?;
        let block = b.block();
        let last = b.read(|f| f.insts(block).next_back().filter(|&last| f.opcode(last) == G_BRINDIRECT));
        match last {
            Some(branch) => {
                b.ret(b.read(|f| f.source_reg(branch, 0)));
                b.edit(|f| f.erase(branch));
            }
            None => b.ret(results),
        }
        drop(b);
        Some(Expansion { function, exits, is_indirect: last.is_some() })
    }
}

/// The semantics of the pseudos and intrinsics that are the same on every target. `op` stands for `inst` of `from`.
fn expand_generic(b: &Builder<'_>, op: &Operation, from: &Function, inst: Inst) -> Option<Regs> {
    let &[ty] = op.results() else { return None };
    let value = match from.intrinsic_name(inst).unwrap_or(from.opcode_name(inst)) {
        "llvm.threadlocal.address" => op.all_regs().next()?,
        "LOAD_STACK_GUARD" => {
            let name = from.text(from.memory(inst).first()?.base()?).strip_prefix('@')?.trim_matches('"');
            let guard = SymbolOperand::new(SymbolKind::Global, b.edit(|f| f.intern(name)));
            let address = b.raw(G_GLOBAL_VALUE, from.layout().pointer(0), &[Operand::Symbol(guard)]);
            b.load_with(Extension::Any, ty, address, op.memory()[0].with_flags(MemFlags::LOAD | MemFlags::VOLATILE))
        }
        _ => return None,
    };
    Some(Regs::from_slice(&[value]))
}

/// An operand of one function, with its names and constants interned in another.
fn imported(b: &Builder<'_>, from: &Function, operand: Operand) -> Option<Operand> {
    let name = |symbol: Symbol| b.edit(|f| f.intern(from.text(symbol)));
    Some(match operand {
        Operand::Symbol(symbol) => {
            let plain = SymbolOperand::new(symbol.kind(), name(symbol.name()));
            let flagged = symbol.target_flags().map_or(plain, |flags| plain.with_target_flags(name(flags)));
            Operand::Symbol(flagged.with_offset(symbol.offset().into())?)
        }
        Operand::Text(text) => Operand::Text(name(text)),
        Operand::Phys(register, flags) => Operand::Phys(name(register), flags),
        Operand::WideInt(_) => b.edit(|f| Some(f.int_operand(&from.operand_value(operand)?)))?,
        Operand::Float(format, _) => {
            let constant = b.float_constant(Type::float(format), &from.operand_value(operand)?);
            b.read(|f| f.sources(f.def(constant)?).first().copied())?
        }
        Operand::Mask(mask) => b.edit(|f| f.mask_operand(from.mask(mask))),
        other => other,
    })
}
