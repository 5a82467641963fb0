//! The functions of the C library that a [`Process`](super::Process) has. `memcpy`, `memmove` and `memset` are libcalls.

use std::cell::RefCell;
use std::io::Write;

use gisel_legalizer::Signature;
use gisel_legalizer::mir::{CallAttributes, Globals, Passing, Type, WideInt};

use super::heap::Heap;
use super::printf::Format;
use crate::interpreter::execution::embedding::MemoryView;
use crate::interpreter::instance::Instance;
use crate::semantics::memory::MAX_BLOCK;
use crate::semantics::{Step, Stop, unsupported};

/// What the functions share.
pub(super) struct Library<'o> {
    pub(super) heap: Heap,
    pub(super) output: &'o mut dyn Write,
}

#[derive(Clone, Copy)]
enum CType {
    Void,
    Int,
    Size,
    Pointer,
}

/// A function on its arguments, of which an `int` is extended with its sign. The result is cut to its type.
type Body = fn(&mut Context<'_, '_, '_>, [u64; 3]) -> Step<u64>;

const NO_LIMIT: u64 = u64::MAX;
const NULL: u64 = 0;

#[rustfmt::skip]
const FUNCTIONS: &[(&str, CType, &[CType], Body)] = {
    use CType::*;
    &[
        ("abort", Void, &[], |_, _| Err(Stop::Abort)),
        ("exit", Void, &[Int], |_, [status, ..]| Err(Stop::Exit(status as i64))),

        ("malloc", Pointer, &[Size], |c, [size, ..]| Ok(c.malloc(size))),
        ("calloc", Pointer, &[Size, Size], |c, [count, size, _]| c.calloc(count.saturating_mul(size))),
        ("realloc", Pointer, &[Pointer, Size], |c, [old, size, _]| c.realloc(old, size)),
        ("free", Void, &[Pointer], |c, [block, ..]| c.library.heap.free(block).map(|()| 0)),

        ("putchar", Int, &[Int], |c, [byte, ..]| c.print(&[byte as u8]).map(|_| byte & 0xff)),
        ("puts", Int, &[Pointer], |c, [text, ..]| c.print(&[&c.string(text)[..], b"\n"].concat())),

        ("memcmp", Int, &[Pointer, Pointer, Size], |c, [x, y, size]| Ok(order(&c.block(x, size)?, &c.block(y, size)?))),
        ("bcmp", Int, &[Pointer, Pointer, Size], |c, [x, y, size]| Ok(order(&c.block(x, size)?, &c.block(y, size)?))),
        ("memchr", Pointer, &[Pointer, Int, Size], |c, [start, byte, size]| c.memchr(start, byte as u8, size)),
        ("mempcpy", Pointer, &[Pointer, Pointer, Size], |c, [to, from, size]| Ok(c.put(to, &c.block(from, size)?))),

        ("strlen", Size, &[Pointer], |c, [text, ..]| Ok(c.string(text).len() as u64)),
        ("strnlen", Size, &[Pointer, Size], |c, [text, limit, _]| Ok(c.prefix(text, limit).len() as u64)),
        ("strcmp", Int, &[Pointer, Pointer], |c, [x, y, _]| Ok(order(&c.string(x), &c.string(y)))),
        ("strncmp", Int, &[Pointer, Pointer, Size], |c, [x, y, limit]| Ok(order(&c.prefix(x, limit), &c.prefix(y, limit)))),
        ("strcpy", Pointer, &[Pointer, Pointer], |c, [to, from, _]| { c.copy_string(to, from, NO_LIMIT); Ok(to) }),
        ("stpcpy", Pointer, &[Pointer, Pointer], |c, [to, from, _]| Ok(c.copy_string(to, from, NO_LIMIT))),
        ("strncpy", Pointer, &[Pointer, Pointer, Size], |c, [to, from, size]| c.strncpy(to, from, size)),
        ("strcat", Pointer, &[Pointer, Pointer], |c, [to, from, _]| Ok(c.append(to, from, NO_LIMIT))),
        ("strncat", Pointer, &[Pointer, Pointer, Size], |c, [to, from, limit]| Ok(c.append(to, from, limit))),
        ("strdup", Pointer, &[Pointer], |c, [text, ..]| Ok(c.strdup(text))),
        ("strchr", Pointer, &[Pointer, Int], |c, [text, byte, _]| Ok(found(text, c.occurrences(text, byte as u8).first()))),
        ("strrchr", Pointer, &[Pointer, Int], |c, [text, byte, _]| Ok(found(text, c.occurrences(text, byte as u8).last()))),
        ("strstr", Pointer, &[Pointer, Pointer], |c, [text, part, _]| Ok(c.strstr(text, part))),
        ("strspn", Size, &[Pointer, Pointer], |c, [text, set, _]| Ok(c.span(text, set, true))),
        ("strcspn", Size, &[Pointer, Pointer], |c, [text, set, _]| Ok(c.span(text, set, false))),
        ("strpbrk", Pointer, &[Pointer, Pointer], |c, [text, set, _]| Ok(c.strpbrk(text, set))),
    ]
};

/// Adds each function of the library that the module does not define.
pub(super) fn add_hosts<'a>(
    instance: &mut Instance<'a>,
    library: &'a RefCell<Library<'_>>,
    globals: &Globals,
) -> Step<()> {
    let config = instance.config;
    let pointer = config.layout().pointer(0);
    let value = |ty: CType, int_passing: Passing| match ty {
        CType::Void => None,
        CType::Int => Some((config.int_type(), int_passing)),
        CType::Size => Some((pointer.as_integers(), Passing::Bits)),
        CType::Pointer => Some((pointer, Passing::Bits)),
    };
    let is_missing = |name: &str| !globals.list.iter().any(|global| global.name == name && global.is_defined());

    for &(name, result, parameters, body) in FUNCTIONS.iter().filter(|function| is_missing(function.0)) {
        // A result is extended, as a caller may expect. An argument need not be.
        let result = value(result, Passing::Signed);
        let types = Vec::from_iter(parameters.iter().filter_map(|&ty| value(ty, Passing::Bits)));
        instance.add_host(name, Signature::new(result.as_slice(), &types), move |memory, arguments| {
            let mut numbers = [0; 3];
            for ((number, argument), ty) in numbers.iter_mut().zip(arguments).zip(parameters) {
                let wide = if matches!(ty, CType::Int) { argument.sext(64) } else { argument.zext(64) };
                *number = wide.to_u64().unwrap_or_default();
            }
            let number = body(&mut Context { memory, library: &mut library.borrow_mut() }, numbers)?;
            Ok(result.iter().map(|result| sized(result.0, number)).collect())
        })?;
    }

    if is_missing("printf") {
        let format = move |memory: &MemoryView<'_>, arguments: &[WideInt]| {
            Format::parse(&memory.string(arguments[0].to_u64().unwrap_or_default(), NO_LIMIT), config)
        };
        let signature = Signature::new(&[(config.int_type(), Passing::Signed)], &[(pointer, Passing::Bits)]);
        let signature = signature.with_attributes(CallAttributes::default().with_fixed(1));
        instance.add_host("printf", signature, move |memory, arguments| {
            let text = format(memory, arguments)?.apply(memory, &arguments[1..]);
            let count = Context { memory, library: &mut library.borrow_mut() }.print(&text)?;
            Ok(vec![sized(config.int_type(), count)])
        })?;
        instance.set_variable_types("printf", move |memory, fixed| Ok(format(memory, fixed)?.argument_types()));
    }
    Ok(())
}

fn sized(ty: Type, number: u64) -> WideInt {
    WideInt::new(64, number.into()).zext(ty.bits())
}

/// -1, 0 or 1.
fn order(x: &[u8], y: &[u8]) -> u64 {
    x.cmp(y) as i64 as u64
}

/// The address of what a search has found at an index, or null.
fn found(start: u64, index: Option<&usize>) -> u64 {
    index.map_or(NULL, |&index| start.wrapping_add(index as u64))
}

fn block_length(size: u64) -> Step<usize> {
    if size > MAX_BLOCK.into() {
        return unsupported(format!("a C function gets a block of more than {MAX_BLOCK} bytes"));
    }
    Ok(size as usize)
}

struct Context<'c, 'm, 'o> {
    memory: &'c mut MemoryView<'m>,
    library: &'c mut Library<'o>,
}

impl Context<'_, '_, '_> {
    fn block(&self, start: u64, size: u64) -> Step<Vec<u8>> {
        Ok(self.memory.read(start, block_length(size)?))
    }

    fn string(&self, start: u64) -> Vec<u8> {
        self.prefix(start, NO_LIMIT)
    }

    fn prefix(&self, start: u64, limit: u64) -> Vec<u8> {
        self.memory.string(start, limit)
    }

    /// Writes bytes, and gives the address after them.
    fn put(&mut self, start: u64, bytes: &[u8]) -> u64 {
        self.memory.write(start, bytes);
        start.wrapping_add(bytes.len() as u64)
    }

    /// Gives the number of bytes.
    fn print(&mut self, text: &[u8]) -> Step<u64> {
        match self.library.output.write_all(text) {
            Ok(()) => Ok(text.len() as u64),
            Err(error) => unsupported(format!("its output cannot be written: {error}")),
        }
    }

    fn malloc(&mut self, size: u64) -> u64 {
        self.library.heap.allocate(size).map_or(NULL, |block| block.address)
    }

    fn calloc(&mut self, size: u64) -> Step<u64> {
        let Some(block) = self.library.heap.allocate(size) else { return Ok(NULL) };
        if block.is_reused {
            self.put(block.address, &vec![0; block_length(size)?]);
        }
        Ok(block.address)
    }

    fn realloc(&mut self, old: u64, size: u64) -> Step<u64> {
        let old_size = if old == NULL { 0 } else { self.library.heap.size_of(old)? };
        let new = self.malloc(size);
        if new != NULL {
            self.put(new, &self.block(old, old_size.min(size))?);
            self.library.heap.free(old)?;
        }
        Ok(new)
    }

    /// It reads no further than the byte, so `size` may be more than there is.
    fn memchr(&self, start: u64, byte: u8, size: u64) -> Step<u64> {
        let mut addresses = (0..size.min(MAX_BLOCK.into())).map(|offset| start.wrapping_add(offset));
        let address = addresses.find(|&address| self.memory.read(address, 1) == [byte]);
        address.map_or_else(|| block_length(size).map(|_| NULL), Ok)
    }

    /// Copies up to `limit` bytes of a string and ends them. It gives the address of the terminator.
    fn copy_string(&mut self, to: u64, from: u64, limit: u64) -> u64 {
        let end = self.put(to, &self.prefix(from, limit));
        self.put(end, &[0]);
        end
    }

    fn strncpy(&mut self, to: u64, from: u64, size: u64) -> Step<u64> {
        let mut bytes = self.prefix(from, size);
        bytes.resize(block_length(size)?, 0);
        self.put(to, &bytes);
        Ok(to)
    }

    fn append(&mut self, to: u64, from: u64, limit: u64) -> u64 {
        self.copy_string(to.wrapping_add(self.string(to).len() as u64), from, limit);
        to
    }

    fn strdup(&mut self, text: u64) -> u64 {
        let copy = self.malloc(self.string(text).len() as u64 + 1);
        if copy != NULL {
            self.copy_string(copy, text, NO_LIMIT);
        }
        copy
    }

    /// The indexes of a byte in a string, whose terminator counts as a part of it.
    fn occurrences(&self, text: u64, byte: u8) -> Vec<usize> {
        let bytes = self.string(text).into_iter().chain([0]).enumerate();
        bytes.filter(|&(_, other)| other == byte).map(|(index, _)| index).collect()
    }

    fn strstr(&self, start: u64, part: u64) -> u64 {
        let text = self.string(start);
        let part = self.string(part);
        found(start, (0..=text.len()).find(|&index| text[index..].starts_with(&part)).as_ref())
    }

    /// How many bytes at the start of a string are all in a set, or all outside it.
    fn span(&self, text: u64, set: u64, are_members: bool) -> u64 {
        let set = self.string(set);
        self.string(text).iter().take_while(|byte| set.contains(byte) == are_members).count() as u64
    }

    fn strpbrk(&self, text: u64, set: u64) -> u64 {
        let end = text.wrapping_add(self.span(text, set, false));
        if self.prefix(end, 1).is_empty() { NULL } else { end }
    }
}
