//! What it takes for one run to refine another.

use crate::meaning::bits::Bits;
use crate::meaning::lane::Lane;
use crate::run::{Event, Exit, Machine};
use crate::world::Hint;

/// Something that both runs must agree on, but for what the old one leaves unspecified.
pub(crate) struct Obligation<B> {
    pub(crate) what: String,
    pub(crate) old: Lane<B>,
    pub(crate) new: B,
}

impl<B: Bits> Obligation<B> {
    /// One bit.
    pub(crate) fn is_broken(&self) -> B {
        self.old.bits.xor(&self.new).and(&self.old.certain()).any()
    }
}

/// Why two runs cannot be laid side by side.
pub(crate) enum Mismatch {
    /// They plainly differ.
    Differs(String),
    /// One of them has something with no meaning here.
    Unknown(String),
}

pub(crate) type Named<B> = Vec<(String, Lane<B>)>;

pub(crate) fn named_values<B: Bits>(values: &[crate::meaning::lane::Value<B>]) -> Named<B> {
    let name = |at: usize, lane: usize| {
        if values[at].len() == 1 { format!("result {at}") } else { format!("lane {lane} of result {at}") }
    };
    values
        .iter()
        .enumerate()
        .flat_map(|(at, value)| value.iter().enumerate().map(move |(lane, bits)| (name(at, lane), bits.clone())))
        .collect()
}

fn same_shape<B: Bits>(old: &Named<B>, new: &Named<B>) -> bool {
    old.iter()
        .map(|value| (&value.0, value.1.bits.width()))
        .eq(new.iter().map(|value| (&value.0, value.1.bits.width())))
}

fn pairs<B: Bits>(context: &str, old: &Named<B>, new: &Named<B>) -> Vec<Obligation<B>> {
    old.iter()
        .zip(new)
        .map(|(old, new)| Obligation {
            what: format!("{}{context}", old.0),
            old: old.1.clone(),
            new: new.1.bits.clone(),
        })
        .collect()
}

fn events<B: Bits>(old: &[Event<B>], new: &[Event<B>]) -> Result<Vec<Obligation<B>>, Mismatch> {
    let mut all = Vec::new();
    for at in 0..old.len().max(new.len()) {
        match (old.get(at), new.get(at)) {
            (Some(old), Some(new)) if old.name == new.name && same_shape(&old.values, &new.values) => {
                all.extend(pairs(&format!(" of {}", old.name), &old.values, &new.values));
            }
            (old, new) => {
                let name = |event: Option<&Event<B>>| event.map_or("nothing".to_owned(), |event| event.name.clone());
                return Err(match old.into_iter().chain(new).find(|event| !event.is_call) {
                    Some(event) => Mismatch::Unknown(format!("{} has no meaning here", event.name)),
                    None => Mismatch::Differs(format!(
                        "call {} is of {} before, and of {} after, or its arguments differ",
                        at + 1,
                        name(old),
                        name(new)
                    )),
                });
            }
        }
    }
    Ok(all)
}

fn describe<B>(exit: &Exit<B>) -> String {
    match exit {
        Exit::Return(_) | Exit::Values(_) => "returns".to_owned(),
        Exit::End => "goes on to the end".to_owned(),
        Exit::Jump(block) => format!("jumps to block {}", block.index()),
        Exit::Trap => "traps".to_owned(),
    }
}

/// The results, the calls and the memory of two finished runs.
pub(crate) fn obligations<B: Bits>(
    (old, old_exit): (&Machine<'_, B>, &Exit<B>),
    (new, new_exit): (&Machine<'_, B>, &Exit<B>),
) -> Result<Vec<Obligation<B>>, Mismatch> {
    let mut all = events(&old.events, &new.events)?;
    let register = |name: &str, old: Lane<B>| {
        let new = new.read_register(name, old.bits.width(), Hint::integer(old.bits.width())).bits;
        Obligation { what: format!("${name}"), old, new }
    };
    match (old_exit, new_exit) {
        (Exit::Return(results), Exit::Return(others)) => {
            for (name, value) in results {
                match (
                    name.strip_prefix('$'),
                    others.iter().find(|other| other.0 == *name && other.1.bits.width() == value.bits.width()),
                ) {
                    (Some(name), _) => all.push(register(name, value.clone())),
                    (None, Some(other)) => {
                        all.push(Obligation { what: name.clone(), old: value.clone(), new: other.1.bits.clone() })
                    }
                    (None, None) => return Err(Mismatch::Differs(format!("the return loses its {name}"))),
                }
            }
        }
        (Exit::Values(results), Exit::Values(others)) if same_shape(&named_values(results), &named_values(others)) => {
            all.extend(pairs("", &named_values(results), &named_values(others)));
        }
        (Exit::Values(_), Exit::Values(_) | Exit::Return(_)) => {
            return Err(Mismatch::Unknown("its parameters or results are passed in another form".to_owned()));
        }
        (Exit::End, Exit::End) => {
            all.extend(old.registers.written.keys().map(|name| register(name, old.implicit_value(name))))
        }
        (Exit::Trap, Exit::Trap) => {}
        (Exit::Jump(to), Exit::Jump(other)) if to == other => {}
        _ => {
            return Err(Mismatch::Differs(format!(
                "it {} before, and {} after",
                describe(old_exit),
                describe(new_exit)
            )));
        }
    }
    let byte = |machine: &Machine<'_, B>, address: &B| {
        machine.memory.read(address, || machine.evaluator.world.byte(address).into())
    };
    let (kept, extra) = (old.memory.written(), new.memory.written());
    for (address, is_extra) in
        kept.iter().map(|address| (address, false)).chain(extra.iter().map(|address| (address, true)))
    {
        let is_free = old.regions.is_scratch(address).and(&B::flag(is_extra));
        if is_free.known().is_none_or(|is_free| is_free.is_zero()) {
            let what = address
                .known()
                .and_then(|at| at.to_u64())
                .map_or("a byte of memory".to_owned(), |at| format!("the byte at {at:#x}"));
            all.push(Obligation {
                what,
                old: old.evaluator.poisoned(byte(old, address), &is_free),
                new: byte(new, address).bits,
            });
        }
    }
    Ok(all)
}
