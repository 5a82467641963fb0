//! `getelementptr` and `alloca`.

use gisel_mir::llvm_ir::{Constant, IrType, Read};
use gisel_mir::op::*;
use gisel_mir::{Flags, Reg, Type, WideInt};
use smallvec::{SmallVec, smallvec};

use crate::body::Body;
use crate::compute::is_integer;
use crate::values::{Input, Local, Value};

/// The value of an integer constant, or of each lane of a splat.
pub(crate) fn known(input: &Input<'_>) -> Option<WideInt> {
    let scalar = |constant: &Constant<'_>| match constant {
        Constant::Bits(bits) => Some(bits.clone()),
        Constant::Zero => Some(WideInt::zero(64)),
        _ => None,
    };
    match input {
        Input::Constant(Constant::Splat(lane)) => scalar(lane),
        Input::Constant(Constant::Elements(lanes)) => {
            let first = scalar(lanes.first()?)?;
            lanes.iter().all(|lane| scalar(lane).as_ref() == Some(&first)).then_some(first)
        }
        Input::Constant(constant) => scalar(constant),
        Input::Local(_) => None,
    }
}

impl<'m> Body<'_, 'm> {
    pub(crate) fn get_element_pointer(&mut self) -> Read<Reg> {
        let flags = self.flags();
        let pointee = self.ty()?;
        let base = self.next_operand()?;
        let mut indices = SmallVec::<[_; 3]>::new();
        while self.has_more_operands() {
            indices.push(self.typed_input()?);
        }
        self.element_address(base, pointee, &indices, flags)
    }

    /// `base`, plus each variable index times its stride, plus all constant offsets as one.
    pub(crate) fn element_address(
        &mut self,
        base: Value,
        mut ty: IrType,
        indices: &[(IrType, Input<'m>)],
        flags: Flags,
    ) -> Read<Reg> {
        self.require(base.ty.element().is_pointer(), "the base must be a pointer")?;
        let shapes = indices.iter().filter_map(|index| index.0.register()).chain([base.ty]);
        let pointer = shapes.clone().find(|ty| ty.is_vector()).map_or(base.ty, |shape| shape.with_element(base.ty));
        self.require(
            shapes.clone().all(|ty| !ty.is_vector() || ty.same_shape(pointer)),
            "the vectors must have the same lanes",
        )?;
        self.require(pointer.is_within_limits(), "the vector is too large")?;
        let offset_type = self.reader.layout.index_type(pointer);

        let mut terms = SmallVec::<[Reg; 2]>::new();
        let mut constant = 0i64;
        for (at, (index_type, index)) in indices.iter().enumerate() {
            let number = known(index).map(|number| number.sext(64).to_i64().unwrap_or(0));
            let Some(element) = (if at == 0 { Some(ty.clone()) } else { ty.element() }) else {
                let field = number.and_then(|number| ty.member(number.try_into().ok()?));
                let field = field.ok_or_else(|| self.error("the type has no such field"))?;
                (constant, ty) = (constant.wrapping_add(field.offset as i64), field.ty);
                continue;
            };
            ty = element;
            let stride =
                ty.size(&self.reader.layout).ok_or_else(|| self.instruction.unsupported("the type has no size"))?;
            let is_scalable = ty.register().is_some_and(Type::is_scalable);
            match number {
                Some(0) => {}
                Some(number) if !is_scalable => constant = constant.wrapping_add(number.wrapping_mul(stride as i64)),
                _ => {
                    let index = self.value(index_type, index)?;
                    terms.push(self.scaled(index, offset_type, stride, is_scalable)?);
                }
            }
        }
        terms.extend((constant != 0).then(|| self.b.constant(offset_type, constant)));

        // The flags speak of the offsets in their written order, and so hold only for the sum of all.
        let flags = if terms.len() == 1
            && indices.iter().filter(|index| known(&index.1).is_none_or(|n| !n.is_zero())).count() == 1
        {
            flags
        } else {
            Flags::empty()
        };
        let start = if base.ty == pointer { base.reg } else { self.b.splat(pointer, base.reg) };
        Ok(terms.into_iter().fold(start, |address, term| self.emit(G_PTR_ADD, flags, pointer, &[address, term])))
    }

    /// `index * stride` as an offset of type `ty`. A scalable stride counts in units of the vscale.
    fn scaled(&self, index: Value, ty: Type, stride: u64, is_scalable: bool) -> Read<Reg> {
        let b = &self.b;
        self.require(is_integer(index.ty), "an index must be an integer")?;
        let extended = b.sext(ty, index.reg);
        let count = if index.ty.same_shape(ty) { extended } else { b.splat(ty, extended) };
        Ok(match stride {
            _ if is_scalable => b.mul(count, b.splat(ty, self.vscale(ty.element(), stride))),
            _ if stride.is_power_of_two() && stride.ilog2() < ty.element_bits() => b.shl(count, stride.ilog2()),
            _ => b.mul(count, stride),
        })
    }

    pub(crate) fn vscale(&self, ty: Type, factor: u64) -> Reg {
        let factor = self.b.edit(|f| f.int_operand(&WideInt::new(ty.bits(), factor.into())));
        self.b.raw(G_VSCALE, ty, &[factor])
    }

    pub(crate) fn alloca(&mut self) -> Read<Local<'m>> {
        if let word @ ("inalloca" | "swifterror") = self.lexer.word() {
            return Err(self.lexer.token.unsupported(format!("`{word}` is not supported")));
        }
        let layout = &self.reader.layout;
        let ty = self.ty()?;
        let count = self.has_more_operands().then(|| self.typed_input()).transpose()?;
        let trailer = self.trailer()?;
        let align = trailer.align.unwrap_or(ty.align(layout));
        if trailer.address_space.is_some_and(|space| Some(space) != layout.stack_pointer().address_space()) {
            return Err(self.instruction.unsupported("the stack lies in another address space"));
        }
        let size = ty.size(layout).ok_or_else(|| self.instruction.unsupported("the type has no size"))?;
        let is_scalable = ty.register().is_some_and(Type::is_scalable);
        let fixed_count = count.as_ref().map_or(Some(1), |count| known(&count.1)?.to_u64());
        let is_in_entry = self.b.read(|f| f.entry()) == Some(self.b.block());
        let total = fixed_count.filter(|_| is_in_entry && !is_scalable).map(|count| count.saturating_mul(size));
        if ty.has_array() || fixed_count != Some(1) || total.is_none() {
            self.largest_array = self.largest_array.max(Some(total.unwrap_or(u64::MAX)));
        }
        if let Some(total) = total {
            let fits = total.checked_shr(layout.stack_pointer().bits().min(62)) == Some(0);
            self.require(fits, "the object is larger than the address space")?;
            return Ok(Local::Slot(self.b.edit(|f| f.add_stack_object(total.max(1), align))));
        }

        let offset_type = layout.index_type(layout.stack_pointer());
        let count = match count {
            Some((ty, input)) => self.value(&ty, &input)?,
            None => Value { reg: self.b.constant(offset_type, 1), ty: offset_type },
        };
        self.require(is_integer(count.ty) && count.ty.is_scalar(), "the count must be an integer")?;
        let count = Value { reg: self.b.zext(offset_type, count.reg), ty: offset_type };
        Ok(Local::Value(smallvec![self.b.allocate(self.scaled(count, offset_type, size, is_scalable)?, align)]))
    }
}
