//! The functions of the expression language that need nothing but their arguments.

use gisel_mir::{AtomicOrdering, FloatPredicate, IntPredicate, Type};

use super::integer;
use super::value::Value;
use crate::table::Builtin;

/// The longest list that a range or a product is written out to.
const MAX_LIST: usize = 1 << 16;

/// The type with these lanes of this element, or `none` past the limits.
fn shaped(lanes: i64, element: Type, scalable: bool) -> Value {
    let fits = |lanes: &u32| (1..=Type::MAX_LANES).contains(lanes) && !element.is_none();
    Value::Type(match u32::try_from(lanes).ok().filter(fits) {
        Some(lanes) if scalable => Type::scalable(lanes, element.element()),
        Some(lanes) => element.element().with_lanes(lanes),
        None => Type::NONE,
    })
}

pub(crate) fn int_predicate(number: i64) -> Option<IntPredicate> {
    IntPredicate::ALL.into_iter().find(|predicate| predicate.number() == number)
}

pub(crate) fn float_predicate(number: i64) -> Option<FloatPredicate> {
    FloatPredicate::ALL.into_iter().find(|predicate| predicate.number() == number)
}

pub(super) fn apply(builtin: Builtin, arguments: &[Value]) -> Option<Value> {
    Some(match (builtin, arguments) {
        (_, &[Value::Type(ty)]) => of_type(builtin, ty)?,
        (Builtin::Not, [Value::Bool(x)]) => Value::Bool(!x),
        (Builtin::Equal, [x, y]) => x.equals(y).into(),
        (Builtin::Join, [Value::Str(x), Value::Str(y)]) => Value::Str(format!("{x}{y}").into()),
        (Builtin::Reversed, [Value::List(items)]) => Value::List(items.iter().rev().cloned().collect()),
        (Builtin::Concat, [Value::List(x), Value::List(y)]) => Value::List(x.iter().chain(&**y).cloned().collect()),
        (Builtin::Product, [Value::List(x), Value::List(y), _]) if x.len() * y.len() <= MAX_LIST => {
            let fields = |row: &Value| if let Value::List(fields) = row { fields.to_vec() } else { vec![row.clone()] };
            let rows =
                x.iter().flat_map(|x| y.iter().map(move |y| Value::List([fields(x), fields(y)].concat().into())));
            Value::List(rows.collect())
        }
        (_, &[Value::Int(x)]) => of_integer(builtin, x).or_else(|| integer::apply(builtin, arguments))?,
        (_, &[Value::Int(x), Value::Int(y)]) => {
            of_integers(builtin, x, y).or_else(|| integer::apply(builtin, arguments))?
        }
        (_, &[Value::Int(lanes), Value::Type(element)]) => shaped(lanes, element, builtin == Builtin::Scalable),
        (Builtin::WithLanes, &[Value::Type(ty), Value::Int(lanes)]) => shaped(lanes, ty, ty.is_scalable()),
        (Builtin::WithElement, &[Value::Type(ty), Value::Type(element)]) if !ty.is_none() => {
            shaped(ty.lanes().into(), element, ty.is_scalable())
        }
        _ => integer::apply(builtin, arguments)?,
    })
}

fn of_integer(builtin: Builtin, x: i64) -> Option<Value> {
    Some(match builtin {
        Builtin::IsPow2 => Value::Bool(x > 0 && x.count_ones() == 1),
        Builtin::NextPow2 => Value::Int(u64::try_from(x).ok()?.next_power_of_two().try_into().ok()?),
        Builtin::PreviousPow2 => Value::Int(1 << x.checked_ilog2()?),
        Builtin::Scalar if (1..=2 * i64::from(Type::MAX_SCALAR_BITS)).contains(&x) => {
            Value::Type(Type::scalar(x as u32))
        }
        Builtin::Scalar => Value::Type(Type::NONE),
        Builtin::Ones if (0..63).contains(&x) => Value::Int((1 << x) - 1),
        Builtin::Swapped => Value::Int(int_predicate(x)?.swapped().number()),
        Builtin::Inverse => Value::Int(match int_predicate(x) {
            Some(predicate) => predicate.inverse().number(),
            None => float_predicate(x)?.inverse().number(),
        }),
        _ => return None,
    })
}

fn of_integers(builtin: Builtin, x: i64, y: i64) -> Option<Value> {
    let divide_up = || x.checked_add(y.checked_sub(1)?)?.checked_div_euclid(y);
    let ordering = |number: i64| AtomicOrdering::ALL.into_iter().find(|&ordering| ordering as i64 == number);
    Some(match builtin {
        Builtin::Less => Value::Bool(x < y),
        Builtin::LessOrEqual => Value::Bool(x <= y),
        Builtin::Greater => Value::Bool(x > y),
        Builtin::GreaterOrEqual => Value::Bool(x >= y),
        Builtin::AtLeast => Value::Bool(ordering(x)?.at_least(ordering(y)?)),
        Builtin::Add => Value::Int(x.checked_add(y)?),
        Builtin::Subtract => Value::Int(x.checked_sub(y)?),
        Builtin::Multiply => Value::Int(x.checked_mul(y)?),
        Builtin::Divide => Value::Int(x.checked_div(y)?),
        Builtin::Remainder => Value::Int(x.checked_rem(y)?),
        Builtin::BitAnd => Value::Int(x & y),
        Builtin::BitOr => Value::Int(x | y),
        Builtin::BitXor => Value::Int(x ^ y),
        Builtin::Min => Value::Int(x.min(y)),
        Builtin::Max => Value::Int(x.max(y)),
        Builtin::DivideUp => Value::Int(divide_up()?),
        Builtin::RoundUp => Value::Int(divide_up()?.checked_mul(y)?),
        Builtin::Range if y.checked_sub(x)? <= MAX_LIST as i64 => Value::List((x..y).map(Value::Int).collect()),
        _ => return None,
    })
}

fn of_type(builtin: Builtin, ty: Type) -> Option<Value> {
    Some(match builtin {
        Builtin::Bits => Value::Int(ty.bits().into()),
        Builtin::Bytes => Value::Int(ty.bytes().into()),
        Builtin::Width => Value::Int(ty.element_bits().into()),
        Builtin::Lanes => Value::Int(ty.lanes().into()),
        Builtin::Element => Value::Type(ty.element()),
        Builtin::Space => Value::Int(ty.address_space().map_or(-1, i64::from)),
        Builtin::IsScalar => Value::Bool(ty.is_scalar()),
        Builtin::IsPointer => Value::Bool(ty.is_pointer()),
        Builtin::IsVector => Value::Bool(ty.is_vector()),
        Builtin::IsFixed => Value::Bool(ty.is_fixed_vector()),
        Builtin::IsScalable => Value::Bool(ty.is_scalable()),
        _ => return None,
    })
}
