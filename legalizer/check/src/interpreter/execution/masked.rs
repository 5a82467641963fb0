//! The masked accesses: a disabled lane touches no memory.

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::Value;
use crate::semantics::{Call, Step, Values, unsupported};

impl<B: Bits> Execution<'_, B> {
    /// `kind` is what follows `llvm.masked.`. It is `None` for a name or operands that are not known.
    pub(super) fn masked(&mut self, kind: &str, call: &Call<'_, B>) -> Option<Step<Values<B>>> {
        let (data, pointers, mask) = match (kind, call.values.len(), call.op.results().len()) {
            ("store" | "scatter" | "compressstore", 3, 0) => (0, 1, 2),
            ("load" | "gather" | "expandload", 3, 1) => (2, 0, 1),
            _ => return None,
        };
        let lanes = call.values[data].len();
        let wanted_pointers = if matches!(kind, "gather" | "scatter") { lanes } else { 1 };
        let fits = call.values[mask].len() == lanes && call.values[pointers].len() == wanted_pointers;
        (fits && call.types[data].element_bits().is_multiple_of(8))
            .then(|| self.access_enabled_lanes(kind, call, [data, pointers, mask]))
    }

    fn access_enabled_lanes(
        &mut self,
        kind: &str,
        call: &Call<'_, B>,
        [data, pointers, mask]: [usize; 3],
    ) -> Step<Values<B>> {
        let element = call.types[data].element();
        let is_store = call.op.results().is_empty();
        let mut lanes: Value<B> = call.values[data].clone();
        let mut enabled_so_far = 0;
        for (at, lane) in lanes.iter_mut().enumerate() {
            let is_enabled = self.evaluator.truth(call.types[mask], &call.values[mask][at]);
            match self.evaluator.initial.decide(&self.evaluator.definite(&is_enabled, "an unspecified mask")?) {
                None => return unsupported("it has too many paths"),
                Some(false) => continue,
                Some(true) => {}
            }
            let (pointer, index) = match kind {
                "gather" | "scatter" => (at, 0),
                "expandload" | "compressstore" => (0, enabled_so_far),
                _ => (0, at as u32),
            };
            enabled_so_far += 1;
            let base = self.evaluator.address(&call.values[pointers][pointer], 1)?;
            self.keep_off_stack(&base)?;
            self.evaluator.within_address_space(&base, (index + 1) * element.bytes())?;
            let address = base.plus(&base.like((index * element.bytes()).into()));
            if is_store {
                self.evaluator.write(&mut self.memory, &address, lane);
            } else {
                *lane = self.evaluator.read(&self.memory, &address, element.bits(), Hint::of_type(element));
            }
            self.evaluator.note_span(&address, element.bytes(), 1, (is_store, false));
        }
        Ok(if is_store { Values::new() } else { Values::from_iter([lanes]) })
    }
}
