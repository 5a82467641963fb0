//! References, tables, and calls through them.
//!
//! A table is an array of 32-bit references. That of a function is its index plus one, and leads to an entry of the
//! module's [list of functions](FUNCTIONS).

use gisel_legalizer::mir::{Callee, Reg, Value};
use wasmparser::Operator;

use super::Translator;
use crate::module::{ENTRY_ADDRESS, ENTRY_BYTES, FUNCTIONS, I32, I64, REFERENCE_BYTES, symbol};
use crate::trap::Trap;

/// A table or an element segment.
#[derive(Clone, Copy)]
enum Array {
    Table(u32),
    Segment(u32),
}

impl Array {
    fn symbol(self, suffix: &str) -> String {
        match self {
            Array::Table(index) => symbol(&format!("table{suffix}"), index),
            Array::Segment(index) => symbol(&format!("element{suffix}"), index),
        }
    }
}

impl Translator<'_, '_> {
    /// Translates an operator on references or tables, and says whether it was one.
    pub(super) fn table(&mut self, operator: &Operator<'_>) -> bool {
        use Array::{Segment, Table};
        let b = self.b;
        match *operator {
            Operator::RefNull { .. } => self.push(b.constant(I32, 0)),
            Operator::RefFunc { function_index } => self.push(b.constant(I32, function_index + 1)),
            Operator::RefIsNull => self.apply(|_, [reference]| b.zext(I32, b.eq(reference, 0))),
            Operator::TableSize { table } => self.push(self.length(Table(table))),
            Operator::TableGet { table } => {
                self.apply(|this, [index]| b.load(I32, this.range(Table(table), index, 1), 4))
            }
            Operator::TableSet { table } => {
                let [index, reference] = self.pop();
                b.store(reference, self.range(Table(table), index, 1), 4);
            }
            Operator::TableFill { table } => {
                let [start, reference, count] = self.pop();
                self.fill(self.range(Table(table), start, b.zext(I64, count)), reference, count);
            }
            Operator::TableGrow { table } => {
                self.apply(|this, [reference, more]| this.grow_table(table, reference, more))
            }
            Operator::TableCopy { dst_table, src_table } => self.copy_references(Table(dst_table), Table(src_table)),
            Operator::TableInit { elem_index, table } => self.copy_references(Table(table), Segment(elem_index)),
            Operator::ElemDrop { elem_index } => self.set_length(Segment(elem_index), b.constant(I32, 0)),
            Operator::CallIndirect { type_index, table_index } => self.call_indirect(type_index, Table(table_index)),
            _ => return false,
        }
        true
    }

    fn length(&self, array: Array) -> Reg {
        self.b.load(I32, self.b.global_address(&array.symbol(".length")), 4)
    }

    fn set_length(&self, array: Array, length: Reg) {
        self.b.store(length, self.b.global_address(&array.symbol(".length")), 4);
    }

    /// The address of item `index` of a list whose items have `size` bytes.
    fn item(&self, list: Reg, index: Reg, size: u32) -> Reg {
        let b = self.b;
        b.ptr_add(list, b.mul(b.zext(b.offset_type(list), index), size))
    }

    fn element(&self, array: Array, index: Reg) -> Reg {
        self.item(self.b.global_address(&array.symbol("")), index, REFERENCE_BYTES)
    }

    /// The address of `count` references, which must all lie in the array.
    fn range(&self, array: Array, start: Reg, count: impl Value) -> Reg {
        let b = self.b;
        let end = b.add(b.zext(I64, start), count);
        self.trap_if(b.ugt(end, b.zext(I64, self.length(array))), Trap::OutOfTable);
        self.element(array, start)
    }

    fn copy_references(&mut self, to: Array, from: Array) {
        let b = self.b;
        let [to_index, from_index, count] = self.pop();
        let source = self.range(from, from_index, b.zext(I64, count));
        b.memmove(self.range(to, to_index, b.zext(I64, count)), source, b.mul(count, REFERENCE_BYTES));
    }

    /// `for (left = count; left != 0;) start[--left] = reference;`
    fn fill(&self, start: Reg, reference: Reg, count: Reg) {
        let b = self.b;
        let [test, body, end] = [(); 3].map(|()| b.new_block());
        let left = b.declare_var(I32);
        b.def_var(left, count);
        b.br(test);

        b.switch_to(test);
        b.br_if(b.ne(b.use_var(left), 0), body, end);
        b.seal_block(body);
        b.seal_block(end);

        b.switch_to(body);
        b.def_var(left, b.sub(b.use_var(left), 1));
        b.store(reference, self.item(start, b.use_var(left), REFERENCE_BYTES), 4);
        b.br(test);
        b.seal_block(test);
        b.switch_to(end);
    }

    /// The old length, or -1 if the table has no room for more.
    fn grow_table(&self, table: u32, reference: Reg, more: Reg) -> Reg {
        let b = self.b;
        let array = Array::Table(table);
        let old = self.length(array);
        let fits = b.ule(more, b.sub_from(self.module.table_room(table), old));
        let added = b.select(fits, more, 0);
        self.fill(self.element(array, old), reference, added);
        self.set_length(array, b.add(old, added));
        b.select(fits, old, -1)
    }

    fn call_indirect(&mut self, type_index: u32, table: Array) {
        let b = self.b;
        let module = self.module;
        let ty = &module.types[type_index as usize];
        let [index] = self.pop();
        self.trap_if(b.uge(index, self.length(table)), Trap::UndefinedElement);
        let reference = b.load(I32, self.element(table, index), 4);
        self.trap_if(b.eq(reference, 0), Trap::UninitializedElement);

        let entry = self.item(b.global_address(FUNCTIONS), b.sub(reference, 1), ENTRY_BYTES);
        self.trap_if(b.ne(b.load(I32, entry, 8), module.type_number(ty)), Trap::WrongSignature);
        self.call(Callee::Address(b.load(b.ty(entry), b.ptr_add(entry, ENTRY_ADDRESS), 8)), ty);
    }
}
