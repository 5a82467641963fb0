//! The lanes of vectors. A fixed vector of one lane is in a register of its element's type.

use gisel_mir::llvm_ir::{Constant, IrType, Read};
use gisel_mir::op::*;
use gisel_mir::{Flags, Operand, Reg, Type};

use crate::body::Body;
use crate::compute::is_integer;
use crate::values::{Input, Value};

impl<'m> Body<'_, 'm> {
    pub(crate) fn vector_instruction(&mut self) -> Read<Reg> {
        let vector = self.operand()?;
        let second = self.next_operand()?;
        match self.instruction.text {
            "extractelement" => self.extract_element(vector, second),
            "insertelement" => self.next_operand().and_then(|index| self.insert_element(vector, second, index)),
            _ => {
                self.lexer.expect(b',')?;
                let mask = self.typed_input()?;
                self.shuffle(vector, second, &mask)
            }
        }
    }

    /// An index beyond the vector gives poison, so one that is cut short may give any lane.
    fn lane_index(&self, index: Value) -> Read<Reg> {
        self.require(is_integer(index.ty) && index.ty.is_scalar(), "an index must be an integer")?;
        let layout = &self.reader.layout;
        Ok(self.b.zext(layout.index_type(layout.stack_pointer()), index.reg))
    }

    pub(crate) fn extract_element(&self, vector: Value, index: Value) -> Read<Reg> {
        if !vector.ty.is_vector() {
            return Ok(vector.reg);
        }
        Ok(self.emit(G_EXTRACT_VECTOR_ELT, Flags::empty(), vector.ty.element(), &[vector.reg, self.lane_index(index)?]))
    }

    pub(crate) fn insert_element(&self, vector: Value, lane: Value, index: Value) -> Read<Reg> {
        self.require(lane.ty == vector.ty.element(), "the value must have the vector's element type")?;
        if !vector.ty.is_vector() {
            return Ok(lane.reg);
        }
        Ok(self.emit(G_INSERT_VECTOR_ELT, Flags::empty(), vector.ty, &[vector.reg, lane.reg, self.lane_index(index)?]))
    }

    pub(crate) fn shuffle(&self, x: Value, y: Value, mask: &(IrType, Input<'m>)) -> Read<Reg> {
        let (&IrType::Vector(shape), Input::Constant(mask)) = (&mask.0, &mask.1) else {
            return Err(self.error("the mask must be a constant vector"));
        };
        self.require(x.ty == y.ty && x.ty.is_scalable() == shape.is_scalable(), "both vectors must have one type")?;
        let index = |lane: &Constant<'_>| match lane {
            Constant::Undefined => Some(-1),
            Constant::Zero => Some(0),
            Constant::Bits(bits) => bits.below(2 * x.ty.lanes()).map(|index| index as i32),
            _ => None,
        };
        let indices: Option<Vec<i32>> = match mask {
            Constant::Elements(lanes) => lanes.iter().map(index).collect(),
            Constant::Splat(lane) => index(lane).map(|index| vec![index; shape.lanes() as usize]),
            whole => index(whole).map(|index| vec![index; shape.lanes() as usize]),
        };
        let indices = indices.ok_or_else(|| self.error("the mask names a lane that is not there"))?;
        if x.ty.is_scalable() {
            self.require(indices.iter().all(|&index| index <= 0), "a scalable shuffle must be a splat")?;
            return Ok(self.b.splat(self.vector_type(x.ty, shape.lanes())?, self.first_lane(x.reg)));
        }
        self.shuffled(x, y, &indices)
    }

    /// Lane 0 of a scalable vector, which is mostly inserted just before.
    fn first_lane(&self, vector: Reg) -> Reg {
        let inserted = self.b.read(|f| {
            let (_, insert) = f.defined_by(vector).filter(|def| def.0 == G_INSERT_VECTOR_ELT)?;
            f.source_reg(insert, 1)
                .filter(|_| f.source_reg(insert, 2).and_then(|index| f.constant_i64(index)) == Some(0))
        });
        inserted.unwrap_or_else(|| self.b.extract_lane(vector, 0))
    }

    fn vector_type(&self, like: Type, lanes: u32) -> Read<Type> {
        let ty = Some(lanes).filter(|lanes| (1..=Type::MAX_LANES).contains(lanes)).map(|lanes| like.with_lanes(lanes));
        ty.filter(|ty| ty.is_within_limits()).ok_or_else(|| self.instruction.unsupported("the vector is too large"))
    }

    /// A shuffle of two fixed vectors of one type.
    pub(crate) fn shuffled(&self, x: Value, y: Value, indices: &[i32]) -> Read<Reg> {
        let ty = self.vector_type(x.ty, indices.len() as u32)?;
        if x.ty.is_vector() && ty.is_vector() {
            let mask: Operand = self.b.edit(|f| f.mask_operand(indices));
            return Ok(self.b.raw(G_SHUFFLE_VECTOR, ty, &[x.reg.into(), y.reg.into(), mask]));
        }
        let lanes = [self.b.lanes(x.reg), self.b.lanes(y.reg)].concat();
        let lane =
            |&index: &i32| usize::try_from(index).map_or_else(|_| self.b.undefined(ty.element()), |index| lanes[index]);
        Ok(self.b.build_vector(&Vec::from_iter(indices.iter().map(lane))))
    }
}
