//! Random well-typed functions.

use std::cell::RefCell;

use fastrand::Rng;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Flags, Function, Opcode, Operation, Passing, Properties, Reg, Type, TypeClass};
use gisel_legalizer::rules::{LegalizerInfo, Query};

use crate::testgen::{TestGenerator, is_effect, is_within_reach, scalable_types, size_limit, types_for, value_opcodes};

/// The opcodes that compute no value from values, and yet have semantics.
#[rustfmt::skip]
const EFFECTS: [Opcode; 19] = [
    G_FRAME_INDEX, G_GLOBAL_VALUE, G_CONSTANT_POOL, G_BLOCK_ADDR, G_JUMP_TABLE, G_ADDRSPACE_CAST, G_ASSERT_ALIGN, G_VSCALE,
    G_BR, G_BRCOND, G_BRJT, G_FENCE, G_PREFETCH, G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE, G_VAARG, G_GET_ROUNDING,
    ABI_CALL,
];

/// The types that are worth generating for a target.
pub(super) struct Menu {
    pub(super) opcodes: Vec<Opcode>,
    floats: Vec<Type>,
    scalable: Vec<Type>,
    is_restricted: bool,
    /// The most bits of a value.
    limit: u32,
}

impl Menu {
    pub(super) fn new(info: &mut LegalizerInfo) -> Self {
        let config = info.config().clone();
        let mut adds =
            |ty: &Type| info.is_native(&Query::new(G_FADD, &[*ty])) || config.libcall(G_FADD, &[*ty]).is_some();
        let mut floats: Vec<Type> = [32, 64, 80, 128].map(Type::scalar).into_iter().filter(&mut adds).collect();
        if floats.contains(&Type::S32) {
            floats.extend([Type::S16, Type::S32, Type::S16, Type::BF16]);
        }
        let scalable = scalable_types(info);
        let spaces = [0, 1].map(|space| config.layout().pointer(space));
        let effects = EFFECTS.into_iter().filter(|&opcode| is_within_reach(info, opcode, &spaces));
        let opcodes = value_opcodes().chain(effects).collect();
        Menu { opcodes, floats, scalable, is_restricted: false, limit: size_limit(info).min(2500) }
    }

    pub(super) fn restrict(&mut self, opcodes: &[Opcode]) {
        if !opcodes.is_empty() {
            self.opcodes.retain(|opcode| opcodes.contains(opcode));
            self.is_restricted = true;
        }
    }
}

struct Generator<'a, 'f> {
    c: TestGenerator<'a, 'f>,
    menu: &'a Menu,
    values: RefCell<Vec<Reg>>,
    /// The opcodes of the menu that it has used.
    used: RefCell<Vec<Opcode>>,
}

fn is_strict(opcode: Opcode) -> bool {
    opcode.relaxed() != opcode
}

/// Fills an empty function, and gives the opcodes of the menu that it has.
pub(super) fn generate(function: &mut Function, menu: &Menu, seed: u64) -> Vec<Opcode> {
    if menu.opcodes.is_empty() {
        return Vec::new();
    }
    let b = Builder::new(function);
    let generator = TestGenerator::new(&b, Some(Rng::with_seed(seed)));
    let generator = Generator { c: generator, menu, values: RefCell::default(), used: RefCell::default() };
    let has_signature = generator.c.once_in(6);
    if has_signature {
        generator.parameters();
    }
    for _ in 0..1 + generator.c.below(4) {
        if generator.c.once_in(12) && !menu.is_restricted { generator.counted_loop() } else { generator.instruction() }
    }
    for &value in generator.values.borrow().iter() {
        if b.read(|f| f.use_count(value)) == 0 || generator.c.once_in(3) {
            generator.c.output(value);
        }
    }
    if has_signature {
        generator.ret();
    }
    generator.used.take()
}

impl Generator<'_, '_> {
    fn parameters(&self) {
        let c = &self.c;
        let b = self.c.b;
        let ty = |_| {
            self.element(c.pick(&[TypeClass::Any, TypeClass::Any, TypeClass::Float]))
                .with_lanes(c.pick(&[1, 1, 1, 1, 2, 3, 4]))
        };
        let types: Vec<Type> = (0..c.pick(&[1, 2, 3, 12])).map(ty).collect();
        let passing = b.edit(|f| Passing::operand(f, types.iter().map(|&ty| c.passing(ty))));
        self.values.borrow_mut().extend(b.emit(&Operation::new(ABI_PARAMS, &types, [passing])));
    }

    /// Returns the last few values.
    fn ret(&self) {
        let c = &self.c;
        let b = self.c.b;
        let values = self.values.borrow();
        let results: Vec<Reg> = values
            .iter()
            .rev()
            .copied()
            .filter(|&value| !b.ty(value).is_scalable())
            .take(c.pick(&[1, 1, 2, 0]))
            .collect();
        let passing: Vec<Passing> = results.iter().map(|&value| c.passing(b.ty(value))).collect();
        let passing = b.edit(|f| Passing::operand(f, passing));
        b.emit(&Operation::new(ABI_RETURN, &[], [passing].into_iter().chain(results.into_iter().map(Into::into))));
    }
    fn width(&self) -> u32 {
        let width = match self.c.below(20) {
            0..10 => self.c.pick(&[1, 8, 16, 32, 32, 64, 64, 128]),
            10..13 => self.c.pick(&[7, 24, 31, 33, 48, 63, 65, 96, 127, 129]),
            13 => self.c.pick(&[160, 192, 256, 257, 320, 600]),
            _ => 1 + self.c.below(140),
        };
        // Most values of a small machine have up to four words.
        let usual_limit = self.menu.limit / 4;
        if width > usual_limit && !self.c.once_in(4) { 1 + width % usual_limit } else { width }
    }

    fn element(&self, class: TypeClass) -> Type {
        match class {
            TypeClass::Float if !self.menu.floats.is_empty() => self.c.pick(&self.menu.floats),
            TypeClass::Any if self.c.once_in(12) => self.c.b.read(|f| f.layout().pointer(0)),
            _ => Type::scalar(self.width()),
        }
    }

    fn choose(&self) -> Option<(Opcode, Vec<Type>)> {
        let c = &self.c;
        let layout = self.c.b.read(|f| f.layout().clone());
        let opcode = c.pick(&self.menu.opcodes);
        // As in LLVM, a function has strict operations or ordinary ones. Calls between the strict ones show their order.
        let is_plain = |opcode: Opcode| !is_strict(opcode) && opcode != ABI_CALL;
        let opcode = match self.used.borrow().iter().copied().find(|&used| used != ABI_CALL) {
            Some(first) if is_strict(first) && is_plain(opcode) => c.pick(&[first, ABI_CALL]),
            Some(first) if is_plain(first) && is_strict(opcode) => return None,
            _ => opcode,
        };
        if is_effect(opcode) {
            let base = |_| self.element(TypeClass::Any).with_lanes(c.pick(&[1, 1, 1, 2]));
            let mut bases = (0..2).map(base).chain([layout.index_type(layout.pointer(0))]);
            return Some((opcode, bases.find_map(|base| types_for(opcode, base, 0, &layout))?));
        }
        if !self.menu.scalable.is_empty() && c.once_in(4) {
            let types = types_for(opcode, c.pick(&self.menu.scalable), c.pick(&[8, 16, 32, 64]), &layout);
            if let Some(types) = types {
                return Some((opcode, types));
            }
        }
        let main = usize::from(opcode.type_class(0) == TypeClass::Boolean);
        let class = |index: usize| opcode.type_class(index.min(opcode.type_count() - 1));
        let earlier = self
            .values
            .borrow()
            .last()
            .map(|&value| c.b.ty(value))
            .filter(|ty| c.once_in(2) && class(main) != TypeClass::Float && !ty.is_scalable())
            // A float type is moved, but no integer operation takes it.
            .filter(|ty| ty.element() != Type::BF16 || class(main) == TypeClass::Any);
        let offset = layout.index_type(layout.pointer(0));
        // An opcode on few types gets more tries, so that it is not rare.
        (0..8).find_map(|_| {
            let element = self.element(class(main));
            let lanes = if c.once_in(3) && element.bits() < 140 { c.pick(&[2, 2, 3, 4, 4, 5, 7, 8, 9, 16]) } else { 1 };
            let base = earlier.unwrap_or(element.with_lanes(lanes));
            let other = if class(1) == class(main) && c.once_in(2) {
                base.element_bits()
            } else {
                self.element(class(1)).bits()
            };
            let base = match opcode {
                G_SCMP | G_UCMP => base.as_integers(),
                // These have only one width for an offset or a length.
                G_PTR_ADD | G_PTRMASK => base.with_element(offset),
                G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO => offset,
                _ => base,
            };
            Some((
                opcode,
                types_for(opcode, base, other, &layout)
                    .filter(|types| types.iter().all(|ty| ty.bits() <= self.menu.limit))?,
            ))
        })
    }

    /// An earlier value, perhaps cast; a constant; or a new input.
    fn source(&self, ty: Type, class: TypeClass) -> Reg {
        let c = &self.c;
        let b = self.c.b;
        let plain = |ty: Type| ty.element().is_scalar() && ty.element() != Type::BF16 && !ty.is_scalable();
        let earlier =
            self.values.borrow().iter().rev().copied().find(|&value| b.ty(value).same_shape(ty) && !c.once_in(4));
        let cast = |x: Reg| {
            b.apply(
                if b.bits(x) > ty.element_bits() {
                    G_TRUNC
                } else {
                    c.pick(&[G_ZEXT, G_SEXT, G_ZEXT, G_SEXT, G_ANYEXT])
                },
                ty,
                &[x],
            )
        };
        match (earlier, c.below(8)) {
            (Some(value), 0..5) if b.ty(value) == ty => value,
            (Some(value), 0..4)
                if plain(ty)
                    && plain(b.ty(value))
                    && b.bits(value) != ty.element_bits()
                    && class != TypeClass::Float =>
            {
                cast(value)
            }
            (_, 5) if ty.element().is_scalar() => c.constant(ty, class == TypeClass::Float),
            (_, 6) if plain(ty) && class != TypeClass::Float => match ty.with_element_bits(self.width().min(140)) {
                from if from == ty => c.input(ty),
                from => cast(c.input(from)),
            },
            _ => c.input(ty),
        }
    }

    fn flags(&self, opcode: Opcode) -> Flags {
        let allowed = match opcode {
            G_ADD | G_SUB | G_MUL | G_SHL | G_TRUNC => Flags::NUW | Flags::NSW,
            G_UDIV | G_SDIV | G_LSHR | G_ASHR => Flags::EXACT,
            G_OR => Flags::DISJOINT,
            G_ZEXT | G_UITOFP => Flags::NNEG,
            G_ICMP => Flags::SAME_SIGN,
            _ if is_strict(opcode) => Flags::NO_FP_EXCEPT,
            _ if opcode.is(Properties::COMMUTATIVE) && opcode.type_class(0) == TypeClass::Float => {
                Flags::NNAN | Flags::NINF | Flags::NSZ
            }
            _ => Flags::empty(),
        };
        allowed.iter().filter(|_| self.c.once_in(4)).collect()
    }

    fn instruction(&self) {
        if let Some((opcode, types)) = self.choose() {
            let results = self.c.emit(opcode, &types, &|ty, class| self.source(ty, class), self.flags(opcode), &|_| {});
            self.used.borrow_mut().push(opcode);
            self.values.borrow_mut().extend(results);
        }
    }

    /// A value that goes round a loop three times, so that a phi reads something defined after it.
    fn counted_loop(&self) {
        let c = &self.c;
        let b = self.c.b;
        let ty = self.element(TypeClass::Integer).with_lanes(c.pick(&[1, 1, 2, 3]));
        let [value, _] = b.repeat([self.source(ty, TypeClass::Integer), b.constant(Type::S8, 3)], |[value, rounds]| {
            self.values.borrow_mut().push(value);
            let next =
                b.apply(c.pick(&[G_ADD, G_XOR, G_MUL, G_SMIN]), ty, &[value, self.source(ty, TypeClass::Integer)]);
            let left = b.sub(rounds, 1);
            ([next, left], b.ne(left, 0))
        });
        self.values.borrow_mut().push(value);
    }
}
