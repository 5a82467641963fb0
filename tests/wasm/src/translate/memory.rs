//! Loads, stores and the operators on the memory as a whole. Each checks its bounds, and none counts on alignment.

use gisel_legalizer::mir::Extension::{self, Any, Sign, Zero};
use gisel_legalizer::mir::{Reg, Type, Value};
use wasmparser::{MemArg, Operator};

use super::Translator;
use super::vectors::{I8X16, I16X8, I32X4, I64X2};
use crate::module::{F32, F64, I32, I64, MEMORY, PAGE_BITS, PAGES, V128, symbol};
use crate::trap::Trap;

const I8: Type = Type::S8;
const I16: Type = Type::S16;

impl Translator<'_, '_> {
    /// Translates an operator on memory, and says whether it was one.
    pub(super) fn memory(&mut self, operator: &Operator<'_>) -> bool {
        use Operator::*;
        match *operator {
            I32Load { memarg } => self.load(memarg, I32, Any, I32),
            I64Load { memarg } => self.load(memarg, I64, Any, I64),
            F32Load { memarg } => self.load(memarg, F32, Any, F32),
            F64Load { memarg } => self.load(memarg, F64, Any, F64),
            V128Load { memarg } => self.load(memarg, V128, Any, V128),
            I32Load8S { memarg } => self.load(memarg, I8, Sign, I32),
            I32Load8U { memarg } => self.load(memarg, I8, Zero, I32),
            I32Load16S { memarg } => self.load(memarg, I16, Sign, I32),
            I32Load16U { memarg } => self.load(memarg, I16, Zero, I32),
            I64Load8S { memarg } => self.load(memarg, I8, Sign, I64),
            I64Load8U { memarg } => self.load(memarg, I8, Zero, I64),
            I64Load16S { memarg } => self.load(memarg, I16, Sign, I64),
            I64Load16U { memarg } => self.load(memarg, I16, Zero, I64),
            I64Load32S { memarg } => self.load(memarg, I32, Sign, I64),
            I64Load32U { memarg } => self.load(memarg, I32, Zero, I64),

            V128Load8x8S { memarg } => self.load_extended_lanes(memarg, Sign, I16X8),
            V128Load8x8U { memarg } => self.load_extended_lanes(memarg, Zero, I16X8),
            V128Load16x4S { memarg } => self.load_extended_lanes(memarg, Sign, I32X4),
            V128Load16x4U { memarg } => self.load_extended_lanes(memarg, Zero, I32X4),
            V128Load32x2S { memarg } => self.load_extended_lanes(memarg, Sign, I64X2),
            V128Load32x2U { memarg } => self.load_extended_lanes(memarg, Zero, I64X2),
            V128Load8Splat { memarg } => self.load_splat(memarg, I8X16),
            V128Load16Splat { memarg } => self.load_splat(memarg, I16X8),
            V128Load32Splat { memarg } => self.load_splat(memarg, I32X4),
            V128Load64Splat { memarg } => self.load_splat(memarg, I64X2),
            V128Load32Zero { memarg } => self.load_first_lane(memarg, I32X4),
            V128Load64Zero { memarg } => self.load_first_lane(memarg, I64X2),
            V128Load8Lane { memarg, lane } => self.load_lane(memarg, I8X16, lane),
            V128Load16Lane { memarg, lane } => self.load_lane(memarg, I16X8, lane),
            V128Load32Lane { memarg, lane } => self.load_lane(memarg, I32X4, lane),
            V128Load64Lane { memarg, lane } => self.load_lane(memarg, I64X2, lane),

            I32Store { memarg } | F32Store { memarg } | I64Store32 { memarg } => self.store(memarg, I32),
            I64Store { memarg } | F64Store { memarg } => self.store(memarg, I64),
            I32Store8 { memarg } | I64Store8 { memarg } => self.store(memarg, I8),
            I32Store16 { memarg } | I64Store16 { memarg } => self.store(memarg, I16),
            V128Store { memarg } => self.store(memarg, V128),
            V128Store8Lane { memarg, lane } => self.store_lane(memarg, I8X16, lane),
            V128Store16Lane { memarg, lane } => self.store_lane(memarg, I16X8, lane),
            V128Store32Lane { memarg, lane } => self.store_lane(memarg, I32X4, lane),
            V128Store64Lane { memarg, lane } => self.store_lane(memarg, I64X2, lane),

            MemorySize { .. } => self.push(self.pages()),
            MemoryGrow { .. } => self.apply(|this, [more]| this.grow(more)),
            MemoryFill { .. } => {
                let [to, value, length] = self.pop();
                self.b.memset(self.address(to, 0, self.b.zext(I64, length)), value, length);
            }
            MemoryCopy { .. } => {
                let [to, from, length] = self.pop();
                let [to, from] = [to, from].map(|index| self.address(index, 0, self.b.zext(I64, length)));
                self.b.memmove(to, from, length);
            }
            MemoryInit { data_index, .. } => self.copy_data(data_index),
            DataDrop { data_index } => self.b.store(self.b.constant(I32, 0), self.data_length(data_index), 4),
            _ => return false,
        }
        true
    }

    fn pages(&self) -> Reg {
        self.b.load(I32, self.b.global_address(PAGES), 4)
    }

    /// The address of `length` bytes at `index + offset`, which must all lie in the memory.
    fn address(&self, index: Reg, offset: u64, length: impl Value) -> Reg {
        let b = self.b;
        // In 64 bits, the additions cannot overflow.
        let start = b.add(b.zext(I64, index), offset);
        let end = b.add(start, length);
        self.trap_if(b.ugt(end, b.shl(b.zext(I64, self.pages()), PAGE_BITS)), Trap::OutOfBounds);
        if self.module.memory_room < self.module.most_pages() << PAGE_BITS {
            self.trap_if(b.ugt(end, self.module.memory_room), Trap::NoRoom);
        }
        let memory = b.global_address(MEMORY);
        b.ptr_add(memory, b.trunc(b.offset_type(memory), start))
    }

    fn read(&self, memarg: MemArg, index: Reg, ty: Type) -> Reg {
        self.b.little_endian(self.b.load(ty, self.address(index, memarg.offset, ty.bytes()), 1))
    }

    fn load(&mut self, memarg: MemArg, stored: Type, extension: Extension, ty: Type) {
        self.apply(|this, [index]| this.b.resize(extension, ty, this.read(memarg, index, stored)));
    }

    fn load_extended_lanes(&mut self, memarg: MemArg, extension: Extension, shape: Type) {
        self.load(memarg, shape.with_element_bits(shape.element_bits() / 2), extension, shape);
        self.apply(|this, [lanes]| this.to_bytes(lanes));
    }

    fn load_splat(&mut self, memarg: MemArg, shape: Type) {
        self.apply(|this, [index]| this.to_bytes(this.b.splat(shape, this.read(memarg, index, shape.element()))));
    }

    fn load_first_lane(&mut self, memarg: MemArg, shape: Type) {
        self.push(self.constant(V128, 0));
        self.load_lane(memarg, shape, 0);
    }

    fn load_lane(&mut self, memarg: MemArg, shape: Type, lane: u8) {
        self.apply(|this, [index, vector]| {
            let value = this.read(memarg, index, shape.element());
            this.to_bytes(this.b.insert_lane(this.to_lanes(shape, vector), value, u32::from(lane)))
        });
    }

    fn store(&mut self, memarg: MemArg, stored: Type) {
        let [index, value] = self.pop();
        let address = self.address(index, memarg.offset, stored.bytes());
        self.b.store(self.b.little_endian(self.b.trunc(stored, value)), address, 1);
    }

    fn store_lane(&mut self, memarg: MemArg, shape: Type, lane: u8) {
        self.apply(|this, [vector]| this.b.extract_lane(this.to_lanes(shape, vector), u32::from(lane)));
        self.store(memarg, shape.element());
    }

    /// The old number of pages, or -1 if there would be too many.
    fn grow(&self, more: Reg) -> Reg {
        let b = self.b;
        let old = self.pages();
        let fits = b.ule(more, b.sub_from(self.module.most_pages(), old));
        b.store(b.select(fits, b.add(old, more), old), b.global_address(PAGES), 4);
        b.select(fits, old, -1)
    }

    /// The address of the length of a data segment, which is zero once that is dropped.
    fn data_length(&self, segment: u32) -> Reg {
        self.b.global_address(&symbol("data.length", segment))
    }

    fn copy_data(&mut self, segment: u32) {
        let b = self.b;
        let [to, from, length] = self.pop();
        let end = b.add(b.zext(I64, from), b.zext(I64, length));
        self.trap_if(b.ugt(end, b.zext(I64, b.load(I32, self.data_length(segment), 4))), Trap::OutOfBounds);
        let data = b.global_address(&symbol("data", segment));
        let source = b.ptr_add(data, b.zext(b.offset_type(data), from));
        b.memcpy(self.address(to, 0, b.zext(I64, length)), source, length);
    }
}
