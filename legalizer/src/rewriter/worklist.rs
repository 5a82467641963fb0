//! The artifacts that have yet to have their turn in the artifact combiner.

use gisel_mir::{Function, Inst};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum State {
    /// It has had its turn, or is no artifact.
    #[default]
    Done,
    /// It is on the stack.
    Open,
    /// It is on the stack, below its open users.
    Deferred,
    /// It is off the stack until an artifact that it reads is replaced.
    Blocked,
}

/// A stack. Users are mostly made after their operands, and so come up first.
#[derive(Default)]
pub(crate) struct Worklist {
    /// An artifact that is moved to the top leaves its old entry behind.
    stack: Vec<Inst>,
    states: Vec<State>,
    /// The blocked artifacts, by the one that they wait for.
    blocked: FxHashMap<Inst, Vec<Inst>>,
}

impl Worklist {
    pub(crate) fn clear(&mut self) {
        self.stack.clear();
        self.states.clear();
        self.blocked.clear();
    }

    #[inline]
    fn state(&self, inst: Inst) -> State {
        self.states.get(inst.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn open(&mut self, inst: Inst) {
        if self.states.len() <= inst.index() {
            self.states.resize(2 * inst.index() + 1, State::Done);
        }
        self.states[inst.index()] = State::Open;
        self.stack.push(inst);
    }

    /// Gives an artifact another turn, since one of its operands has changed.
    pub(crate) fn reopen(&mut self, inst: Inst) {
        if matches!(self.state(inst), State::Done | State::Blocked) {
            self.open(inst);
        }
    }

    /// The artifact whose turn it is.
    #[inline]
    pub(crate) fn next(&mut self, function: &Function) -> Option<Inst> {
        loop {
            let &inst = self.stack.last()?;
            let is_erased = function.is_erased(inst);
            if !is_erased && matches!(self.state(inst), State::Open | State::Deferred) {
                // Its entry stays, so that those that wait for it are woken when it comes up again, erased.
                self.states[inst.index()] = State::Done;
                return Some(inst);
            }
            self.stack.pop();
            if is_erased && !self.blocked.is_empty() {
                self.blocked.remove(&inst).into_iter().flatten().for_each(|waiting| self.reopen(waiting));
            }
        }
    }

    /// Puts the users of the artifact at hand that have yet to have their turn before it, and says whether it has any.
    pub(crate) fn defer_to_users(&mut self, function: &Function, inst: Inst) -> bool {
        let users = function.results(inst).flat_map(|result| function.users(result));
        let waiting: Vec<Inst> =
            users.filter(|&user| matches!(self.state(user), State::Open | State::Deferred)).collect();
        if !waiting.is_empty() {
            self.states[inst.index()] = State::Deferred;
            self.stack.extend(&waiting);
        }
        !waiting.is_empty()
    }

    /// Sets the artifact at hand aside until `first` is replaced.
    pub(crate) fn block(&mut self, inst: Inst, first: Inst) {
        self.states[inst.index()] = State::Blocked;
        self.blocked.entry(first).or_default().push(inst);
        if matches!(self.state(first), State::Done | State::Open) {
            self.open(first);
        }
    }
}
