//! Joining the text of blocks: empty and repeated ones are skipped, a jump to the next is left out, and a far branch is relaxed.

use std::fmt::Write;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::error::{Refusable, refuse};
use crate::machine::template::{Template, Text};
use crate::machine::{Instruction, Machine};

/// A conditional branch whose target is still to be filled in.
pub(super) struct Branch<'a> {
    pub(super) instruction: &'a Instruction,
    pub(super) operands: SmallVec<[Text<'static>; 4]>,
    /// Which of the operands the target is.
    pub(super) target: usize,
}

pub(super) enum End<'a> {
    /// Its last instruction leaves it.
    Written,
    Jump(usize),
    /// To the first block if the branch is taken, and else to the second.
    Branch(Branch<'a>, [usize; 2]),
}

pub(super) struct PrintedBlock<'a> {
    pub(super) text: Range<usize>,
    pub(super) size: u64,
    pub(super) end: End<'a>,
}

pub(super) struct Joiner<'a> {
    machine: &'a Machine,
    blocks: &'a [PrintedBlock<'a>],
    /// The number of the function, which makes its labels unique.
    number: usize,
    /// For each block, the first that has code of those that it leads to.
    targets: Vec<usize>,
    /// Where each block starts, if every branch had its longest form. No distance is greater than these say.
    starts: Vec<u64>,
}

/// For each block, the last other one with the same code and the same end, if a jump to that is shorter than the code.
fn last_twins(blocks: &[PrintedBlock<'_>], text: &str, jump_size: u32) -> Vec<Option<usize>> {
    let mut last = FxHashMap::default();
    let mut twins = vec![None; blocks.len()];
    for (at, block) in blocks.iter().enumerate().skip(1).rev() {
        let successor = match block.end {
            End::Written if block.size > jump_size.into() => None,
            End::Jump(to) if block.size > 0 => Some(to),
            _ => continue,
        };
        twins[at] = Some(*last.entry((&text[block.text.clone()], successor)).or_insert(at)).filter(|&twin| twin != at);
    }
    twins
}

impl<'a> Joiner<'a> {
    pub(super) fn new(machine: &'a Machine, blocks: &'a [PrintedBlock<'a>], text: &str, number: usize) -> Self {
        let twins = last_twins(blocks, text, machine.code.jump.size);
        let skips_to = |at: usize| match blocks[at] {
            PrintedBlock { ref text, end: End::Jump(next), .. } if text.is_empty() && at > 0 => Some(next),
            _ => twins[at],
        };
        let mut targets: Vec<Option<usize>> = vec![None; blocks.len()];
        let mut path = Vec::new();
        for mut at in 0..blocks.len() {
            // A block is its own target while its path is followed, so a cycle of empty blocks keeps one of them.
            while targets[at].is_none() {
                targets[at] = Some(at);
                path.push(at);
                at = skips_to(at).unwrap_or(at);
            }
            let target = targets[at];
            path.drain(..).for_each(|skipped| targets[skipped] = target);
        }
        let mut joiner =
            Joiner { machine, blocks, number, targets: targets.into_iter().flatten().collect(), starts: Vec::new() };

        let longest: u64 = blocks.iter().map(|block| block.size + 4 * u64::from(machine.code.jump.size)).sum();
        let is_short = machine.settings.jump_reach.is_none_or(|reach| longest < u64::from(reach));
        let jump = u64::from(machine.code.far_jump.as_ref().filter(|_| !is_short).unwrap_or(&machine.code.jump).size);
        let mut position = 0;
        for (at, block) in blocks.iter().enumerate() {
            joiner.starts.push(position);
            position += match &block.end {
                _ if joiner.targets[at] != at => 0,
                End::Written => block.size,
                End::Jump(_) => block.size + jump,
                End::Branch(branch, _) => block.size + u64::from(branch.instruction.text.size) + 2 * jump,
            };
        }
        joiner.starts.push(position);
        joiner
    }

    pub(super) fn label(&self, block: usize) -> String {
        let mut label = String::from(".LBB");
        label.push_str(itoa::Buffer::new().format(self.number));
        label.push('_');
        label.push_str(itoa::Buffer::new().format(self.targets[block]));
        label
    }

    /// Whether the end of a block is within `reach` of the start of another.
    fn reaches(&self, from: usize, to: usize, reach: u32) -> bool {
        let [first, last] = [self.starts[from] + self.blocks[from].size, self.starts[from + 1]];
        first.abs_diff(self.starts[to]).max(last.abs_diff(self.starts[to])) < u64::from(reach)
    }

    fn write_jump(&self, out: &mut String, from: usize, to: usize) -> Refusable<()> {
        let code = &self.machine.code;
        let is_near = self.reaches(from, to, self.machine.settings.jump_reach.unwrap_or(u32::MAX));
        let Some(jump) = (if is_near { Some(&code.jump) } else { code.far_jump.as_ref() }) else {
            return refuse("a jump is out of reach, and the `CodeGen` has no `far_jump`");
        };
        jump.write(out, &[Text::Name(&self.label(to))]);
        Ok(())
    }

    fn write_branch(
        &self,
        out: &mut String,
        from: usize,
        branch: &Branch<'_>,
        targets: [usize; 2],
        next: Option<usize>,
    ) -> Refusable<()> {
        let write = |out: &mut String, template: &Template, label: &str| {
            let mut operands: SmallVec<[Text<'_>; 4]> = branch.operands.iter().copied().collect();
            operands[branch.target] = Text::Name(label);
            template.write(out, &operands);
        };
        let Instruction { text, inverse, reach, .. } = branch.instruction;
        let mut sides = [(text, targets[0]), (inverse.as_ref().expect("a branch has an inverse"), targets[1])];
        // The first side is the branch, and the second what follows it.
        if Some(targets[0]) == next || (Some(targets[1]) != next && !self.reaches(from, targets[0], *reach)) {
            sides.swap(0, 1);
        }
        let [(taken, to), (not_taken, otherwise)] = sides;
        if to == otherwise {
        } else if self.reaches(from, to, *reach) {
            write(out, taken, &self.label(to));
        } else {
            let over = self.label(from) + "_over";
            write(out, not_taken, &over);
            self.write_jump(out, from, to)?;
            let _ = writeln!(out, "{over}:");
        }
        if Some(otherwise) == next { Ok(()) } else { self.write_jump(out, from, otherwise) }
    }

    /// `labels` are more names for some blocks.
    pub(super) fn write(&self, out: &mut String, text: &str, labels: &[(String, usize)]) -> Refusable<()> {
        let mut labels: Vec<(usize, &str)> =
            labels.iter().map(|(label, block)| (self.targets[*block], &**label)).collect();
        labels.sort_unstable();
        let mut labels = labels.into_iter().peekable();
        let mut kept = (0..self.blocks.len()).filter(|&at| self.targets[at] == at).peekable();
        while let Some(at) = kept.next() {
            if at > 0 {
                out.extend([&self.label(at), ":\n"]);
            }
            while let Some((_, label)) = labels.next_if(|label| label.0 == at) {
                out.extend([label, ":\n"]);
            }
            out.push_str(&text[self.blocks[at].text.clone()]);
            let next = kept.peek().copied();
            match &self.blocks[at].end {
                &End::Jump(to) if Some(self.targets[to]) != next => self.write_jump(out, at, self.targets[to])?,
                End::Branch(branch, to) => self.write_branch(out, at, branch, to.map(|to| self.targets[to]), next)?,
                End::Written | End::Jump(_) => {}
            }
        }
        Ok(())
    }
}
