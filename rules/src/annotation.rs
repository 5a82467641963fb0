//! The tests of an `Annotation` switch, such as `max_threads<=256`.

use gisel_mir::{Annotations, Shape};

type Number = fn(&Annotations) -> Option<u64>;
type Relation = fn(&u64, &u64) -> bool;

/// A shape counts by its total.
const NUMBERS: [(&str, Number); 7] = [
    ("kernel", |all| all.is_kernel().then_some(1)),
    ("max_threads", |all| all.max_threads().map(Shape::total)),
    ("required_threads", |all| all.required_threads().map(Shape::total)),
    ("cluster_shape", |all| all.cluster_shape().map(Shape::total)),
    ("max_cluster_rank", |all| all.max_cluster_rank().map(u64::from)),
    ("min_blocks", |all| all.min_blocks().map(u64::from)),
    ("max_registers", |all| all.max_registers().map(u64::from)),
];

const RELATIONS: [(&str, Relation); 5] =
    [("<=", u64::le), (">=", u64::ge), ("==", u64::eq), ("<", u64::lt), (">", u64::gt)];

/// That a function has an annotation, and perhaps how its number compares with a bound.
pub(crate) struct Test {
    number: Number,
    bound: Option<(Relation, u64)>,
}

impl Test {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (name, rest) = text.split_at(text.find(['<', '>', '=']).unwrap_or(text.len()));
        let Some(&(_, number)) = NUMBERS.iter().find(|entry| entry.0 == name) else {
            let known = NUMBERS.map(|entry| entry.0).join(", ");
            return Err(format!("`{text}` names no annotation; write one of {known}, with no blanks before a bound"));
        };
        let bound = RELATIONS.iter().find_map(|&(sign, holds)| Some((holds, rest.strip_prefix(sign)?.parse().ok()?)));
        match bound.is_some() || rest.is_empty() {
            true => Ok(Test { number, bound }),
            false => Err(format!("`{rest}` is not a bound: write one of < <= == >= >, and a number")),
        }
    }

    pub(crate) fn holds(&self, annotations: &Annotations) -> bool {
        (self.number)(annotations).is_some_and(|value| self.bound.is_none_or(|(holds, bound)| holds(&value, &bound)))
    }
}
