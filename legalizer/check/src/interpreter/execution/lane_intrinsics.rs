//! The target-independent intrinsics on lanes that have no generic opcode, `llvm.vp` among them.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{FloatPredicate, IntPredicate, Opcode, Operand, OperandKind, Operation, Properties, Type};
use smallvec::smallvec;

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Call, Step, Values, unsupported};

impl<B: Bits> Execution<'_, B> {
    /// `name` follows `llvm.`, and has no `experimental.`. The result is `None` for a name or operands that are not known.
    pub(super) fn lane_intrinsic(&mut self, name: &str, call: &Call<'_, B>) -> Option<Step<Values<B>>> {
        if let Some(name) = name.strip_prefix("vp.").filter(|_| call.values.len() >= 3) {
            return Some(self.predicated(name, call));
        }
        let &ty = call.op.results().first()?;
        let lanes = self.evaluator.lanes(ty) as usize;
        let immediates: Vec<i64> = call.op.sources().iter().filter_map(|source| source.imm()).collect();
        let is_uniform = call.types.iter().all(|own| own.element_bits() == ty.element_bits());
        let total: usize = call.values.iter().map(|value| value.len()).sum();
        let keeps_lanes = is_uniform && total == lanes * call.op.results().len();
        let value: Step<Value<B>> = match (name, call.values, &immediates[..]) {
            ("cttz.elts", [x], &[zero_is_poison]) if ty.is_scalar() => {
                self.first_set_lane(ty, x, &vec![true; x.len()], zero_is_poison != 0)
            }
            ("vector.reverse", [x], []) if keeps_lanes => Ok(x.iter().rev().cloned().collect()),
            ("vector.splice" | "vector.splice.left" | "vector.splice.right", [x, y], &[offset])
                if is_uniform && x.len() == lanes && y.len() == lanes =>
            {
                let is_from_end = offset < 0 || name.ends_with("right");
                Ok(match usize::try_from(offset.unsigned_abs()).ok().filter(|&offset| offset <= lanes) {
                    Some(offset) => {
                        let first = if is_from_end { lanes - offset } else { offset };
                        x.iter().chain(y).skip(first).take(lanes).cloned().collect()
                    }
                    None => smallvec![self.poison(ty); lanes],
                })
            }
            (_, [first, ..], []) if name.starts_with("vector.interleave") && keeps_lanes => {
                Ok((0..first.len()).flat_map(|at| call.values.iter().filter_map(move |x| x.get(at).cloned())).collect())
            }
            (_, [x], []) if name.starts_with("vector.deinterleave") && keeps_lanes => {
                let count = call.op.results().len();
                return Some(Ok((0..count).map(|at| x.iter().skip(at).step_by(count).cloned().collect()).collect()));
            }
            // Which lanes go into which sum is not specified. This is one choice, and code that makes another differs.
            ("vector.partial.reduce.add", [sums, more], []) if is_uniform && sums.len() == lanes => {
                let add = |sum: Lane<B>, lane: &Lane<B>| self.evaluator.combine(G_ADD, ty.element(), &sum, lane);
                (0..lanes).map(|at| more.iter().skip(at).step_by(lanes).try_fold(sums[at].clone(), add)).collect()
            }
            ("clmul", [x, y], []) if is_uniform && x.len() == lanes && y.len() == lanes => {
                x.iter().zip(y).map(|(x, y)| self.carryless_product(ty.element(), x, y)).collect()
            }
            ("get.active.lane.mask", [base, end], []) if ty.element_bits() == 1 => {
                let wide = |lane: &Lane<B>| lane.bits.resize(false, 33 + base[0].bits.width().max(end[0].bits.width()));
                let is_vague = base[0].is_vague().or(&end[0].is_vague());
                let lane = |at: usize| wide(&base[0]).plus(&wide(&base[0]).like(at as i128)).ult(&wide(&end[0]));
                Ok((0..lanes).map(|at| self.evaluator.poisoned(lane(at).into(), &is_vague)).collect())
            }
            // A target may also give less while more than one vector is left. This is the most.
            ("get.vector.length", [count], &[factor, is_scalable]) if ty.is_scalar() => {
                let left = count[0].bits.resize(false, 128.max(count[0].bits.width()));
                let vscale = if is_scalable == 0 { 1 } else { self.evaluator.vscale };
                let most = left.like(i128::from(factor) * i128::from(vscale));
                let least = left.ult(&most).pick(&left, &most).resize(false, ty.bits());
                Ok(smallvec![self.evaluator.poisoned(least.into(), &count[0].is_vague())])
            }
            _ => return None,
        };
        Some(value.map(|value| smallvec![value]))
    }

    fn poison(&self, ty: Type) -> Lane<B> {
        self.evaluator.poisoned(B::number(ty.element_bits(), 0).into(), &B::flag(true))
    }

    /// Bit `k` is the parity of the pairs of set bits whose positions add up to `k`.
    fn carryless_product(&self, ty: Type, x: &Lane<B>, y: &Lane<B>) -> Step<Lane<B>> {
        let pair = |k: u32, at: u32| x.bits.slice(at, 1).and(&y.bits.slice(k - at, 1));
        let bit = |k: u32| Lane::from((0..=k).fold(B::flag(false), |parity, at| parity.differs(&pair(k, at))));
        let bits: Vec<Lane<B>> = (0..ty.bits()).map(bit).collect();
        Ok(self.evaluator.poisoned(Lane::concat(&bits), &x.is_vague().or(&y.is_vague())))
    }

    fn decided(&self, condition: &Lane<B>) -> Step<bool> {
        let known =
            self.evaluator.initial.decide(&self.evaluator.definite(condition, "an unspecified mask or length")?);
        known.map_or_else(|| unsupported("it has too many paths"), Ok)
    }

    /// The index of the first lane that counts and is not zero. Where there is none, it is the number of `counts`.
    fn first_set_lane(&self, ty: Type, x: &[Lane<B>], counts: &[bool], zero_is_poison: bool) -> Step<Value<B>> {
        for (at, lane) in x.iter().enumerate().take(counts.len()).filter(|&(at, _)| counts[at]) {
            if self.decided(&self.evaluator.poisoned(lane.bits.any().into(), &lane.is_vague()))? {
                return Ok(smallvec![B::number(ty.bits(), at as _).into()]);
            }
        }
        Ok(smallvec![if zero_is_poison { self.poison(ty) } else { B::number(ty.bits(), counts.len() as _).into() }])
    }

    /// The value of a length that is at most `lanes`.
    fn length_of(&self, length: &Lane<B>, lanes: usize) -> Step<usize> {
        let length = self.evaluator.definite(length, "an unspecified length")?;
        let length = length.resize(false, length.width().max(32));
        (0..lanes).try_fold(0, |count, at| {
            Ok(count + usize::from(self.decided(&length.like(at as i128).ult(&length).into())?))
        })
    }

    /// Those of `llvm.vp` in which a lane of the result depends on other lanes.
    fn predicated_across(&self, name: &str, call: &Call<'_, B>) -> Option<Step<Value<B>>> {
        let (&[ty], immediate) = (call.op.results(), call.op.sources().iter().find_map(|source| source.imm())) else {
            return None;
        };
        let masked = |lanes: &[Lane<B>], mask: &[Lane<B>], length: usize| {
            let lane = |at: usize| match lanes.get(at) {
                Some(lane) if at < length && self.decided(&mask[at].slice(0, 1))? => Ok(lane.clone()),
                _ => Ok(self.poison(ty)),
            };
            (0..mask.len()).map(lane).collect()
        };
        Some(match (name, call.values, immediate) {
            ("reverse", [x, mask, length], None) if x.len() == mask.len() => self
                .length_of(&length[0], x.len())
                .and_then(|length| masked(&Vec::from_iter(x[..length].iter().rev().cloned()), mask, length)),
            ("splice", [x, y, mask, first, second], Some(offset)) if x.len() == mask.len() && y.len() == x.len() => {
                (|| {
                    let (first, second) = (self.length_of(&first[0], x.len())?, self.length_of(&second[0], x.len())?);
                    let start = if offset < 0 { offset + first as i64 } else { offset };
                    let both = [&x[..first], &y[..second]].concat();
                    masked(
                        usize::try_from(start).ok().filter(|&start| start < first).map_or(&[], |start| &both[start..]),
                        mask,
                        second,
                    )
                })()
            }
            ("cttz.elts", [x, mask, length], Some(zero_is_poison)) if x.len() == mask.len() && ty.is_scalar() => {
                (|| {
                    let length = self.length_of(&length[0], x.len())?;
                    self.first_set_lane(ty, x, &self.active_lanes(call, 1)?[..length], zero_is_poison != 0)
                })()
            }
            _ => return None,
        })
    }

    /// Whether each lane lies below the length, which is the last operand, and is set in the mask.
    fn active_lanes(&self, call: &Call<'_, B>, mask: usize) -> Step<Vec<bool>> {
        let length = self.evaluator.definite(&call.values[call.values.len() - 1][0], "an unspecified length")?;
        let length = length.resize(false, length.width().max(32));
        let is_active = |(at, bit): (usize, &Lane<B>)| {
            Ok(self.decided(&length.like(at as i128).ult(&length).into())? && self.decided(&bit.slice(0, 1))?)
        };
        call.values[mask].iter().enumerate().map(is_active).collect()
    }

    /// `name` follows `llvm.vp.`.
    fn predicated(&mut self, name: &str, call: &Call<'_, B>) -> Step<Values<B>> {
        let no_semantics = || unsupported(format!("llvm.vp.{name} has no semantics"));
        if let Some(value) = self.predicated_across(name, call) {
            return Ok(smallvec![value?]);
        }
        let is_choice = matches!(name, "select" | "merge");
        let active = self.active_lanes(call, if is_choice { 0 } else { call.values.len() - 2 })?;
        if call.values.iter().any(|value| value.len() != 1 && value.len() != active.len()) {
            return no_semantics();
        }
        if let Some(results) = self.predicated_access(name, call, &active) {
            return results;
        }
        let &[ty] = call.op.results() else { return no_semantics() };
        let lane = |operand: usize, at: usize| &call.values[operand][at.min(call.values[operand].len() - 1)];
        let opcode = Opcode::of_predicated_intrinsic(name);
        if let Some(step) = opcode.and_then(Opcode::reduced_by) {
            let mut lanes = (0..active.len()).filter(|&at| active[at]);
            let total =
                lanes.try_fold(lane(0, 0).clone(), |sum, at| self.evaluator.combine(step, ty, &sum, lane(1, at)));
            return Ok(smallvec![smallvec![total?]]);
        }
        let result = |at: usize| match (name, opcode) {
            // Past its length a `select` is poison. Its second value is one of those that this allows.
            _ if is_choice => Ok(lane(if active[at] { 1 } else { 2 }, at).clone()).map(|chosen| {
                let length = &lane(3, 0).bits;
                let is_past = length.like(at as i128).ult(length).invert();
                if name == "select" { self.evaluator.poisoned(chosen, &is_past) } else { chosen }
            }),
            _ if !active[at] => Ok(self.poison(ty)),
            ("splat", _) => Ok(lane(0, 0).clone()),
            (_, Some(opcode)) if opcode.is(Properties::LANEWISE) => self.one_lane(opcode, call, at),
            _ => no_semantics().map(|_: Values<B>| self.poison(ty)),
        };
        if is_choice && call.values.len() != 4 {
            return no_semantics();
        }
        Ok(smallvec![(0..active.len()).map(result).collect::<Step<_>>()?])
    }

    /// The scalar operation on one lane of each operand.
    fn one_lane(&self, opcode: Opcode, call: &Call<'_, B>, at: usize) -> Step<Lane<B>> {
        let word =
            |source: &Operand| if let Operand::Text(text) = *source { Some(call.function.text(text)) } else { None };
        let predicate = call.op.sources().iter().find_map(word).map(|text| text.trim_matches(['!', '"']));
        let mut registers = call.op.all_regs();
        let source = |index: usize| match opcode.source_kind(index) {
            Some(OperandKind::Predicate) if opcode == G_ICMP => {
                IntPredicate::ALL.into_iter().find(|own| Some(own.name()) == predicate).map(Operand::IntPredicate)
            }
            Some(OperandKind::Predicate) => {
                FloatPredicate::ALL.into_iter().find(|own| Some(own.name()) == predicate).map(Operand::FloatPredicate)
            }
            Some(OperandKind::Immediate) => call.op.sources().iter().copied().find(|source| source.imm().is_some()),
            _ => registers.next().map(Operand::from),
        };
        let sources: Option<Vec<Operand>> = (0..opcode.source_count().0).map(source).collect();
        let op = sources.map(|sources| Operation::new(opcode, call.op.results(), sources).with_flags(call.op.flags()));
        let Some(op) = op.filter(|op| call.function.check_operation(op).is_ok()) else {
            return unsupported("the operands of an `llvm.vp` intrinsic are not known");
        };
        let count = op.all_regs().count();
        let types: Vec<Type> = call.types[..count].iter().map(|ty| ty.element()).collect();
        let values: Vec<Value<B>> =
            call.values[..count].iter().map(|x| smallvec![x[at.min(x.len() - 1)].clone()]).collect();
        let op = op.with_results(&[call.op.ty().element()]);
        let mut results =
            self.evaluator.evaluate(&Call { function: call.function, op: &op, types: &types, values: &values })?;
        Ok(results.swap_remove(0).swap_remove(0))
    }

    /// Each is a gather or a scatter with the active lanes as its mask.
    fn predicated_access(&mut self, name: &str, call: &Call<'_, B>, active: &[bool]) -> Option<Step<Values<B>>> {
        let is_store = matches!(name, "store" | "scatter" | "strided.store");
        let (ty, data) = match (name, call.op.results()) {
            (_, []) if is_store => (call.types[0], call.values[0].clone()),
            ("load" | "gather" | "strided.load", &[ty]) => (ty, smallvec![self.poison(ty); active.len()]),
            _ => return None,
        };
        let at = usize::from(is_store);
        let pointer = |lane: usize| match name {
            "gather" | "scatter" => call.values[at][lane.min(call.values[at].len() - 1)].clone(),
            _ => {
                let base = &call.values[at][0];
                let (stride, is_vague) = match name.starts_with("strided.") {
                    true => {
                        (call.values[at + 1][0].bits.resize(true, base.bits.width()), call.values[at + 1][0].is_vague())
                    }
                    false => (base.bits.like(ty.element().bytes().into()), B::flag(false)),
                };
                let address = base.bits.plus(&stride.times(&stride.like(lane as i128)));
                self.evaluator.poisoned(address.into(), &is_vague.or(&base.is_vague()))
            }
        };
        let pointers: Value<B> = (0..active.len()).map(pointer).collect();
        let mask: Value<B> = active.iter().map(|&is_active| B::flag(is_active).into()).collect();
        let (kind, types, values) = match is_store {
            true => ("scatter", [ty, call.types[at], Type::S1], [data, pointers, mask]),
            false => ("gather", [call.types[at], Type::S1, ty], [pointers, mask, data]),
        };
        self.masked(kind, &Call { function: call.function, op: call.op, types: &types, values: &values })
    }
}
