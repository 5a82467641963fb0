//! A function's YAML header. Its text is kept, and only a section that changed is written anew.

use std::fmt::Write;
use std::ops::Range;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use super::body::BodyReader;
use super::cursor::{Parsed, leading_number};
use super::yaml::{Yaml, quote};
use super::{ParseError, count_lines, number};
use crate::{FixedObject, FloatFormat, Function, PooledConstant, StackObject, WideInt};

#[derive(Clone, Default)]
pub(crate) struct Header {
    pub(super) original: Option<Shared>,
    edits: Vec<(String, Yaml)>,
    pub(crate) legalized: bool,
    pub(crate) failed: bool,
    /// Above every register number in the text.
    pub(crate) next_register: u64,
    /// The numbered registers that got a class after the text was read.
    pub(crate) new_classes: Vec<(u32, crate::Reg)>,
}

type Shared = Arc<LazyLock<Original, Box<dyn FnOnce() -> Original + Send + UnwindSafe>>>;

pub(super) struct Original {
    /// The document without its body.
    pub(super) text: String,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    pub(super) start: usize,
    /// Without quotes.
    pub(super) key: Range<usize>,
    /// From after the colon to the end of the section.
    pub(super) value: Range<usize>,
    pub(super) line: u32,
    /// It is read when it is first asked for. The error is an offset in the value.
    pub(super) parsed: OnceLock<Result<Yaml, usize>>,
}

/// The lists whose entries have the keys `bb` and `offset`.
const POSITIONED: [&str; 2] = ["callSites", "calledGlobals"];

static MISSING: Yaml = Yaml::List(Vec::new());

/// The ids of stack objects, pooled constants and jump tables lie below this.
const MAX_ID: u32 = 1 << 30;

fn scalar(value: &dyn ToString) -> Yaml {
    Yaml::Scalar(quote(&value.to_string()))
}

impl Original {
    /// A header that is made when it is first needed.
    pub(super) fn shared(make: impl FnOnce() -> Original + Send + UnwindSafe + 'static) -> Shared {
        Arc::new(LazyLock::new(Box::new(make)))
    }

    pub(super) fn key(&self, section: &Section) -> &str {
        &self.text[section.key.clone()]
    }

    fn find(&self, key: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.key.len() == key.len() && self.key(section) == key)
    }

    pub(super) fn parse(&self, key: &str) -> Parsed<&Yaml> {
        let Some(section) = self.find(key) else { return Ok(&MISSING) };
        let text = &self.text[section.value.clone()];
        section.parsed.get_or_init(|| Yaml::parse(text)).as_ref().map_err(|&at| {
            let column =
                text[..at].rfind('\n').map_or(at + section.value.start - section.start + 1, |newline| at - newline);
            ParseError::new(section.line + count_lines(&text[..at]), column as u32, format!("bad YAML in `{key}`"))
        })
    }

    pub(super) fn error(&self, key: &str, message: &str) -> ParseError {
        ParseError::new(self.find(key).map_or(1, |section| section.line), 1, message)
    }

    pub(super) fn flag(&self, key: &str) -> Parsed<bool> {
        let value = self.parse(key)?.text().unwrap_or_default().to_ascii_lowercase();
        Ok(matches!(&*value, "true" | "yes" | "on" | "y"))
    }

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
            let object =
                StackObject { id: id("stack", item)?, size, align, name: name.map(|name| reader.f.intern(&name)) };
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
        let mut rest = &self.text[section.value.clone()];
        let mut others = String::new();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |at| at + 1));
            match unconstrained_register(line.as_bytes()) {
                Some(number) => reader.f.body.header.note_register(number),
                None => others.push_str(line),
            }
            rest = after;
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

/// The number in a line such as `  - { id: 7, class: _, ... }`.
#[inline]
fn unconstrained_register(line: &[u8]) -> Option<u32> {
    let (number, rest) = leading_number(line.strip_prefix(b"  - { id: ")?)?;
    (rest.starts_with(b", class: _") && rest.trim_ascii_end().ends_with(b"}")).then_some(number)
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
        match FloatFormat::ALL.into_iter().find(|format| format.name() == ty) {
            Some(format) => number::parse_float(format, digits),
            None => {
                WideInt::parse(ty.strip_prefix('i')?.parse().ok().filter(|bits| (1..=4096).contains(bits))?, digits)
            }
        }
    };
    lanes.split(',').map(lane).collect()
}

impl Header {
    pub(super) fn note_register(&mut self, number: u32) {
        self.next_register = self.next_register.max(u64::from(number) + 1);
    }

    fn section(&self, key: &str) -> Option<&Yaml> {
        let edited = self.edits.iter().find(|edit| edit.0 == key).map(|edit| &edit.1);
        edited.or_else(|| self.original.as_ref()?.parse(key).ok())
    }

    pub(crate) fn get(&self, path: &str) -> Option<String> {
        let mut keys = path.split('.');
        let section = self.section(keys.next()?)?;
        keys.try_fold(section, |value, key| value.get(key))?.text()
    }

    fn entry(&mut self, path: &str) -> &mut Yaml {
        let mut keys = path.split('.');
        let key = keys.next().unwrap_or_default();
        let index = self.edits.iter().position(|edit| edit.0 == key).unwrap_or_else(|| {
            self.edits.push((key.to_owned(), self.section(key).unwrap_or(&MISSING).clone()));
            self.edits.len() - 1
        });
        keys.fold(&mut self.edits[index].1, Yaml::entry)
    }

    pub(crate) fn set(&mut self, path: &str, value: &str) {
        *self.entry(path) = Yaml::Scalar(quote(value));
    }

    fn push(&mut self, list: &str, fields: Vec<(&str, Yaml)>) {
        *self.entry(list).entry(&u32::MAX.to_string()) =
            Yaml::Map(fields.into_iter().map(|(k, v)| (k.to_owned(), v)).collect());
    }

    pub(crate) fn fixed_objects(&self) -> impl Iterator<Item = FixedObject> + '_ {
        self.section("fixedStack").map_or(&[][..], Yaml::items).iter().filter_map(|item| {
            let id = u32::try_from(item.number("id")?).ok().filter(|&id| id < MAX_ID)?;
            let offset = item.get("offset").map_or(Some(0), |offset| offset.text()?.parse().ok())?;
            Some(FixedObject { id, offset, size: item.number("size").unwrap_or(0) })
        })
    }

    pub(crate) fn add_fixed_object(&mut self, FixedObject { id, offset, size }: FixedObject) {
        self.push("fixedStack", vec![("id", scalar(&id)), ("offset", scalar(&offset)), ("size", scalar(&size))]);
    }

    /// Notes the instructions that the header names by position, before any of them moves.
    pub(crate) fn anchor(f: &mut Function) {
        f.body.header.new_classes.clear();
        for list in POSITIONED {
            let Some(entries) = f.body.header.section(list).map(Yaml::items).filter(|items| !items.is_empty()) else {
                continue;
            };
            let blocks: Vec<Vec<_>> = f.blocks().map(|block| f.insts(block).collect()).collect();
            let anchor = |(index, entry): (usize, &Yaml)| {
                let inst = blocks.get(entry.number("bb")? as usize)?.get(entry.number("offset")? as usize)?;
                Some((format!("{list}.{index}"), *inst))
            };
            let anchors: Vec<_> = entries.iter().enumerate().filter_map(anchor).collect();
            f.body.frame.anchors.extend(anchors);
        }
    }

    /// Gives each entry the position that its instruction has now, and drops those whose instruction is gone.
    fn follow_anchors(&mut self, f: &Function) {
        if f.body.frame.anchors.is_empty() {
            return;
        }
        let mut positions = vec![None; f.inst_capacity()];
        for (number, block) in f.blocks().enumerate() {
            f.insts(block).enumerate().for_each(|(offset, inst)| positions[inst.index()] = Some([number, offset]));
        }
        for (path, inst) in f.body.frame.anchors.iter().rev() {
            let Some(position) = positions[inst.index()] else {
                let (list, index) = path.split_once('.').unwrap_or_default();
                if let (Yaml::List(entries), Ok(index)) = (self.entry(list), index.parse()) {
                    entries.remove(index);
                }
                continue;
            };
            for (key, value) in ["bb", "offset"].into_iter().zip(position.map(|number| number.to_string())) {
                if self.get(&format!("{path}.{key}")).as_ref() != Some(&value) {
                    self.set(&format!("{path}.{key}"), &value);
                }
            }
        }
    }

    /// Gives each listed register the class that it has now.
    fn correct_classes(&mut self, f: &Function) {
        let classes: rustc_hash::FxHashMap<u64, _> =
            self.new_classes.iter().filter_map(|&(number, reg)| Some((number.into(), f.reg_class(reg)?))).collect();
        if classes.is_empty() {
            return;
        }
        let listed = self.section("registers").map_or(&[][..], Yaml::items).iter().enumerate();
        let changed: Vec<_> =
            listed.filter_map(|(index, entry)| Some((index, *classes.get(&entry.number("id")?)?))).collect();
        changed.into_iter().for_each(|(index, class)| self.set(&format!("registers.{index}.class"), class));
    }

    /// Takes back the properties that no longer hold.
    fn correct_properties(&mut self, f: &Function) {
        let is_claimed = |key: &str| self.original.as_ref().is_some_and(|original| original.flag(key) == Ok(true));
        let has_phis = || f.blocks().filter_map(|block| f.insts(block).next()).any(|first| f.is_phi(first));
        let has_registers = || f.all_insts().any(|inst| f.results(inst).next().is_some());
        let broken = [is_claimed("noPhis") && has_phis(), is_claimed("noVRegs") && has_registers()];
        ["noPhis", "noVRegs"].into_iter().zip(broken).filter(|key| key.1).for_each(|key| self.set(key.0, "false"));
    }

    /// A copy with everything that the function has gained since it was read.
    fn completed(&self, f: &Function, block_numbers: &[u64]) -> Header {
        let mut header = self.clone();
        let frame = &f.body.frame;
        if self.original.is_none() {
            header.edits.insert(0, ("name".into(), scalar(&f.name())));
            header.set("tracksRegLiveness", "true");
        }
        for (key, value) in [("legalized", self.legalized), ("failedISel", self.failed)] {
            if value && !self.original.as_ref().is_some_and(|original| original.flag(key) == Ok(true)) {
                header.set(key, "true");
            }
        }
        header.follow_anchors(f);
        header.correct_classes(f);
        header.correct_properties(f);
        for object in &frame.stack[frame.in_header[0]..] {
            header.push(
                "stack",
                vec![("id", scalar(&object.id)), ("size", scalar(&object.size)), ("alignment", scalar(&object.align))],
            );
        }
        for constant in &frame.constants[frame.in_header[1]..] {
            let lanes: Vec<String> = constant.lanes.iter().map(|lane| format!("i{} {lane}", lane.bits())).collect();
            let value = match &constant.lanes[..] {
                [first, _, ..] => format!("<{} x i{}> <{}>", lanes.len(), first.bits(), lanes.join(", ")),
                _ => lanes.concat(),
            };
            header.push(
                "constants",
                vec![("id", scalar(&constant.id)), ("value", scalar(&value)), ("alignment", scalar(&constant.align))],
            );
        }
        for (id, blocks) in &frame.jump_tables[frame.in_header[2]..] {
            let blocks = blocks.iter().map(|block| scalar(&format!("%bb.{}", block_numbers[block.index()]))).collect();
            header.set("jumpTable.kind", &self.get("jumpTable.kind").unwrap_or_else(|| "block-address".into()));
            header.push("jumpTable.entries", vec![("id", scalar(id)), ("blocks", Yaml::List(blocks))]);
        }
        header
    }

    pub(super) fn write(&self, f: &Function, block_numbers: &[u64], out: &mut String) {
        let Header { original, mut edits, .. } = self.completed(f, block_numbers);
        let write_edit = |out: &mut String, (key, value): (String, Yaml)| {
            let _ = write!(out, "{key}:");
            value.write_section(out);
        };
        if let Some(original) = original {
            out.push_str(&original.text[..original.sections.first().map_or(0, |section| section.start)]);
            for section in &original.sections {
                match edits.iter().position(|edit| edit.0 == original.key(section)) {
                    Some(index) => write_edit(out, edits.remove(index)),
                    None => out.push_str(&original.text[section.start..section.value.end]),
                }
            }
        }
        edits.into_iter().for_each(|edit| write_edit(out, edit));
    }
}
