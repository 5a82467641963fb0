//! Float operations.

pub(crate) mod compare;
pub(crate) mod convert;
mod fields;
pub(crate) mod predicates;
pub(crate) mod promote;
pub(crate) mod round;
pub(crate) mod scale;
pub(crate) mod sign;
pub(crate) mod strict;

use gisel_mir::{FloatFormat, Type};

use crate::{Refusal, refuse};

fn format_of(ty: Type) -> Result<FloatFormat, Refusal> {
    ty.float_format().map_or_else(|| refuse(format!("no float format has the width of {}", ty.element())), Ok)
}
