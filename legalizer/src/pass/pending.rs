//! The artifacts that wait for the backward sweep.

use gisel_mir::Inst;

#[derive(Clone, Copy, Default)]
struct State {
    is_waiting: bool,
    /// Whether it has had a turn.
    was_reached: bool,
}

/// A stack, with definitions below their users.
#[derive(Default)]
pub(super) struct Pending {
    stack: Vec<Inst>,
    states: Vec<State>,
}

impl Pending {
    pub(super) fn clear(&mut self) {
        self.stack.clear();
        self.states.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, inst: Inst) {
        if self.states.len() <= inst.index() {
            self.states.resize(2 * inst.index() + 1, State::default());
        }
        self.states[inst.index()].is_waiting = true;
        self.stack.push(inst);
    }

    /// Puts an artifact back, to come up again after `first`.
    pub(super) fn defer(&mut self, inst: Inst, first: &[Inst]) {
        [inst].iter().chain(first).for_each(|&inst| self.push(inst));
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Inst> {
        self.stack.pop().inspect(|inst| self.states[inst.index()].is_waiting = false)
    }

    pub(super) fn is_waiting(&self, inst: Inst) -> bool {
        self.states.get(inst.index()).is_some_and(|state| state.is_waiting)
    }

    pub(super) fn was_reached(&self, inst: Inst) -> bool {
        self.states.get(inst.index()).is_some_and(|state| state.was_reached)
    }

    /// Notes the turn of an artifact that was just popped, and says whether it is its first.
    #[inline]
    pub(super) fn reach(&mut self, inst: Inst) -> bool {
        !std::mem::replace(&mut self.states[inst.index()].was_reached, true)
    }
}
