//! What a function has beside its code: stack objects, pooled constants, jump tables and properties.

use super::Function;
use crate::{Block, Inst, Symbol, Type, WideInt};
use rustc_hash::FxHashMap;

#[derive(Clone, Default)]
pub(crate) struct Frame {
    pub(crate) stack: Vec<StackObject>,
    pub(crate) constants: Vec<PooledConstant>,
    pub(crate) jump_tables: Vec<(u32, Vec<Block>)>,
    /// How many of each of the three the header's text already holds.
    pub(crate) in_header: [usize; 3],
    /// The index of each pooled constant by its bits, as far as the pool has been indexed.
    pub(crate) pool_index: (usize, FxHashMap<Vec<bool>, usize>),
    /// The id of the next fixed object, once it is known. The objects themselves lie in the header.
    pub(crate) next_fixed_object: Option<u32>,
    /// The instructions that entries of the header name by position, each with the path of its entry.
    pub(crate) anchors: Vec<(String, Inst)>,
}

/// A slot in the function's frame.
#[derive(Clone, Copy, Debug)]
pub struct StackObject {
    pub(crate) id: u32,
    pub(crate) size: u64,
    pub(crate) align: u64,
    pub(crate) name: Option<Symbol>,
    pub(crate) is_scalable: bool,
}

impl StackObject {
    /// The `N` of `%stack.N`.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The size in bytes. It is zero for an object that stands for an allocation of variable size.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The alignment in bytes.
    pub fn align(&self) -> u64 {
        self.align
    }

    /// Whether its size is multiplied by vscale.
    pub fn is_scalable(&self) -> bool {
        self.is_scalable
    }
}

/// An object at a fixed offset from the incoming stack pointer, such as an argument that is passed on the stack.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct FixedObject {
    /// The `N` of `%fixed-stack.N`.
    pub id: u32,
    /// The offset in bytes.
    pub offset: i64,
    /// The size in bytes.
    pub size: u64,
}

/// An entry of the constant pool.
#[derive(Clone, Debug)]
pub struct PooledConstant {
    pub(crate) id: u32,
    pub(crate) align: u64,
    pub(crate) lanes: Vec<WideInt>,
}

impl PooledConstant {
    /// The `N` of `%const.N`.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The alignment in bytes.
    pub fn align(&self) -> u64 {
        self.align
    }

    /// The bits of each lane. Empty for a constant of the input that is not made of plain numbers.
    pub fn lanes(&self) -> &[WideInt] {
        &self.lanes
    }
}

impl Function {
    /// The stack objects.
    pub fn stack_objects(&self) -> &[StackObject] {
        &self.body.frame.stack
    }

    /// Adds a stack object and returns its id.
    pub fn add_stack_object(&mut self, size: u64, align: u64) -> u32 {
        self.push_stack_object(size, align, false)
    }

    /// The same for an object of `size` times vscale bytes.
    pub fn add_scalable_stack_object(&mut self, size: u64, align: u64) -> u32 {
        self.push_stack_object(size, align, true)
    }

    fn push_stack_object(&mut self, size: u64, align: u64, is_scalable: bool) -> u32 {
        let stack = &mut self.body.frame.stack;
        let id = stack.last().map_or(0, |last| last.id + 1);
        stack.push(StackObject { id, size, align, name: None, is_scalable });
        id
    }

    /// The fixed objects.
    pub fn fixed_objects(&self) -> impl Iterator<Item = FixedObject> + '_ {
        self.body.header.fixed_objects()
    }

    /// Adds a fixed object and returns its id.
    pub fn add_fixed_object(&mut self, offset: i64, size: u64) -> u32 {
        let first_free = || self.fixed_objects().map(|object| object.id + 1).max().unwrap_or(0);
        let id = self.body.frame.next_fixed_object.unwrap_or_else(first_free);
        self.body.frame.next_fixed_object = Some(id + 1);
        self.body.header.add_fixed_object(FixedObject { id, offset, size });
        id
    }

    /// The constant pool.
    pub fn pooled_constants(&self) -> &[PooledConstant] {
        &self.body.frame.constants
    }

    /// The id of the pool entry with the bits of these lanes, which is added if it is new.
    ///
    /// Entries with equal bits must be one, whatever their types: llc merges them, and does not renumber their uses.
    pub fn pool_constant(&mut self, lanes: &[WideInt], align: u64) -> u32 {
        let is_big_endian = self.layout().is_big_endian();
        let bits = |lanes: &[WideInt]| -> Vec<bool> {
            let of_lane = |lane: &WideInt| {
                let width = lane.bits();
                Vec::from_iter((0..width).map(|at| lane.bit(if is_big_endian { width - 1 - at } else { at })))
            };
            lanes.iter().flat_map(of_lane).collect()
        };
        let Frame { constants: pool, pool_index: (indexed, by_bits), in_header, .. } = &mut self.body.frame;
        for (at, entry) in pool.iter().enumerate().skip(*indexed) {
            by_bits.entry(bits(&entry.lanes)).or_insert(at);
        }
        *indexed = pool.len();
        if let Some(&at) = by_bits.get(&bits(lanes)) {
            let id = pool[at].id;
            let is_less_aligned = pool[at].align < align;
            pool[at].align = pool[at].align.max(align);
            if is_less_aligned && at < in_header[1] {
                let is_it = |index: &usize| self.property(&format!("constants.{index}.id")) == Some(id.to_string());
                let index = (0..self.body.frame.in_header[1]).find(is_it).unwrap_or(at);
                self.set_property(&format!("constants.{index}.alignment"), &align.to_string());
            }
            return id;
        }
        let id = pool.last().map_or(0, |last| last.id + 1);
        pool.push(PooledConstant { id, align, lanes: lanes.to_vec() });
        id
    }

    /// Each jump table, as its id and its blocks.
    pub fn jump_tables(&self) -> impl Iterator<Item = (u32, &[Block])> {
        self.body.frame.jump_tables.iter().map(|(id, blocks)| (*id, &blocks[..]))
    }

    /// The blocks of jump table `id`.
    pub fn jump_table(&self, id: u32) -> Option<&[Block]> {
        let tables = &self.body.frame.jump_tables;
        tables.binary_search_by_key(&id, |table| table.0).ok().map(|at| &tables[at].1[..])
    }

    /// Adds a jump table and returns its id.
    pub fn add_jump_table(&mut self, blocks: &[Block]) -> u32 {
        let tables = &mut self.body.frame.jump_tables;
        let id = tables.last().map_or(0, |last| last.0 + 1);
        tables.push((id, blocks.to_vec()));
        id
    }

    /// The type of one jump table entry, and whether it is a signed offset from the table and not an address.
    pub fn jump_table_entry(&self) -> (Type, bool) {
        match self.property("jumpTable.kind").as_deref() {
            Some("label-difference32") => (Type::S32, true),
            Some("label-difference64") => (Type::S64, true),
            Some("custom32") => (Type::S32, false),
            _ => (self.layout().pointer(0), false),
        }
    }

    /// A value of the function's YAML header by its dotted path, such as `frameInfo.hasTailCall`.
    /// A number in the path picks an item of a list.
    pub fn property(&self, path: &str) -> Option<String> {
        self.body.header.get(path)
    }

    /// Sets a value of the YAML header. A number one past the end of a list adds an item.
    pub fn set_property(&mut self, path: &str, value: &str) {
        self.body.frame.next_fixed_object.take_if(|_| path.starts_with("fixedStack."));
        self.body.header.set(path, value);
    }

    /// Whether the function is marked `legalized: true`.
    pub fn is_legalized(&self) -> bool {
        self.body.header.legalized
    }

    /// Marks the function as legalized.
    #[doc(hidden)]
    pub fn mark_legalized(&mut self) {
        self.body.header.legalized = true;
    }

    /// Whether the function is marked `failedISel: true`. Such a function may be half built.
    pub fn has_failed(&self) -> bool {
        self.body.header.failed
    }

    /// Marks the function as one that instruction selection gave up on.
    #[doc(hidden)]
    pub fn mark_failed(&mut self) {
        self.body.header.failed = true;
    }
}
