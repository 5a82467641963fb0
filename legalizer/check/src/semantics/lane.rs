//! Values, with what is unspecified about them.

use smallvec::SmallVec;

use super::bits::Bits;

/// One scalar.
#[derive(Clone, Debug)]
pub(crate) struct Lane<B> {
    pub(crate) bits: B,
    doubt: Option<Box<Doubt<B>>>,
}

#[derive(Clone, Debug)]
struct Doubt<B> {
    /// The bits that may be anything.
    unknown: B,
    /// One bit: whether the whole value is poison.
    poison: B,
}

/// A scalar, or the lanes of a vector.
pub(crate) type Value<B> = SmallVec<[Lane<B>; 1]>;

impl<B: Bits> From<B> for Lane<B> {
    fn from(bits: B) -> Self {
        Lane { bits, doubt: None }
    }
}

impl<B: Bits> Lane<B> {
    pub(crate) fn doubted(bits: B, unknown: B, poison: B) -> Self {
        let is_sure = unknown.is_clear() && poison.is_clear();
        Lane { bits, doubt: (!is_sure).then(|| Box::new(Doubt { unknown, poison })) }
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.doubt.is_none()
    }

    pub(crate) fn unknown(&self) -> B {
        self.doubt.as_ref().map_or_else(|| self.bits.like(0), |doubt| doubt.unknown.clone())
    }

    pub(crate) fn poison(&self) -> B {
        self.doubt.as_ref().map_or_else(|| B::flag(false), |doubt| doubt.poison.clone())
    }

    /// One bit: whether anything about the value is unspecified.
    pub(crate) fn is_vague(&self) -> B {
        self.doubt.as_ref().map_or_else(|| B::flag(false), |doubt| doubt.poison.or(&doubt.unknown.any()))
    }

    /// The bits that a refinement must keep.
    pub(crate) fn certain(&self) -> B {
        self.poison().pick(&self.bits.like(0), &self.unknown().invert())
    }

    /// Moves the bits, and with them their doubt.
    pub(crate) fn moved(&self, shift: impl Fn(&B) -> B) -> Self {
        match &self.doubt {
            None => shift(&self.bits).into(),
            Some(doubt) => Lane::doubted(shift(&self.bits), shift(&doubt.unknown), doubt.poison.clone()),
        }
    }

    pub(crate) fn slice(&self, offset: u32, width: u32) -> Self {
        self.moved(|bits| bits.slice(offset, width))
    }

    pub(crate) fn concat(pieces: &[Self]) -> Self {
        let all = |part: fn(&Self) -> B| B::concat(&pieces.iter().map(part).collect::<SmallVec<[B; 8]>>());
        match pieces.iter().all(Lane::is_sure) {
            true => all(|piece| piece.bits.clone()).into(),
            false => Lane::doubted(all(|piece| piece.bits.clone()), all(Lane::unknown), all(Lane::poison).any()),
        }
    }

    pub(crate) fn cut(&self, width: u32) -> Value<B> {
        (0..self.bits.width() / width).map(|index| self.slice(index * width, width)).collect()
    }

    pub(crate) fn pick(condition: &B, if_set: &Self, if_clear: &Self) -> Self {
        let pick = |part: fn(&Self) -> B| condition.pick(&part(if_set), &part(if_clear));
        match condition.known() {
            Some(known) => (if known.bit(0) { if_set } else { if_clear }).clone(),
            None => Lane::doubted(pick(|lane| lane.bits.clone()), pick(Lane::unknown), pick(Lane::poison)),
        }
    }
}
