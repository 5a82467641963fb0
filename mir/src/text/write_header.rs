//! Bringing a function's header up to date, and writing it.

use std::fmt::Write;

use super::cursor::leading_number;
use super::header::{Header, MAX_ID, scalar};
use super::yaml::{Yaml, quote};
use super::{lines, split_line};
use crate::{FixedObject, Function};

/// The lists whose entries have the keys `bb` and `offset`.
const POSITIONED: [&str; 2] = ["callSites", "calledGlobals"];

/// Register classes, by the number of their register.
type Classes<'f> = rustc_hash::FxHashMap<u64, &'f str>;

/// The section `registers` with other classes, if each of its entries is a line such as `  - { id: 7, class: _ }`.
fn with_classes(section: &str, classes: &Classes<'_>) -> Option<String> {
    let (key, entries) = split_line(section);
    let mut out = String::with_capacity(2 * section.len());
    out.push_str(Some(key).filter(|key| key.trim_ascii_end().ends_with(':'))?);
    for (_, line) in lines(entries) {
        let (number, rest) = leading_number(line.as_bytes().strip_prefix(b"  - { id: ")?)?;
        let (start, rest) = line.split_at(line.len() - rest.strip_prefix(b", class: ")?.len());
        match classes.get(&number.into()) {
            Some(class) => out.extend([start, &quote(class), &rest[rest.find([',', ' ', '}'])?..]]),
            None => out.push_str(line),
        }
    }
    Some(out)
}

impl Header {
    pub(crate) fn fixed_objects(&self) -> impl Iterator<Item = FixedObject> + '_ {
        self.section("fixedStack").map_or(&[][..], Yaml::items).iter().filter_map(|item| {
            let id = u32::try_from(item.number("id")?).ok().filter(|&id| id < MAX_ID)?;
            let offset = item.get("offset").map_or(Some(0), |offset| offset.text()?.parse().ok())?;
            Some(FixedObject { id, offset, size: item.number("size").unwrap_or(0) })
        })
    }

    /// The ids of the stack objects whose sizes are multiplied by vscale, in order.
    pub(crate) fn scalable_objects(&self) -> Vec<u64> {
        let objects = self.section("stack").map_or(&[][..], Yaml::items);
        let mut ids: Vec<u64> = objects
            .iter()
            .filter(|item| super::read_header::is_scalable(item))
            .filter_map(|item| item.number("id"))
            .collect();
        ids.sort_unstable();
        ids
    }

    pub(crate) fn add_fixed_object(&mut self, FixedObject { id, offset, size }: FixedObject) {
        self.push("fixedStack", vec![("id", scalar(&id)), ("offset", scalar(&offset)), ("size", scalar(&size))]);
    }

    /// Whether a line starts a list that names instructions by position, and is not plainly empty.
    pub(crate) fn lists_positions(line: &str) -> bool {
        POSITIONED.iter().any(|key| line.starts_with(key)) && !line.trim_end().ends_with("[]")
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

    /// Gives each listed register the class that it has now. A list as llc writes it is given back as text, since it
    /// is too long to read and write as YAML.
    fn correct_classes(&mut self, f: &Function) -> Option<String> {
        let classes: Classes<'_> =
            self.new_classes.iter().filter_map(|&(number, reg)| Some((number.into(), f.reg_class(reg)?))).collect();
        let original = self.original.as_ref().filter(|_| !classes.is_empty())?;
        let section = original.find("registers")?;
        let is_edited = self.edits.iter().any(|edit| edit.0 == "registers");
        if !is_edited && let Some(text) = with_classes(&original.text[section.start..section.value.end], &classes) {
            return Some(text);
        }
        let listed = self.section("registers")?.items().iter().enumerate();
        let changed: Vec<_> =
            listed.filter_map(|(index, entry)| Some((index, *classes.get(&entry.number("id")?)?))).collect();
        changed.into_iter().for_each(|(index, class)| self.set(&format!("registers.{index}.class"), class));
        None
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
        header.correct_properties(f);
        for object in &frame.stack[frame.in_header[0]..] {
            let size =
                if object.size == 0 { ("type", scalar(&"variable-sized")) } else { ("size", scalar(&object.size)) };
            let mut fields = vec![("id", scalar(&object.id)), size, ("alignment", scalar(&object.align))];
            fields.extend(object.is_scalable.then(|| ("stack-id", scalar(&"scalable-vector"))));
            header.push("stack", fields);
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
        let mut header = self.completed(f, block_numbers);
        let registers = header.correct_classes(f);
        let Header { original, mut edits, .. } = header;
        let write_edit = |out: &mut String, (key, value): (String, Yaml)| {
            let _ = write!(out, "{key}:");
            value.write_section(out);
        };
        if let Some(original) = original {
            out.push_str(&original.text[..original.sections.first().map_or(0, |section| section.start)]);
            for section in &original.sections {
                let key = original.key(section);
                match (edits.iter().position(|edit| edit.0 == key), &registers) {
                    (Some(index), _) => write_edit(out, edits.remove(index)),
                    (None, Some(text)) if key == "registers" => out.push_str(text),
                    _ => out.push_str(&original.text[section.start..section.value.end]),
                }
            }
        }
        edits.into_iter().for_each(|edit| write_edit(out, edit));
    }
}
