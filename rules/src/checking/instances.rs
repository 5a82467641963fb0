//! The types at which a pattern is checked.

use gisel_mir::{Opcode, Properties, Type, TypeClass};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::Config;
use crate::evaluate::{Evaluator, Memo};
use crate::legality::query::Query;
use crate::pattern::matching::Bindings;
use crate::table::{Builtin, Expr, Head, Pattern, Role, SlotKind};

/// What is tried for a pattern that applies at none of the types that were asked for: first these, then the others.
const USUAL_WIDTHS: [u32; 3] = [16, 32, 64];
const OTHER_WIDTHS: [u32; 14] = [1, 2, 3, 4, 8, 12, 16, 24, 32, 48, 64, 80, 128, 256];
const OTHER_LANES: [u32; 6] = [2, 3, 4, 8, 16, 32];

/// The search ends after it has tried this many types, and choices of immediates that led nowhere.
const MAX_TRIES: usize = 200_000;

/// What a chosen instance adds to those before it.
#[derive(PartialEq, Eq, Hash)]
enum Coverage {
    /// Two classes of slots have these scalar types.
    Scalars([(usize, Type); 2]),
    Element(usize, Type),
    Lanes(u32),
}

struct Search<'c> {
    config: &'c Config,
    memo: Memo,
    classes: Vec<u8>,
    candidates: Vec<Type>,
    tries: usize,
    covered: FxHashSet<Coverage>,
    found: Vec<Instance<'c>>,
}

/// A pattern with a type for each operand. It displays them, with the values that are chosen.
#[derive(Clone)]
pub struct Instance<'c> {
    pub(super) bindings: Bindings<'static>,
    pub(super) config: &'c Config,
}

pub(super) fn accesses_memory(head: Head) -> bool {
    matches!(head, Head::Generic(opcode) if opcode.is(Properties::LOADS | Properties::STORES))
}

impl SlotKind {
    pub(super) fn is_register(self) -> bool {
        !matches!(self, SlotKind::Immediate | SlotKind::FixedImmediate(_) | SlotKind::Any)
    }
}

impl Pattern {
    /// The pattern at some of the types that it may apply to: every pair of scalars of `widths` for any two of its
    /// types, and a vector of each number of `lanes`. A width that no scalar may have is taken as an element.
    /// So are `bf16`, the machine's own widths, a pointer of each width that it has, the types that the pattern names,
    /// and both sides of each bound that it puts on a width or on the lanes.
    #[doc(hidden)]
    pub fn instances<'c>(&'static self, config: &'c Config, widths: &[u32], lanes: &[u32]) -> Vec<Instance<'c>> {
        let mut others = self.candidates(config, &OTHER_WIDTHS, &OTHER_LANES);
        others.extend([1, 8, 16, 32, 64].map(|bits| Type::scalable(2, Type::scalar(bits))));
        let with_usual = [widths, &USUAL_WIDTHS].concat();
        let tiers = [self.candidates(config, widths, lanes), self.candidates(config, &with_usual, lanes), others];
        tiers
            .into_iter()
            .map(|candidates| self.search(config, candidates))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// Scalars come first, and then vectors of bytes, which are quickest to prove.
    fn candidates(&self, config: &Config, widths: &[u32], lanes: &[u32]) -> Vec<Type> {
        let of_machine = config.subtarget.machine.widths.iter().copied();
        let widths: IndexSet<u32> = widths.iter().copied().chain(of_machine).chain(self.named_widths()).collect();
        let lanes: IndexSet<u32> =
            lanes.iter().copied().chain(self.bounds_on(&[Builtin::Lanes])).filter(|&count| count > 1).collect();
        let mut elements: Vec<Type> = widths.into_iter().filter_map(Type::try_scalar).collect();
        elements.extend(self.pointers(config));
        // A selector reads a `bf16` that is only moved as an integer.
        let computes =
            |opcode: Opcode| (0..opcode.type_count()).any(|index| opcode.type_class(index) == TypeClass::Float);
        let only_moves = matches!(self.role, Role::Select | Role::Preselect)
            && matches!(self.root().head, Head::Generic(opcode) if !computes(opcode));
        elements.extend((!only_moves).then_some(Type::BF16));
        let mut all = elements.clone();
        elements.sort_by_key(|&element| element != Type::S8);
        all.extend(elements.iter().flat_map(|element| lanes.iter().map(|&count| element.with_lanes(count))));
        for expr in self.expressions() {
            expr.walk(&mut |expr| match *expr {
                Expr::Ty(ty) if !ty.is_none() && !all.contains(&ty) => all.push(ty),
                _ => {}
            });
        }
        all.retain(|ty| ty.is_within_limits());
        all.sort_by_key(|ty| ty.is_vector());
        all
    }

    /// Those of space 0 and of each space that it names, and one for each other kind that the layout declares.
    fn pointers(&self, config: &Config) -> Vec<Type> {
        let layout = config.layout();
        let mut pointers = vec![layout.pointer(0)];
        pointers.extend(self.bounds_on(&[Builtin::Space]).into_iter().map(|space| layout.pointer(space)));
        let kind = |pointer: Type| {
            (
                pointer.bits(),
                layout.index_type(pointer),
                pointer.address_space().is_some_and(|space| config.subtarget().is_flat(space)),
            )
        };
        for pointer in layout.address_spaces().map(|space| layout.pointer(space)) {
            if pointers.iter().all(|&other| kind(other) != kind(pointer)) {
                pointers.push(pointer);
            }
        }
        pointers
    }

    fn search<'c>(&'static self, config: &'c Config, candidates: Vec<Type>) -> Vec<Instance<'c>> {
        let registers = self.left.slots.iter().filter(|slot| slot.kind.is_register());
        let mut classes: Vec<u8> = registers.map(|slot| slot.class).collect();
        classes.sort_unstable();
        classes.dedup();
        let (memo, covered, found) = Default::default();
        let mut search = Search { config, memo, classes, candidates, tries: 0, covered, found };
        let mut bindings = Bindings::empty(self, Query::new(gisel_mir::op::TARGET, &[]));
        bindings.is_partial = true;
        search.choose(&mut bindings, &mut Vec::new());
        search.found
    }
}

fn coverage(types: &[Type]) -> Vec<Coverage> {
    let typed = || types.iter().copied().enumerate();
    let mut all: Vec<Coverage> = typed().map(|(class, ty)| Coverage::Element(class, ty.element())).collect();
    all.extend(types.iter().map(|ty| Coverage::Lanes(ty.lanes())));
    if types.iter().all(|ty| !ty.is_vector()) {
        all.extend(
            typed().flat_map(|first| typed().skip(first.0).map(move |second| Coverage::Scalars([first, second]))),
        );
    }
    all
}

impl Search<'_> {
    /// Tries each type for the next class of slots.
    fn choose(&mut self, bindings: &mut Bindings<'static>, chosen: &mut Vec<Type>) {
        if !bindings.settle_query(self.config) || !bindings.are_nodes_well_formed(self.config) {
            return;
        }
        if bindings.truth(&mut Evaluator::new(self.config, &mut self.memo).with_slots(bindings)) == Some(false) {
            return;
        }
        let Some(&class) = self.classes.get(chosen.len()) else { return self.consider(bindings, chosen) };
        for at in 0..self.candidates.len() {
            self.tries += 1;
            if self.tries > MAX_TRIES {
                break;
            }
            bindings.set_class(class, self.candidates[at]);
            chosen.push(self.candidates[at]);
            self.choose(bindings, chosen);
            chosen.pop();
        }
        bindings.set_class(class, Type::NONE);
    }

    fn consider(&mut self, bindings: &Bindings<'static>, types: &[Type]) {
        let coverage = coverage(types);
        if !types.is_empty() && coverage.iter().all(|part| self.covered.contains(part)) {
            return;
        }
        let instance = Instance { bindings: Bindings { is_partial: false, ..bindings.clone() }, config: self.config };
        match instance.find_case(&mut self.memo) {
            Ok(()) => {
                self.covered.extend(coverage);
                self.found.push(instance);
            }
            Err(cases) => self.tries += cases,
        }
    }
}

impl Bindings<'_> {
    pub(super) fn set_class(&mut self, class: u8, ty: Type) {
        for (slot, binding) in self.pattern.left.slots.iter().zip(&mut self.slots) {
            if slot.class == class && slot.kind.is_register() {
                binding.ty = ty;
            }
        }
    }

    /// Gives the query the root's types so far, and says whether the root is declared.
    fn settle_query(&mut self, config: &Config) -> bool {
        let root = self.pattern.root();
        let Some((opcode, _)) = crate::pattern::plan::describe(root.head, config) else { return false };
        let ty = |&slot: &u8| self.slots[usize::from(slot)].ty;
        let is_register = |&slot: &u8| self.pattern.left.slots[usize::from(slot)].kind.is_register();
        let results: Vec<Type> = root.results.iter().map(ty).collect();
        let operands = root.operands.iter().map(|slot| is_register(slot).then(|| ty(slot)));
        self.query = Query {
            flags: root.flags,
            ..Query::new(opcode, &crate::pattern::matching::indexed_types(opcode, &results, operands))
        };
        true
    }

    /// Whether each instruction of the left side that has all its types is one that can exist.
    pub(super) fn are_nodes_well_formed(&self, config: &Config) -> bool {
        self.pattern.left.nodes.iter().enumerate().all(|(at, node)| {
            let kind = |slot: u8| self.pattern.left.slots[usize::from(slot)].kind;
            let binding = |slot: u8| &self.slots[usize::from(slot)];
            let is_open = |&slot: &u8| kind(slot).is_register() && binding(slot).ty.is_none();
            let lacks_access = at == 0 && self.memory.is_none() && accesses_memory(node.head);
            if lacks_access || node.results.iter().chain(node.operands).any(is_open) {
                return true;
            }
            let results: Vec<Type> = node.results.iter().map(|&slot| binding(slot).ty).collect();
            let outline = |&slot: &u8| (binding(slot).operand, kind(slot).is_register().then(|| binding(slot).ty));
            let operands: Vec<_> = node.operands.iter().map(outline).collect();
            crate::pattern::plan::is_well_formed(
                node.head,
                &results,
                &operands,
                self.memory.filter(|_| at == 0),
                self,
                config,
            )
        })
    }
}
