//! Functions like those of a naive front end, in which the combiner finds much to do: a few operands that are used
//! again and again, plain constants, extended booleans, and loops and branches that decide nothing.

use fastrand::Rng;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Flags, Function, IntPredicate, Opcode, Operand, Operation, Reg, Type, WideInt};

const BINARY: [Opcode; 14] =
    [G_ADD, G_ADD, G_SUB, G_SUB, G_MUL, G_AND, G_AND, G_OR, G_OR, G_XOR, G_XOR, G_SMIN, G_UMAX, G_ROTL];
const SHIFTS: [Opcode; 3] = [G_SHL, G_LSHR, G_ASHR];
const DIVISIONS: [Opcode; 4] = [G_UDIV, G_SDIV, G_UREM, G_SREM];

struct Generator<'a, 'f> {
    b: &'a Builder<'f>,
    random: Rng,
    ty: Type,
    values: Vec<Reg>,
}

/// Fills a function, and gives the opcodes that it uses.
pub(super) fn generate(function: &mut Function, seed: u64) -> Vec<Opcode> {
    let mut random = Rng::with_seed(seed);
    let element = Type::scalar([1, 7, 8, 16, 32, 32, 64][random.usize(0..7)]);
    let ty = if random.u32(0..8) == 0 { element.with_lanes(4) } else { element };
    let b = Builder::new(function);
    let values = b.parameters([ty; 2]).to_vec();
    let mut generator = Generator { b: &b, random, ty, values };
    for _ in 0..generator.random.u32(2..10) {
        let value = generator.step();
        generator.values.push(value);
    }
    let last = generator.values.iter().rev().take(2).copied().reduce(|x, y| b.raw(G_XOR, ty, &[x.into(), y.into()]));
    b.ret(last);
    drop(b);
    function.all_insts().map(|inst| function.opcode(inst)).filter(|opcode| opcode.is_generic()).collect()
}

impl Generator<'_, '_> {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(0..items.len())]
    }

    fn constant(&mut self) -> Reg {
        let bits = self.ty.element_bits();
        let position = self.random.u32(0..bits);
        let value = match self.random.u32(0..5) {
            0 => WideInt::bit_at(bits, position),
            1 => WideInt::low_mask(bits, position),
            2 => WideInt::new(bits, self.random.u128(..)),
            _ => WideInt::signed(bits, self.random.i128(-1..2)),
        };
        self.b.constant(self.ty, value)
    }

    /// One of the latest values.
    fn value(&mut self) -> Reg {
        let back = self.random.usize(0..self.values.len().min(3));
        self.values[self.values.len() - 1 - back]
    }

    fn operand(&mut self) -> Reg {
        if self.random.u32(0..3) == 0 { self.constant() } else { self.value() }
    }

    /// It is built as it is, since the builder's own folds would do the combiner's work.
    fn raw(&self, opcode: Opcode, ty: Type, operands: &[Reg]) -> Reg {
        self.b.emit(&Operation::new(opcode, &[ty], operands.iter().copied()))[0]
    }

    fn compare(&mut self, x: Reg, y: Reg) -> Reg {
        let predicate = Operand::IntPredicate(self.pick(&IntPredicate::ALL));
        self.b.raw(G_ICMP, self.ty.with_element_bits(1), &[predicate, x.into(), y.into()])
    }

    fn step(&mut self) -> Reg {
        let b = self.b;
        let ty = self.ty;
        let bits = self.ty.element_bits();
        let [x, y] = [self.value(), self.operand()];
        let amount = self.random.u32(0..bits);
        match self.random.u32(0..14) {
            0 => {
                let shift = self.pick(&SHIFTS);
                self.raw(shift, ty, &[x, b.constant(ty, amount)])
            }
            1 if amount > 0 => {
                let up = self.raw(G_SHL, ty, &[x, b.constant(ty, amount)]);
                self.raw(G_OR, ty, &[up, self.raw(G_LSHR, ty, &[x, b.constant(ty, bits - amount)])])
            }
            2 if bits > 1 => {
                let opcode = self.pick(&DIVISIONS);
                let divisor = self.random.u32(1..1 << (bits - 1).min(10));
                self.raw(opcode, ty, &[x, b.constant(ty, divisor)])
            }
            3 | 4 => {
                let condition = self.compare(x, y);
                let negated = self.raw(G_SUB, ty, &[b.constant(ty, 0), x]);
                let other = self.operand();
                let [if_true, if_false] = self.pick(&[[x, y], [y, x], [negated, x], [x, negated], [y, other]]);
                self.raw(G_SELECT, ty, &[condition, if_true, if_false])
            }
            5 if bits > 1 => {
                let condition = self.compare(x, y);
                let extension = self.pick(&[G_ZEXT, G_SEXT]);
                self.raw(extension, ty, &[condition])
            }
            6 if amount > 0 => {
                let extension = self.pick(&[G_ZEXT, G_SEXT]);
                self.raw(extension, ty, &[self.raw(G_TRUNC, ty.with_element_bits(amount), &[x])])
            }
            7 if amount > 0 => b.raw(G_SEXT_INREG, ty, &[x.into(), Operand::Imm(amount.into())]),
            8 if ty.is_scalar() => self.diamond(x, y),
            9 if ty.is_scalar() => self.idle_loop(x, y),
            _ => {
                let opcode = self.pick(&BINARY);
                let wraps = self.random.u32(0..8) > 0;
                let flags = if wraps || !matches!(opcode, G_ADD | G_SUB | G_MUL) { Flags::empty() } else { Flags::NSW };
                let operands = if self.random.u32(0..4) == 0 { [y, x] } else { [x, y] };
                b.emit(&Operation::new(opcode, &[ty], operands).with_flags(flags))[0]
            }
        }
    }

    /// Two arms, on a condition that is often constant.
    fn diamond(&mut self, x: Reg, y: Reg) -> Reg {
        let b = self.b;
        let operands = [self.constant(), self.operand()];
        let condition = self.compare(operands[0], operands[1]);
        let [first, second, tail] = [(); 3].map(|()| b.new_block());
        b.br_if(condition, first, second);
        let inputs = [(first, G_ADD), (second, G_XOR)].map(|(arm, opcode)| {
            b.switch_to(arm);
            let value = if self.random.bool() { x } else { self.raw(opcode, self.ty, &[x, y]) };
            b.br(tail);
            (value, arm)
        });
        b.switch_to(tail);
        let phi = b.phi(self.ty);
        inputs.into_iter().for_each(|(value, arm)| b.add_incoming(phi, value, arm));
        phi
    }

    /// A loop with a value that never changes, and one that may never be read.
    fn idle_loop(&mut self, x: Reg, y: Reg) -> Reg {
        let b = self.b;
        let [fixed, total, _] = b.repeat([x, y, b.constant(Type::S8, 2)], |[fixed, total, rounds]| {
            let left = b.sub(rounds, 1);
            ([fixed, b.add(total, fixed), left], b.ne(left, 0))
        });
        self.pick(&[fixed, total])
    }
}
