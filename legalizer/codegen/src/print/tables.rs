//! The read-only data of one function: its constants and its jump tables.

use std::fmt::Write;

use gisel_legalizer::mir::WideInt;

use super::Printer;
use super::branches::Joiner;
use super::data::{READ_ONLY, RELOCATED, integer_directive, write_alignment, write_bytes, write_section};
use crate::error::{Refusable, refuse};

impl Printer<'_> {
    pub(super) fn literal_label(&self, index: usize) -> String {
        format!(".LC{}_{index}", self.number)
    }

    pub(super) fn pool_label(&self, id: u32) -> String {
        format!(".LCPI{}_{id}", self.number)
    }

    pub(super) fn table_label(&self, id: u32) -> String {
        format!(".LJTI{}_{id}", self.number)
    }

    fn write_constant(&self, out: &mut String, label: &str, align: u64, lanes: &[WideInt]) -> Refusable<()> {
        if lanes.is_empty() || lanes.iter().any(|lane| !lane.bits().is_multiple_of(8)) {
            return refuse("a pooled constant is not made of whole bytes");
        }
        let mut bytes = Vec::new();
        for lane in lanes {
            let start = bytes.len();
            bytes.extend(lane.to_le_bytes());
            if self.function.layout().is_big_endian() {
                bytes[start..].reverse();
            }
        }
        write_alignment(out, align);
        let _ = writeln!(out, "{label}:");
        write_bytes(out, &bytes);
        Ok(())
    }

    pub(super) fn write_tables(&self, out: &mut String, joiner: &Joiner<'_>, comdat: Option<&str>) -> Refusable<()> {
        let pool = self.function.pooled_constants();
        if !pool.is_empty() || !self.code.literals.is_empty() {
            write_section(out, READ_ONLY, None, comdat)?;
        }
        for constant in pool {
            self.write_constant(out, &self.pool_label(constant.id()), constant.align(), constant.lanes())?;
        }
        for (index, &(value, bits)) in self.code.literals.iter().enumerate() {
            let align = bits.div_ceil(8).next_power_of_two();
            self.write_constant(out, &self.literal_label(index), align.into(), &[WideInt::signed(bits, value.into())])?;
        }

        for (id, blocks) in &self.code.jump_tables {
            let (entry, is_relative) = self.function.jump_table_entry();
            let directive = integer_directive(entry.bytes())?;
            let label = self.table_label(*id);
            write_section(out, if is_relative { READ_ONLY } else { RELOCATED }, None, comdat)?;
            write_alignment(out, entry.bytes().into());
            let _ = writeln!(out, "{label}:");
            for block in blocks {
                out.extend(["\t", directive, " ", &joiner.label(block.index())]);
                out.extend(if is_relative { ["-", &label, "\n"] } else { ["", "", "\n"] });
            }
        }
        Ok(())
    }
}
