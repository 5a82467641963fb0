//! Running a whole wave: one execution for each lane, in step, over one memory.
//!
//! All active lanes must take each branch the same way. Whole-wave mode acts backwards, on the instructions that
//! compute an operand, so those are found before the run.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, WideInt};
use gisel_legalizer::{LaneMode, Lanes};
use rustc_hash::FxHashMap;

use super::execution::{Execution, Exit, Frame, Setup};
use crate::semantics::bits::Bits;
use crate::semantics::lane::Lane;
use crate::semantics::{Step, unsupported};

pub(crate) struct Wave<'a, 'f> {
    setup: &'a Setup<'a>,
    function: &'f Function,
    pub(crate) lanes: Vec<(Execution<'a, WideInt>, Frame<'f, WideInt>)>,
    exec: u64,
    /// The lanes that run an instruction, where they are more than `exec`.
    wider: FxHashMap<Inst, u64>,
}

fn name(function: &Function, inst: Inst) -> &str {
    function.intrinsic_name(inst).unwrap_or(function.opcode_name(inst))
}

impl<'a, 'f> Wave<'a, 'f> {
    pub(crate) fn new(
        setup: &'a Setup<'a>,
        function: &'f Function,
        executions: Vec<Execution<'a, WideInt>>,
        exec: u64,
    ) -> Self {
        let all = u64::MAX >> (64 - executions.len());
        let lanes = executions
            .into_iter()
            .map(|mut execution| (execution.frame(function), execution))
            .map(|(frame, execution)| (execution, frame))
            .collect();
        let mut wave = Wave { setup, function, lanes, exec: exec & all, wider: FxHashMap::default() };
        let quads = (0..16).map(|quad| 0xf << (4 * quad)).filter(|quad| quad & wave.exec != 0).sum();
        for inst in function.all_insts() {
            match setup.target.semantics().lane_mode(name(function, inst)) {
                LaneMode::WholeWave => wave.widen_sources(inst, all),
                LaneMode::WholeQuads => wave.widen_sources(inst, quads),
                _ => {}
            }
        }
        wave
    }

    fn widen_sources(&mut self, root: Inst, lanes: u64) {
        let function = self.function;
        let mut work = vec![root];
        while let Some(inst) = work.pop() {
            // Its first source is what the active lanes computed on their own.
            let is_border = self.setup.target.semantics().lane_mode(name(function, inst)) == LaneMode::FillsInactive;
            for def in function.source_regs(inst).skip(is_border.into()).filter_map(|reg| function.def(reg)) {
                let mask = self.wider.entry(def).or_insert(self.exec);
                work.extend((*mask | lanes != *mask).then_some(def));
                *mask |= lanes;
            }
        }
    }

    /// How each active lane ended.
    pub(crate) fn run(&mut self) -> Step<Vec<Option<Exit<WideInt>>>> {
        let function = self.function;
        let ended =
            |wave: &Self| (0..wave.lanes.len()).map(|lane| (wave.exec >> lane & 1 == 1).then_some(Exit::End)).collect();
        let Some(mut block) = function.entry().filter(|_| self.exec != 0) else { return Ok(ended(self)) };
        let mut next = function.insts(block).next();
        loop {
            let exits = next.map_or_else(|| Ok(Vec::new()), |inst| self.step(inst))?;
            let ways: Vec<_> =
                exits.iter().flatten().map(|exit| if let Exit::Jump(to) = exit { Some(*to) } else { None }).collect();
            let to = match (next, ways.first()) {
                _ if ways.iter().any(|way| *way != ways[0]) => {
                    return unsupported("its lanes take a branch different ways");
                }
                (_, Some(&Some(to))) => to,
                _ if exits.iter().flatten().any(|exit| !matches!(exit, Exit::End)) => return Ok(exits),
                (Some(inst), _) => {
                    next = function.next(inst);
                    continue;
                }
                (None, _) => {
                    match function.next_block(block).filter(|&after| function.successors(block).any(|to| to == after)) {
                        Some(after) => after,
                        None => return Ok(ended(self)),
                    }
                }
            };
            for (execution, frame) in &mut self.lanes {
                next = execution.enter(frame, block, to)?;
            }
            block = to;
        }
    }

    fn step(&mut self, inst: Inst) -> Step<Vec<Option<Exit<WideInt>>>> {
        let function = self.function;
        let running = self.wider.get(&inst).copied().unwrap_or(self.exec);
        let may_cross = function.opcode(inst).is_intrinsic() || function.opcode(inst) == TARGET;
        if may_cross && self.cross(inst, running)? {
            return Ok(Vec::new());
        }
        let mut memory = std::mem::take(&mut self.lanes[0].0.memory);
        let mut exits = Vec::new();
        for (lane, (execution, frame)) in self.lanes.iter_mut().enumerate() {
            execution.memory = memory;
            exits.push((running >> lane & 1 == 1).then(|| execution.run_one(frame, inst)).transpose()?);
            memory = std::mem::take(&mut execution.memory);
        }
        self.lanes[0].0.memory = memory;
        Ok(exits)
    }

    /// Runs an instruction that reads other lanes, if it is one. A lane that never set a register holds garbage there.
    fn cross(&mut self, inst: Inst, running: u64) -> Step<bool> {
        let function = self.function;
        let mut sources = Vec::new();
        let Some(result) = function.results(inst).next() else { return Ok(false) };
        for reg in function.source_regs(inst) {
            let value = |(execution, frame): &mut (Execution<'_, WideInt>, Frame<'_, WideInt>)| {
                Ok(Lane::concat(&execution.value(frame, reg)?).bits)
            };
            sources.push(self.lanes.iter_mut().map(value).collect::<Step<Vec<_>>>()?);
        }
        let lanes = Lanes::new(self.lanes.len(), (self.exec, running), &sources);
        let Some(values) = self.setup.target.semantics().across_lanes(
            self.setup.config,
            name(function, inst),
            &function.operation(inst),
            &lanes,
        ) else {
            return Ok(false);
        };
        let ty = function.ty(result);
        for (_, ((_, frame), value)) in
            self.lanes.iter_mut().zip(values).enumerate().filter(|lane| running >> lane.0 & 1 == 1)
        {
            frame.set(result, Lane::from(value.resize(false, ty.bits())).cut(ty.element_bits()));
        }
        Ok(true)
    }
}
