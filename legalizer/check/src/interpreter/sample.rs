//! Concrete inputs: edge values, random values, and every value where the input is small.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use fastrand::Rng;
use gisel_legalizer::mir::{Extension, FloatFormat, WideInt};

use crate::semantics::initial_state::{Hint, InitialState};

pub(crate) fn random_bits(rng: &mut Rng, width: u32) -> WideInt {
    match width {
        ..=128 => WideInt::new(width, rng.u128(..)),
        _ => WideInt::from_le_bytes(width, &(0..width.div_ceil(8)).map(|_| rng.u8(..)).collect::<Vec<_>>()),
    }
}

/// Small numbers, the ends of both ranges, single bits, runs of bits, and words that make carries run.
pub(crate) fn edge_integer(rng: &mut Rng, width: u32) -> WideInt {
    let near = |rng: &mut Rng, value: WideInt| &value + &WideInt::signed(width, rng.i128(-1..=1));
    match rng.u8(..14) {
        0 => near(rng, WideInt::zero(width)),
        1 => near(rng, WideInt::signed_min(width)),
        2 | 3 => WideInt::new(width, rng.u128(..=u128::from(width))),
        4 => WideInt::new(width, rng.u128(..9)),
        5 => {
            let bit = WideInt::bit_at(width, rng.u32(..width));
            near(rng, bit)
        }
        6 => WideInt::ones(width).shl(rng.u32(..width)).lshr(rng.u32(..width)),
        7 => random_bits(rng, width).ashr(rng.u32(..width)),
        8 => random_bits(rng, width).lshr(rng.u32(..width)).shl(rng.u32(..width)),
        9 if width > 16 => {
            let low =
                [8, 16, 32, 64].into_iter().rfind(|&low| low < width && (low == 8 || rng.u8(..4) > 0)).unwrap_or(8);
            edge_integer(rng, low).concat(&edge_integer(rng, width - low))
        }
        // The high word of a float, which may be in a register of its own.
        10 if matches!(width, 32 | 64) => {
            edge_float(rng, if width == 32 { FloatFormat::Double } else { FloatFormat::Quad }).extract(width, width)
        }
        11 => FloatFormat::of_width(width).map_or_else(|| WideInt::ones(width), |format| edge_float(rng, format)),
        _ => random_bits(rng, width),
    }
}

/// Fractions with few bits give results that lie at a tie, and far exponents then give something to break it.
pub(crate) fn edge_float(rng: &mut Rng, format: FloatFormat) -> WideInt {
    let bias = format.bias();
    let digits = format.fraction_bits();
    let field = match rng.u8(..10) {
        0 | 1 => rng.u32(..3).saturating_sub(1),
        2 => 2 * bias + rng.u32(..2),
        3 | 4 => bias - 2 + rng.u32(..8),
        5 => bias + rng.u32(..digits + 2),
        // The limits of the integer types and of the narrower formats.
        6 => (bias as i32 + [7, 8, 15, 16, 31, 32, 63, 64, 127, 128, -14, -24, -25, -126, -149][rng.usize(..15)]
            - rng.i32(0..2))
        .max(0) as u32,
        _ => rng.u32(..=2 * bias),
    };
    let fraction = match rng.u8(..8) {
        0 => WideInt::zero(digits),
        1 => WideInt::ones(digits).shl(rng.u32(..digits)),
        2 => WideInt::new(digits, rng.u128(1..16)),
        3 | 4 => random_bits(rng, digits).shl(rng.u32(..digits)),
        5 => {
            &(&random_bits(rng, digits) | &WideInt::new(digits, 1)).shl(rng.u32(..digits))
                + &WideInt::signed(digits, rng.i128(-1..=1))
        }
        _ => random_bits(rng, digits),
    };
    let field = field.min(2 * bias + 1);
    let low =
        if format == FloatFormat::X87 { fraction.concat(&WideInt::new(1, (field != 0).into())) } else { fraction };
    low.concat(&WideInt::new(format.exponent_bits(), field.into())).concat(&WideInt::new(1, rng.u128(..2)))
}

/// One concrete start state.
pub(crate) struct Sample {
    /// `None` leaves all that is not given zero.
    rng: Option<RefCell<Rng>>,
    /// Varies what is unspecified, even where inputs are not random.
    pub(crate) garbage: Option<RefCell<Rng>>,
    /// If inputs are enumerated, the bits that are left for them.
    counter: Cell<Option<u64>>,
    /// How many bits of input mattered.
    pub(crate) size: Cell<u32>,
    pub(crate) inputs: RefCell<BTreeMap<String, WideInt>>,
    pub(crate) memory: RefCell<BTreeMap<u64, u8>>,
    earlier: RefCell<Vec<WideInt>>,
    pointers: RefCell<Vec<WideInt>>,
    /// Whether every pointer is aligned for any access, and far from the others. Most code is defined only then.
    has_tame_pointers: bool,
    /// A sixteenth of the address space, as in [`Regions`](super::execution::Regions).
    unit: u64,
}

impl Sample {
    pub(crate) fn new(seed: Option<u64>, counter: Option<u64>, pointer_bits: u32) -> Self {
        let rng = seed.map(|seed| Rng::with_seed(seed).into());
        Sample {
            rng,
            garbage: None,
            counter: counter.into(),
            size: 0.into(),
            inputs: <_>::default(),
            memory: <_>::default(),
            earlier: <_>::default(),
            pointers: <_>::default(),
            has_tame_pointers: counter.is_some() || seed.is_none_or(|seed| seed % 2 == 0),
            unit: 1 << (pointer_bits.clamp(8, 32) - 4),
        }
    }

    pub(crate) fn set_parameters(&self, values: Vec<WideInt>) {
        self.inputs
            .borrow_mut()
            .extend((0..).zip(values).map(|(at, value): (u32, _)| (format!("parameter {at}"), value)));
    }

    /// Null, odd, equal to another, near one, or just below a carry. Only the stack and the tables are kept clear.
    fn pointer(&self, rng: &mut Rng, bits: u32) -> WideInt {
        let tame = WideInt::new(bits, (rng.u64(self.unit / 2..2 * self.unit) & !0xff).into());
        let mut pointers = self.pointers.borrow_mut();
        let other = pointers.get(rng.usize(..pointers.len().max(1))).map(|other| other.zext(bits));
        let aligned = |rng: &mut Rng, value: WideInt| &value & &WideInt::signed(bits, -1 << rng.u32(..5));
        let wild = match (rng.u8(..10), other) {
            _ if self.has_tame_pointers => tame.clone(),
            (0..3, Some(other)) => other,
            (3..6, Some(other)) => &other + &WideInt::signed(bits, rng.i128(-2..=2) << rng.u32(..5)),
            (0 | 6, _) => WideInt::zero(bits),
            (1 | 2 | 7, _) => {
                let ones = WideInt::low_mask(bits, [8, 12, 16, 32, 64][rng.usize(..5)].min(bits));
                let high = if rng.bool() { tame.clone() } else { random_bits(rng, bits) };
                aligned(rng, &high | &ones)
            }
            (3 | 8, _) => {
                let anywhere = random_bits(rng, bits);
                aligned(rng, anywhere)
            }
            _ => {
                let offset = WideInt::new(bits, rng.u128(..256));
                aligned(rng, &tame | &offset)
            }
        };
        let is_reserved = wild.to_u64().is_some_and(|address| (2 * self.unit..13 * self.unit / 2).contains(&address));
        pointers.push(if is_reserved { tame } else { wild });
        pointers[pointers.len() - 1].clone()
    }

    fn lane(&self, rng: &mut Rng, hint: Hint) -> WideInt {
        let bits = hint.bits.min(hint.stride);
        let mut earlier = self.earlier.borrow_mut();
        let related =
            earlier.get(rng.usize(..earlier.len().max(1))).filter(|other| other.bits() == bits && rng.u8(..6) == 0);
        let value = match (self.counter.get(), related, hint.float) {
            _ if hint.is_pointer => self.pointer(rng, bits),
            (Some(counter), ..) => {
                self.counter.set(Some(counter.checked_shr(bits).unwrap_or(0)));
                WideInt::new(bits, counter.into())
            }
            (_, Some(other), _) if rng.bool() => other.clone(),
            (_, Some(other), None) => other ^ &WideInt::bit_at(bits, rng.u32(..bits)),
            (_, Some(other), Some(_)) => other ^ &WideInt::signed_min(bits),
            (_, None, Some(format)) if format.bits() == bits => edge_float(rng, format),
            (_, None, _) => edge_integer(rng, bits),
        };
        self.size.set(self.size.get().saturating_add(if hint.is_pointer { 0 } else { bits }));
        earlier.push(value.clone());
        match hint.extension {
            _ if bits == hint.stride => value,
            Extension::Any => value.concat(&random_bits(rng, hint.stride - bits)),
            Extension::Zero => value.zext(hint.stride),
            Extension::Sign => value.sext(hint.stride),
        }
    }

    fn value(&self, width: u32, hint: Hint) -> WideInt {
        let Some(rng) = &self.rng else { return WideInt::zero(width) };
        let lanes: Vec<WideInt> =
            (0..width.div_ceil(hint.stride)).map(|_| self.lane(&mut rng.borrow_mut(), hint)).collect();
        crate::semantics::bits::Bits::concat(&lanes).zext(width)
    }
}

impl InitialState<WideInt> for Sample {
    fn input(&self, name: &str, width: u32, hint: Hint) -> WideInt {
        let old = self.inputs.borrow().get(name).cloned();
        let value = match old {
            Some(old) if old.bits() >= width => return old.zext(width),
            Some(old) => old.concat(&self.value(width - old.bits(), hint)),
            None => self.value(width, hint),
        };
        self.inputs.borrow_mut().insert(name.to_owned(), value.clone());
        value
    }

    fn prepare(&self, address: &WideInt, width: u32, hint: Hint, is_big_endian: bool) {
        let Some(start) =
            address.to_u64().filter(|start| self.rng.is_some() && !self.memory.borrow().contains_key(start))
        else {
            return;
        };
        let mut bytes = self.value(width, hint).zext(width.next_multiple_of(8)).to_le_bytes();
        bytes.resize(width.div_ceil(8) as usize, 0);
        if is_big_endian {
            bytes.reverse();
        }
        let mut memory = self.memory.borrow_mut();
        bytes
            .into_iter()
            .enumerate()
            .for_each(|(offset, byte)| _ = memory.entry(start.wrapping_add(offset as u64)).or_insert(byte));
    }

    fn byte(&self, address: &WideInt) -> WideInt {
        let fresh = || self.rng.as_ref().map_or(0, |rng| rng.borrow_mut().u8(..));
        WideInt::new(
            8,
            (*self.memory.borrow_mut().entry(address.to_u64().unwrap_or_default()).or_insert_with(fresh)).into(),
        )
    }

    fn garbage(&self, width: u32) -> WideInt {
        let Some(rng) = self.garbage.as_ref().or(self.rng.as_ref()) else { return WideInt::zero(width) };
        let rng = &mut rng.borrow_mut();
        match rng.u8(..8) {
            0 => WideInt::zero(width),
            1 => WideInt::ones(width),
            _ => random_bits(rng, width),
        }
    }

    fn decide(&self, condition: &WideInt) -> Option<bool> {
        Some(condition.bit(0))
    }
}
