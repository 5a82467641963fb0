//! Reading the tables of a function's header: registers, stack objects, pooled constants and jump tables.

use super::body::BodyReader;
use super::cursor::{Parsed, leading_number};
use super::header::{MAX_ID, Original};
use super::yaml::{Yaml, quote};
use super::{number, split_line};
use crate::{FloatFormat, PooledConstant, StackObject, WideInt};

impl Original {
    /// Reads the sections that the body refers to.
    pub(super) fn read_tables(&self, reader: &mut BodyReader<'_>) -> Parsed<()> {
        self.read_registers(reader)?;
        let id = |key: &str, item: &Yaml| {
            let id = item.number("id").and_then(|id| u32::try_from(id).ok()).filter(|&id| id < MAX_ID);
            id.ok_or_else(|| self.error(key, &format!("each entry of `{key}` needs an `id`")))
        };
        for item in self.parse("stack")?.items() {
            let name = item.get("name").and_then(Yaml::text).filter(|name| *name == quote(name));
            let size = item.number("size").unwrap_or(0);
            let align = item.number("alignment").unwrap_or(1).max(1);
            let name = name.map(|name| reader.f.intern(&name));
            let object = StackObject { id: id("stack", item)?, size, align, name, is_scalable: is_scalable(item) };
            reader.f.body.frame.stack.push(object);
        }
        for item in self.parse("constants")?.items() {
            let lanes =
                item.get("value").and_then(Yaml::text).and_then(|value| constant_lanes(&value)).unwrap_or_default();
            let constant =
                PooledConstant { id: id("constants", item)?, align: item.number("alignment").unwrap_or(1), lanes };
            reader.f.body.frame.constants.push(constant);
        }
        let mention = self.error("jumpTable", "").position();
        for item in self.parse("jumpTable")?.get("entries").map_or(&[][..], Yaml::items) {
            let number = |name: &Yaml| name.text()?.strip_prefix("%bb.")?.split('.').next()?.parse().ok();
            let blocks = item.get("blocks").map_or(&[][..], Yaml::items).iter();
            let blocks = blocks.map(|name| Some(reader.block(number(name)?, mention))).collect::<Option<_>>();
            let blocks =
                blocks.ok_or_else(|| self.error("jumpTable", "a jump table must list blocks, such as '%bb.1'"))?;
            reader.f.body.frame.jump_tables.push((id("jumpTable", item)?, blocks));
        }
        let frame = &mut reader.f.body.frame;
        frame.stack.sort_by_key(|object| object.id);
        frame.constants.sort_by_key(|constant| constant.id);
        frame.jump_tables.sort_by_key(|table| table.0);
        frame.in_header = [frame.stack.len(), frame.constants.len(), frame.jump_tables.len()];
        Ok(())
    }

    fn read_registers(&self, reader: &mut BodyReader<'_>) -> Parsed<()> {
        let Some(section) = self.find("registers") else { return Ok(()) };
        // The list is half of a file that llc wrote, and nearly all of it says only that a number is in use.
        let text = &self.text[section.value.clone()];
        let mut rest = text.as_bytes();
        let mut others = String::new();
        let mut usual_end: &[u8] = &[];
        while !rest.is_empty() {
            let entry = rest.strip_prefix(b"  - { id: ").and_then(leading_number);
            if let Some((number, end)) = entry.filter(|_| !usual_end.is_empty())
                && let Some(next) = end.strip_prefix(usual_end)
            {
                reader.f.body.header.note_register(number);
                rest = next;
                continue;
            }
            let line = split_line(&text[text.len() - rest.len()..]).0;
            match entry.map(|(_, end)| &line[rest.len() - end.len()..]).filter(|end| is_unconstrained(end)) {
                Some(end) => usual_end = end.as_bytes(),
                None => {
                    others.push_str(line);
                    rest = &rest[line.len()..];
                }
            }
        }
        // If an entry spans lines, the rest makes no sense alone.
        let others = Yaml::parse(&others);
        for item in others.as_ref().or_else(|_| self.parse("registers"))?.items() {
            let reg = item.number("id").and_then(|id| reader.numbered(id.try_into().ok()?));
            let reg = reg.ok_or_else(|| self.error("registers", "each entry of `registers` needs an `id`"))?;
            if let Some(class) = item.get("class").and_then(Yaml::text).filter(|class| class != "_") {
                reader.f.set_reg_class(reg, &class);
            }
        }
        Ok(())
    }
}

/// Whether this is the end of a line such as `  - { id: 7, class: _, ... }`, after the number.
fn is_unconstrained(end: &str) -> bool {
    end.starts_with(", class: _") && end.ends_with('\n') && end.trim_ascii_end().ends_with('}')
}

/// The lanes of `i64 5`, `double 1.0` or `<2 x i8> <i8 1, i8 2>`.
fn constant_lanes(value: &str) -> Option<Vec<WideInt>> {
    let vector = value.strip_prefix('<').and_then(|rest| rest.split_once(" x ")).and_then(|(count, rest)| {
        let (element, contents) = rest.split_once("> ")?;
        Some((count.parse::<usize>().ok().filter(|&count| count <= 1 << 15)?, element, contents))
    });
    match vector {
        Some((count, element, "zeroinitializer")) => {
            let zero = if element.starts_with('i') { "0" } else { "0.0" };
            return Some(vec![constant_lanes(&format!("{element} {zero}"))?.pop()?; count]);
        }
        Some((count, _, contents)) if contents.starts_with("splat (") && !contents.contains('<') => {
            return Some(vec![constant_lanes(contents["splat (".len()..].trim_end_matches(')'))?.pop()?; count]);
        }
        _ => {}
    }
    let lanes = value.split_once("> <").map_or(value, |(_, lanes)| lanes.trim_end_matches('>'));
    let lane = |lane: &str| {
        let (ty, digits) = lane.trim().split_once(' ')?;
        match FloatFormat::named(ty) {
            Some(format) => number::parse_float(format, digits),
            None => {
                WideInt::parse(ty.strip_prefix('i')?.parse().ok().filter(|bits| (1..=4096).contains(bits))?, digits)
            }
        }
    };
    lanes.split(',').map(lane).collect()
}

pub(super) fn is_scalable(object: &Yaml) -> bool {
    object.get("stack-id").and_then(Yaml::text).is_some_and(|id| id.starts_with("scalable-"))
}
