//! Reading operands, and making registers of them.

use gisel_mir::llvm_ir::{Constant, Expression, IrType, Kind, Read, Token};
use gisel_mir::op::*;
use gisel_mir::{Flags, Operand, Reg, ScalarKind, Type, WideInt};
use smallvec::smallvec;

use crate::body::Body;
use crate::values::{Addressed, Input, Leaves, Local, Name, Value, leaves, name_of};

impl<'m> Body<'_, 'm> {
    pub(crate) fn ty(&mut self) -> Read<IrType> {
        self.reader.ty(&mut self.lexer)
    }

    /// The type of a scalar or a vector.
    pub(crate) fn register_type(&mut self) -> Read<Type> {
        let first = self.lexer.token;
        self.ty()?.register().ok_or_else(|| first.error("expected the type of a scalar or a vector"))
    }

    pub(crate) fn input(&mut self, ty: &IrType) -> Read<Input<'m>> {
        match self.lexer.token.kind {
            Kind::Local => Ok(Input::Local(self.lexer.advance())),
            _ => self.reader.constant(&mut self.lexer, ty).map(Input::Constant),
        }
    }

    pub(crate) fn typed_input(&mut self) -> Read<(IrType, Input<'m>)> {
        let ty = self.ty()?;
        self.input(&ty).map(|input| (ty, input))
    }

    /// A type and a value, of any shape.
    pub(crate) fn typed_leaves(&mut self) -> Read<(IrType, Leaves)> {
        let (ty, input) = self.typed_input()?;
        self.materialize(&ty, &input).map(|regs| (ty, regs))
    }

    /// A type and a value that is a scalar or a vector.
    pub(crate) fn operand(&mut self) -> Read<Value> {
        let (ty, input) = self.typed_input()?;
        self.value(&ty, &input)
    }

    /// [`Body::operand`] after a comma.
    pub(crate) fn next_operand(&mut self) -> Read<Value> {
        self.lexer.expect(b',')?;
        self.operand()
    }

    /// A type and two values of it.
    pub(crate) fn operand_pair(&mut self) -> Read<[Value; 2]> {
        let (ty, first) = self.typed_input()?;
        self.lexer.expect(b',')?;
        let second = self.input(&ty)?;
        Ok([self.value(&ty, &first)?, self.value(&ty, &second)?])
    }

    pub(crate) fn value(&mut self, ty: &IrType, input: &Input<'m>) -> Read<Value> {
        let register = ty.register().ok_or_else(|| self.error("an operand must be a scalar or a vector"))?;
        Ok(Value { reg: self.materialize(ty, input)?[0], ty: register })
    }

    pub(crate) fn materialize(&mut self, ty: &IrType, input: &Input<'m>) -> Read<Leaves> {
        match input {
            Input::Local(token) => self.local(*token, ty),
            Input::Constant(constant) => self.constant(ty, constant),
        }
    }

    fn local(&mut self, token: Token<'m>, ty: &IrType) -> Read<Leaves> {
        let name = name_of(token)?;
        let regs = match self.locals.get(&name) {
            Some(Local::Value(regs) | Local::LaterValue(regs, _)) => regs.clone(),
            Some(&Local::Slot(id)) => smallvec![self.slot_address(id)],
            Some(_) => return Err(token.error(format!("`%{}` is a block, not a value", token.text))),
            None => {
                let regs: Leaves = leaves(ty, token)?.iter().map(|leaf| self.b.edit(|f| f.new_reg(leaf.0))).collect();
                self.locals.insert(name, Local::LaterValue(regs.clone(), token));
                regs
            }
        };
        let types = regs.iter().map(|&reg| self.b.ty(reg));
        let fits = match ty.register() {
            Some(only) => types.eq([only.plain()]),
            None => types.eq(leaves(ty, token)?.iter().map(|leaf| leaf.0.plain())),
        };
        if fits { Ok(regs) } else { Err(token.error(format!("`%{}` has another type", token.text))) }
    }

    pub(crate) fn slot_address(&mut self, id: u32) -> Reg {
        let b = &self.b;
        let make = || b.raw(G_FRAME_INDEX, self.reader.layout.stack_pointer(), &[Operand::Stack(id)]);
        *self.addresses.entry(Addressed::Slot(id)).or_insert_with(make)
    }

    /// The name that is written, or else the next number. `token` is of kind `Word` if none is written.
    pub(crate) fn defined_name(&mut self, token: Token<'m>) -> Read<Name<'m>> {
        let name = if token.kind == Kind::Word { (self.next_number.to_string().into(), true) } else { name_of(token)? };
        if name.1 {
            let number = name.0.parse::<u32>().map_err(|_| token.error("the number is too large"))?;
            self.next_number = u64::from(number) + 1;
        }
        Ok(name)
    }

    pub(crate) fn define(&mut self, token: Token<'m>, local: Local<'m>) -> Read<()> {
        let name = self.defined_name(token)?;
        let regs = match local {
            Local::Slot(id) if self.locals.contains_key(&name) => smallvec![self.slot_address(id)],
            Local::Value(ref regs) => regs.clone(),
            _ => Leaves::new(),
        };
        match self.locals.insert(name, local) {
            None => Ok(()),
            Some(Local::LaterValue(used, first_use)) => {
                if !used.iter().map(|&reg| self.b.ty(reg)).eq(regs.iter().map(|&reg| self.b.ty(reg))) {
                    return Err(first_use.error(format!("`%{}` has another type", first_use.text)));
                }
                used.into_iter().zip(regs).for_each(|(used, reg)| _ = self.b.copy(used.into(), reg.into()));
                Ok(())
            }
            Some(_) => Err(token.error("this name is defined twice, or is a block's")),
        }
    }

    fn bits(&self, ty: Type, bits: &WideInt) -> Reg {
        match ty.kind() {
            ScalarKind::Float(_) => self.b.float_constant(ty, bits),
            _ => self.b.constant(ty, bits.clone()),
        }
    }

    fn constant(&mut self, ty: &IrType, constant: &Constant<'m>) -> Read<Leaves> {
        let own = leaves(ty, self.instruction)?;
        let types = own.iter().map(|leaf| leaf.0);
        let reg = match (constant, ty.register()) {
            (Constant::Undefined, _) => return Ok(types.map(|ty| self.b.undefined(ty)).collect()),
            (Constant::Zero, _) => {
                return Ok(types.map(|ty| self.bits(ty, &WideInt::zero(ty.element_bits()))).collect());
            }
            (Constant::Bytes(bytes), _) => {
                return Ok(bytes.iter().map(|&byte| self.b.constant(Type::S8, u32::from(byte))).collect());
            }
            (Constant::Elements(members), None) => {
                let mut regs = Leaves::new();
                for (member, value) in (0..).map_while(|index| ty.member(index)).zip(members) {
                    regs.extend(self.constant(&member.ty, value)?);
                }
                return Ok(regs);
            }
            (_, None) => return Err(self.error("the constant does not fit its type")),
            (Constant::Elements(lanes), Some(ty)) => {
                let lanes = lanes.iter().map(|lane| Ok(self.constant(&IrType::Scalar(ty.element()), lane)?[0]));
                let lanes = lanes.collect::<Read<Vec<Reg>>>()?;
                self.b.build_vector(&lanes)
            }
            (Constant::Splat(lane), Some(ty)) => {
                let lane = self.constant(&IrType::Scalar(ty.element()), lane)?[0];
                self.b.splat(ty, lane)
            }
            (Constant::Bits(bits), Some(ty)) => self.bits(ty, bits),
            (Constant::Global(token), Some(ty)) => {
                let name = token.name()?;
                *self.addresses.entry(Addressed::Global(token.text, ty)).or_insert_with(|| self.b.global(ty, &name))
            }
            (Constant::BlockAddress(names), Some(ty)) => {
                let address = self.b.block_address(&names[0].name()?, &names[1].name()?);
                self.b.edit(|f| f.set_type(address, ty));
                address
            }
            (Constant::Expression(expression), Some(ty)) => {
                let reg = self.expression(ty, expression)?;
                self.require(
                    self.b.ty(reg) == ty.plain(),
                    "a constant expression does not have the type of its place",
                )?;
                reg
            }
        };
        Ok(smallvec![reg])
    }

    fn expression(&mut self, ty: Type, Expression { opcode, pointee, operands }: &Expression<'m>) -> Read<Reg> {
        let inputs: Vec<_> =
            operands.iter().map(|(ty, operand)| (ty.clone(), Input::Constant(operand.clone()))).collect();
        let first = self.value(&inputs[0].0, &inputs[0].1)?;
        if let Some(pointee) = pointee {
            return self.element_address(first, pointee.clone(), &inputs[1..], Flags::empty());
        }
        let mut operand = |at: usize| self.value(&inputs[at].0, &inputs[at].1);
        match opcode.text {
            "add" | "sub" | "xor" => {
                let second = operand(1)?;
                let opcode = crate::opcodes::binary_opcode(opcode.text).unwrap_or(G_XOR);
                Ok(self.emit(opcode, Flags::empty(), ty, &[first.reg, second.reg]))
            }
            "extractelement" => operand(1).and_then(|index| self.extract_element(first, index)),
            "insertelement" => {
                let (lane, index) = (operand(1)?, operand(2)?);
                self.insert_element(first, lane, index)
            }
            "shufflevector" => operand(1).and_then(|second| self.shuffle(first, second, &inputs[2])),
            name => self.cast(name, Flags::empty(), first, ty),
        }
    }
}
