//! Reading and printing memory operands.

use std::fmt::Write;

use super::cursor::{Cursor, Parsed, plain_type};
use crate::ir::memory::AlignSpelling;
use crate::{AtomicOrdering, Function, MemFlags, MemOperand, Symbol, Type};

fn append(f: &mut Function, list: &mut Option<Symbol>, separator: &str, item: &str) {
    *list = Some(match *list {
        Some(list) => f.intern(&format!("{}{separator}{item}", f.text(list))),
        None => f.intern(item),
    });
}

fn ordering(cursor: &mut Cursor<'_>) -> AtomicOrdering {
    if cursor.peek() == b'(' {
        return AtomicOrdering::NotAtomic;
    }
    AtomicOrdering::ALL.into_iter().find(|ordering| cursor.eat_word(ordering.name())).unwrap_or_default()
}

fn alignment(cursor: &mut Cursor<'_>) -> Parsed<u64> {
    let start = cursor.clone();
    cursor.number().and_then(|align: u64| match align.is_power_of_two() {
        true => Ok(align),
        false => Err(start.error("an alignment must be a power of two")),
    })
}

fn size(f: &Function, cursor: &mut Cursor<'_>) -> Parsed<Type> {
    if let Some((ty, [b')', rest @ ..])) =
        cursor.bytes().strip_prefix(b"(").and_then(|text| plain_type(f.layout(), text))
    {
        cursor.advance(cursor.bytes().len() - rest.len());
        return Ok(ty);
    }
    if cursor.eat("(") {
        let ty = cursor.ty(f.layout())?;
        return cursor.expect(")").map(|()| ty);
    }
    if cursor.eat_word("unknown-size") {
        return Ok(Type::NONE);
    }
    let bytes = cursor.clone().number::<u32>().ok().filter(|bytes| (1..=Type::MAX_SCALAR_BITS / 8).contains(bytes));
    let bytes = bytes.ok_or_else(|| cursor.expected("the size of the access, such as `(s32)`"))?;
    cursor.word();
    Ok(Type::scalar(8 * bytes))
}

fn base(f: &mut Function, cursor: &mut Cursor<'_>, memory: &mut MemOperand) -> Parsed<()> {
    if !cursor.eat_word("unknown-address") {
        let text = cursor.rest();
        let _ = cursor.eat_word("call-entry") || cursor.eat_word("custom");
        cursor.balanced(|byte| byte == b' ' || byte == b'+')?;
        memory.base = Some(f.intern(text[..text.len() - cursor.rest().len()].trim_ascii_end()));
    }
    cursor.offset().map(|offset| memory.offset = offset)
}

pub(super) fn parse(f: &mut Function, cursor: &mut Cursor<'_>) -> Parsed<MemOperand> {
    let mut memory = MemOperand::default();
    cursor.expect("(")?;
    while !matches!(cursor.peek(), b'l' | b's') {
        if cursor.peek() == b'"' {
            append(f, &mut memory.target_flags, " ", cursor.balanced(|byte| byte == b' ')?);
        } else if let Some(&(_, flag)) = MemFlags::WORDS.iter().find(|entry| cursor.eat_word(entry.0)) {
            memory.flags |= flag;
        } else {
            break;
        }
    }
    memory.flags.set(MemFlags::LOAD, cursor.eat_word("load"));
    memory.flags.set(MemFlags::STORE, cursor.eat_word("store"));
    if !memory.flags.intersects(MemFlags::LOAD | MemFlags::STORE) {
        return Err(cursor.expected("`load` or `store`"));
    }
    if cursor.eat("syncscope(") {
        memory.scope = Some(f.intern(cursor.balanced(|_| false)?));
        cursor.expect(")")?;
    }
    (memory.ordering, memory.failure_ordering) = (ordering(cursor), ordering(cursor));
    memory.ty = size(f, cursor)?;
    memory = memory.with_spelled_align(None);
    if ["from", "into", "on"].iter().any(|word| cursor.eat_word(word)) {
        base(f, cursor, &mut memory)?;
    }
    while cursor.eat(",") {
        if cursor.eat_word("align") || cursor.eat_word("basealign") {
            memory = memory.with_spelled_align(Some(alignment(cursor)?));
        } else if cursor.eat_word("addrspace") {
            memory.address_space = cursor.number()?;
        } else if cursor.peek() == b'!' {
            let is_range = cursor.rest().starts_with("!range");
            let list = if is_range { &mut memory.range_metadata } else { &mut memory.alias_metadata };
            append(f, list, ", ", cursor.balanced(|_| false)?);
        } else {
            return Err(cursor.expected("`align`, `addrspace` or metadata"));
        }
    }
    cursor.expect(")").map(|()| memory)
}

pub(super) fn write(f: &Function, out: &mut String, memory: &MemOperand) {
    out.push('(');
    let mut word = |word: &str| {
        out.push_str(word);
        out.push(' ');
    };
    if !(memory.flags - MemFlags::LOAD - MemFlags::STORE).is_empty() {
        MemFlags::WORDS.iter().filter(|entry| memory.flags.contains(entry.1)).for_each(|entry| word(entry.0));
    }
    memory.target_flags.into_iter().for_each(|flags| word(f.text(flags)));
    let (access, preposition) = match (memory.flags.contains(MemFlags::LOAD), memory.flags.contains(MemFlags::STORE)) {
        (true, true) => ("load store", " on "),
        (true, false) => ("load", " from "),
        _ => ("store", " into "),
    };
    word(access);
    memory.scope.into_iter().for_each(|scope| word(&format!("syncscope({})", f.text(scope))));
    [memory.ordering, memory.failure_ordering]
        .iter()
        .filter(|&&o| o != AtomicOrdering::NotAtomic)
        .for_each(|o| word(o.name()));
    if memory.ty.is_none() {
        out.push_str("unknown-size");
    } else {
        out.push('(');
        memory.ty.write(out);
        out.push(')');
    }
    if memory.base.is_some() || memory.offset != 0 {
        out.extend([preposition, memory.base.map_or("unknown-address", |base| f.text(base))]);
        super::number::write_offset(out, memory.offset);
    }
    write_alignment(out, memory);
    for metadata in [memory.alias_metadata, memory.range_metadata].into_iter().flatten() {
        out.push_str(", ");
        out.push_str(f.text(metadata));
    }
    if memory.address_space != 0 {
        out.push_str(", addrspace ");
        super::push_number(out, memory.address_space);
    }
    out.push(')');
}

fn write_alignment(out: &mut String, memory: &MemOperand) {
    let align = memory.align();
    let base_align = 1u64 << memory.base_align_log2;
    let needs_align = match memory.align_spelling {
        AlignSpelling::Omitted => return,
        AlignSpelling::Stated => true,
        AlignSpelling::Computed => align != memory.natural_align() || align != u64::from(memory.ty.bytes()),
    };
    if needs_align {
        out.push_str(", align ");
        super::push_number(out, align);
    }
    if base_align != align {
        let _ = write!(out, ", basealign {base_align}");
    }
}
