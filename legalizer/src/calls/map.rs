//! The legal parts of each value of a signature, for a backend that has to find them after the pass.

use gisel_mir::Passing;

use super::parts::parts_of;
use super::{Location, Placement, Signature};
use crate::Refusal;
use crate::prelude::*;

/// Where one part of a value is after legalization.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum PartPlace {
    /// On a target with no `Abi`: the value at this index among the parameters, the arguments or the results of the
    /// `ABI_` instruction. Lanes come in order, and the least significant part of each first.
    Value(usize),
    /// In the physical register of this name. The parts are in the order that they have in memory.
    Register(String),
    /// At this offset in bytes from the stack pointer of the caller.
    Stack(u32),
}

/// What one parameter, argument or result becomes.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ValueParts {
    ty: Type,
    places: Vec<PartPlace>,
    is_indirect: bool,
}

impl ValueParts {
    /// The type of each part.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The place of each part.
    pub fn places(&self) -> &[PartPlace] {
        &self.places
    }

    /// Whether the one part is the address of the value. Indirect results lie one after another at one address.
    pub fn is_indirect(&self) -> bool {
        self.is_indirect
    }

    fn of_placement(placement: Placement<'_>) -> Self {
        let place = |location: &Location<'_>| match *location {
            Location::Register(name) => PartPlace::Register(name.to_owned()),
            Location::Stack(offset) => PartPlace::Stack(offset),
        };
        let places = placement.locations().iter().map(place).collect();
        ValueParts { ty: placement.part(), places, is_indirect: placement.is_indirect() }
    }
}

/// What each value of a [`Signature`] becomes: see [`Legalizer::parts_of`](crate::Legalizer::parts_of).
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SignatureParts {
    arguments: Vec<ValueParts>,
    results: Vec<ValueParts>,
}

impl SignatureParts {
    /// One entry for each parameter or argument.
    pub fn arguments(&self) -> &[ValueParts] {
        &self.arguments
    }

    /// One entry for each result.
    pub fn results(&self) -> &[ValueParts] {
        &self.results
    }

    pub(crate) fn new(b: &Context<'_>, signature: &Signature) -> Result<Self, Refusal> {
        if !b.subtarget().has_abi() {
            return Ok(Self {
                arguments: in_order(b, signature.arguments()),
                results: in_order(b, signature.results()),
            });
        }
        let (arguments, results) = signature.place(b.config())?;
        let [arguments, results] =
            [arguments, results].map(|all| all.into_iter().map(ValueParts::of_placement).collect());
        Ok(Self { arguments, results })
    }
}

fn in_order(b: &Context<'_>, values: &[(Type, Passing)]) -> Vec<ValueParts> {
    let mut places = (0..).map(PartPlace::Value);
    let parts = |&(whole, _): &(Type, Passing)| {
        let (ty, count) = parts_of(b, whole.plain());
        ValueParts { ty, places: places.by_ref().take(count).collect(), is_indirect: false }
    };
    values.iter().map(parts).collect()
}
