//! What a program that embeds the interpreter adds to a run: addresses for its symbols, and host functions.

use std::cell::RefCell;

use gisel_legalizer::Signature;
use gisel_legalizer::mir::{Function, Passing, Type, WideInt};
use rustc_hash::FxHashMap;

use super::{Execution, Regions};
use crate::semantics::bits::Bits;
use crate::semantics::lane::Lane;
use crate::semantics::memory::Memory;
use crate::semantics::{Step, Stop, Values, unsupported};

pub(crate) type HostBody<'a> = dyn FnMut(&mut MemoryView<'_>, &[WideInt]) -> Result<Vec<WideInt>, Stop> + 'a;

/// The types of the variable arguments that a host function reads, given its fixed ones.
pub(crate) type VariableTypes<'a> = dyn Fn(&MemoryView<'_>, &[WideInt]) -> Step<Vec<(Type, Passing)>> + 'a;

pub(crate) struct Host<'a> {
    pub(crate) signature: Signature,
    pub(crate) body: RefCell<Box<HostBody<'a>>>,
    pub(crate) variable_types: Option<Box<VariableTypes<'a>>>,
}

/// The symbols of an [`Instance`](crate::Instance).
pub(crate) trait Embedding {
    fn address_of(&self, name: &str) -> Option<u64>;
    fn function_at(&self, address: u64) -> Option<&str>;
    /// The index of a function among the callees.
    fn function_index(&self, name: &str) -> Option<usize>;
    fn host_signature(&self, name: &str) -> Option<&Signature>;
    fn variable_types(&self, name: &str) -> Option<&VariableTypes<'_>>;
    fn call_host(&self, name: &str, memory: &mut MemoryView<'_>, arguments: &[WideInt]) -> Step<Vec<WideInt>>;
}

#[derive(Default)]
pub(crate) struct Symbols<'a> {
    pub(crate) addresses: FxHashMap<String, u64>,
    pub(crate) functions: FxHashMap<u64, String>,
    pub(crate) indexes: FxHashMap<String, usize>,
    pub(crate) hosts: FxHashMap<String, Host<'a>>,
}

impl Embedding for Symbols<'_> {
    fn address_of(&self, name: &str) -> Option<u64> {
        self.addresses.get(name).copied()
    }

    fn function_at(&self, address: u64) -> Option<&str> {
        self.functions.get(&address).map(String::as_str)
    }

    fn function_index(&self, name: &str) -> Option<usize> {
        self.indexes.get(name).copied()
    }

    fn variable_types(&self, name: &str) -> Option<&VariableTypes<'_>> {
        self.hosts.get(name)?.variable_types.as_deref()
    }

    fn host_signature(&self, name: &str) -> Option<&Signature> {
        self.hosts.get(name).map(|host| &host.signature)
    }

    fn call_host(&self, name: &str, memory: &mut MemoryView<'_>, arguments: &[WideInt]) -> Step<Vec<WideInt>> {
        let host = self.hosts.get(name).ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))?;
        fitted(&host.body.borrow_mut()(memory, arguments)?, host.signature.results())
    }
}

/// The address of the block of a function that has this label.
pub(crate) fn block_address(regions: Regions, function: &Function, label: &str) -> Step<u64> {
    match function.blocks().find(|&block| function.address_label(block).is_some_and(|own| own == label)) {
        Some(block) => Ok(regions.block(block)),
        None => unsupported(format!("`{}` has no block `{label}` whose address is taken", function.name())),
    }
}

/// The values at the widths of their types. A wider one must be an extension, with zeros or with its sign.
pub(crate) fn fitted(values: &[WideInt], types: &[(Type, Passing)]) -> Step<Vec<WideInt>> {
    if values.len() != types.len() {
        return Err(Stop::ValueCount { wanted: types.len(), given: values.len() });
    }
    let fit = |(index, (value, &(ty, _))): (usize, (&WideInt, &(Type, Passing)))| {
        let exact = value.zext(ty.bits());
        let is_whole = exact.zext(value.bits()) == *value || exact.sext(value.bits()) == *value;
        is_whole.then_some(exact).ok_or(Stop::ValueSize { index, ty })
    };
    values.iter().zip(types).enumerate().map(fit).collect()
}

trait Bytes {
    fn get(&self, address: u64) -> u8;
    fn set(&mut self, address: u64, byte: u8);
}

impl<B: Bits> Bytes for Memory<B> {
    fn get(&self, address: u64) -> u8 {
        self.written_at(address).and_then(|byte| byte.bits.known()?.to_u64()).unwrap_or(0) as u8
    }

    fn set(&mut self, address: u64, byte: u8) {
        self.write(B::number(64, address.into()), B::number(8, byte.into()).into());
    }
}

/// The memory of an [`Instance`](crate::Instance). What was never written is zero.
pub struct MemoryView<'m> {
    bytes: &'m mut dyn Bytes,
    is_big_endian: bool,
}

impl<'m> MemoryView<'m> {
    pub(crate) fn new<B: Bits>(memory: &'m mut Memory<B>, is_big_endian: bool) -> Self {
        MemoryView { bytes: memory, is_big_endian }
    }

    /// The bytes from an address on.
    pub fn read(&self, address: u64, length: usize) -> Vec<u8> {
        (0..length as u64).map(|offset| self.bytes.get(address.wrapping_add(offset))).collect()
    }

    /// The bytes before the next zero, and at most `limit` of them.
    pub(crate) fn string(&self, address: u64, limit: u64) -> Vec<u8> {
        (0..limit).map(|offset| self.bytes.get(address.wrapping_add(offset))).take_while(|&byte| byte != 0).collect()
    }

    /// Writes bytes from an address on.
    pub fn write(&mut self, address: u64, bytes: &[u8]) {
        (0..).zip(bytes).for_each(|(offset, &byte)| self.bytes.set(address.wrapping_add(offset), byte));
    }

    fn in_byte_order(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        if self.is_big_endian {
            bytes.reverse();
        }
        bytes
    }

    /// The scalar of `bits` bits at an address, in the machine's byte order.
    pub fn load(&self, address: u64, bits: u32) -> WideInt {
        WideInt::from_le_bytes(bits, &self.in_byte_order(self.read(address, bits.div_ceil(8) as usize)))
    }

    /// Writes a scalar in the machine's byte order.
    pub fn store(&mut self, address: u64, value: &WideInt) {
        let mut bytes = value.to_le_bytes();
        bytes.resize(value.bits().div_ceil(8) as usize, 0);
        self.write(address, &self.in_byte_order(bytes));
    }
}

fn numbers<B: Bits>(arguments: impl Iterator<Item = Lane<B>>) -> Step<Vec<WideInt>> {
    let numbers: Option<Vec<WideInt>> = arguments.map(|argument| argument.bits.known().cloned()).collect();
    numbers.map_or_else(|| unsupported("a host function takes only numbers"), Ok)
}

impl<B: Bits> Execution<'_, B> {
    /// The signature of one call of a host function. For a variadic one that follows from the fixed arguments.
    pub(super) fn signature_of_host_call(
        &mut self,
        name: &str,
        declared: &Signature,
        fixed_arguments: impl FnOnce(&Self) -> Step<Vec<Lane<B>>>,
    ) -> Step<Signature> {
        let Some(variable_types) = self.setup.embedding.and_then(|embedding| embedding.variable_types(name)) else {
            return Ok(declared.clone());
        };
        let fixed = numbers(fixed_arguments(self)?.into_iter())?;
        let memory = MemoryView::new(&mut self.memory, self.evaluator.layout.is_big_endian());
        let arguments = [declared.arguments(), &variable_types(&memory, &fixed)?].concat();
        Ok(Signature::new(declared.results(), &arguments).with_attributes(declared.attributes().clone()))
    }

    /// Calls a host function on whole values.
    pub(super) fn call_host(&mut self, name: &str, signature: &Signature, arguments: &Values<B>) -> Step<Values<B>> {
        let embedding = self.setup.embedding.ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))?;
        let numbers = numbers(arguments.iter().map(|lanes| Lane::concat(lanes)))?;
        let mut memory = MemoryView::new(&mut self.memory, self.evaluator.layout.is_big_endian());
        let results = embedding.call_host(name, &mut memory, &numbers)?;
        let lanes =
            |(result, &(ty, _)): (WideInt, &(Type, Passing))| Lane::from(B::literal(result)).cut(ty.element_bits());
        Ok(results.into_iter().zip(signature.results()).map(lanes).collect())
    }
}
