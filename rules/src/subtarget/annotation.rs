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
    #[cfg_attr(not(feature = "checking"), expect(dead_code))]
    name: &'static str,
    number: Number,
    bound: Option<(Relation, u64)>,
}

impl Test {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (name, rest) = text.split_at(text.find(['<', '>', '=']).unwrap_or(text.len()));
        let Some(&(name, number)) = NUMBERS.iter().find(|entry| entry.0 == name) else {
            let known = NUMBERS.map(|entry| entry.0).join(", ");
            return Err(format!("`{text}` names no annotation; write one of {known}, with no blanks before a bound"));
        };
        let bound = RELATIONS.iter().find_map(|&(sign, holds)| Some((holds, rest.strip_prefix(sign)?.parse().ok()?)));
        match bound.is_some() || rest.is_empty() {
            true => Ok(Test { name, number, bound }),
            false => Err(format!("`{rest}` is not a bound: write one of < <= == >= >, and a number")),
        }
    }

    /// The annotations of a kernel, changed so that the test holds if any value lets it.
    #[cfg(feature = "checking")]
    pub(crate) fn satisfied(&self, annotations: Annotations) -> Annotations {
        let kernel = if annotations.is_kernel() { annotations } else { Annotations::kernel() };
        let near = self.bound.map_or(1, |(_, bound)| u32::try_from(bound).unwrap_or(u32::MAX));
        let with = |value: u32| match self.name {
            "max_threads" => kernel.clone().with_max_threads(Shape::new(value, 1, 1)),
            "required_threads" => kernel.clone().with_required_threads(Shape::new(value, 1, 1)),
            "cluster_shape" => kernel.clone().with_cluster_shape(Shape::new(value, 1, 1)),
            "max_cluster_rank" => kernel.clone().with_max_cluster_rank(value),
            "min_blocks" => kernel.clone().with_min_blocks(value),
            "max_registers" => kernel.clone().with_max_registers(value),
            _ => kernel.clone(),
        };
        let candidates = [near, near.saturating_sub(1), near.saturating_add(1)].map(with);
        candidates.into_iter().find(|candidate| self.holds(candidate)).unwrap_or(kernel)
    }

    pub(crate) fn holds(&self, annotations: &Annotations) -> bool {
        (self.number)(annotations).is_some_and(|value| self.bound.is_none_or(|(holds, bound)| holds(&value, &bound)))
    }
}
