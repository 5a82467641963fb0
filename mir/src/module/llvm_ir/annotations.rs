//! What a GPU kernel says about its launch and its parameters.
//!
//! `!nvvm.annotations` is first turned into function attributes, as LLVM does, so one reader serves both.

use std::collections::BTreeMap;

use crate::text::unescape;
use crate::{IrFunction, IrModule};

/// A number of threads or blocks along three axes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Shape([u32; 3]);

impl Shape {
    /// A shape. An axis of zero counts as one.
    pub fn new(x: u32, y: u32, z: u32) -> Self {
        Shape([x, y, z].map(|length| length.max(1)))
    }

    /// The length of each axis.
    pub fn axes(self) -> [u32; 3] {
        self.0
    }

    /// The product of the axes.
    pub fn total(self) -> u64 {
        self.0.iter().fold(1, |total, &length| total.saturating_mul(length.into()))
    }

    fn parse(text: &str) -> Option<Self> {
        let axes: Vec<u32> = text.split(',').map(|axis| axis.trim().parse().ok()).collect::<Option<_>>()?;
        let [x, y, z] = [0, 1, 2].map(|axis| axes.get(axis).copied().unwrap_or(1));
        (axes.len() <= 3).then(|| Shape::new(x, y, z))
    }
}

/// As an attribute spells it: `64,2,1`.
impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{},{}", self.0[0], self.0[1], self.0[2])
    }
}

/// What a parameter or a global is, beyond its type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
#[non_exhaustive]
pub enum Role {
    /// A parameter passed by value that the kernel only reads.
    GridConstant,
    /// An image that is only read.
    ReadOnlyImage,
    /// An image that is only written.
    WriteOnlyImage,
    /// An image that is read and written.
    ReadWriteImage,
    /// A sampler.
    Sampler,
    /// A global that is a texture.
    Texture,
    /// A global that is a surface.
    Surface,
    /// A global in managed memory.
    Managed,
}

impl Role {
    const ALL: [(Role, &str); 8] = [
        (Role::GridConstant, "grid_constant"),
        (Role::ReadOnlyImage, "rdoimage"),
        (Role::WriteOnlyImage, "wroimage"),
        (Role::ReadWriteImage, "rdwrimage"),
        (Role::Sampler, "sampler"),
        (Role::Texture, "texture"),
        (Role::Surface, "surface"),
        (Role::Managed, "managed"),
    ];

    /// Its key in `!nvvm.annotations`.
    pub fn key(self) -> &'static str {
        Role::ALL[self as usize].1
    }

    fn of(key: &str) -> Option<Role> {
        Role::ALL.iter().find(|role| role.1 == key).map(|role| role.0)
    }
}

/// The annotations of a function. Parameters count from zero.
///
/// ```
/// use gisel_mir::{Annotations, Function, Shape};
///
/// let mut function = Function::new("scan", Default::default());
/// function.declaration_mut().annotate(&Annotations::kernel().with_required_threads(Shape::new(64, 2, 1)));
/// assert_eq!(function.declaration().annotations().largest_thread_id(1), Some(1));
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Annotations {
    is_kernel: bool,
    max_threads: Option<Shape>,
    required_threads: Option<Shape>,
    cluster_shape: Option<Shape>,
    max_cluster_rank: Option<u32>,
    min_blocks: Option<u32>,
    max_registers: Option<u32>,
    /// The result is at zero, and the parameters follow.
    alignments: BTreeMap<u32, u32>,
    roles: Vec<(u32, Role)>,
}

macro_rules! properties {
    ($($(#[$doc:meta])* $name:ident $with:ident $ty:ty;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self) -> Option<$ty> {
            self.$name
        }

        #[doc = concat!("Sets [`Annotations::", stringify!($name), "`].")]
        pub fn $with(self, value: $ty) -> Self {
            Annotations { $name: Some(value), ..self }
        }
    )*};
}

impl Annotations {
    /// The annotations of a kernel that says nothing more.
    pub fn kernel() -> Self {
        Annotations { is_kernel: true, ..Self::default() }
    }

    /// Whether the function is an entry point.
    pub fn is_kernel(&self) -> bool {
        self.is_kernel
    }

    properties! {
        /// The most threads in a block. Only its total is a bound.
        max_threads with_max_threads Shape;
        /// The exact threads in a block.
        required_threads with_required_threads Shape;
        /// The blocks in a cluster.
        cluster_shape with_cluster_shape Shape;
        /// The most blocks in a cluster.
        max_cluster_rank with_max_cluster_rank u32;
        /// The fewest blocks that a multiprocessor must hold.
        min_blocks with_min_blocks u32;
        /// The most registers that a thread may use.
        max_registers with_max_registers u32;
    }

    /// The greatest thread id on axis 0, 1 or 2, if the launch is bounded.
    pub fn largest_thread_id(&self, axis: usize) -> Option<u32> {
        let exact = self.required_threads.and_then(|shape| shape.0.get(axis).copied());
        Some(exact.or_else(|| self.max_threads?.total().try_into().ok())? - 1)
    }

    /// The alignment of the result, in bytes.
    pub fn result_align(&self) -> Option<u32> {
        self.alignments.get(&0).copied()
    }

    /// Each parameter that has an alignment, with that in bytes.
    pub fn parameter_aligns(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.alignments.range(1..).map(|(index, &align)| (index - 1, align))
    }

    /// Sets the alignment of a parameter.
    pub fn with_parameter_align(mut self, parameter: u32, align: u32) -> Self {
        self.alignments.insert(parameter.saturating_add(1), align);
        self
    }

    /// Each parameter that has a role, in order.
    pub fn parameter_roles(&self) -> &[(u32, Role)] {
        &self.roles
    }

    /// Gives a parameter a role.
    pub fn with_parameter_role(mut self, parameter: u32, role: Role) -> Self {
        if let Err(at) = self.roles.binary_search(&(parameter, role)) {
            self.roles.insert(at, (parameter, role));
        }
        self
    }

    /// A value that cannot be read counts as absent, as it does in LLVM.
    pub(crate) fn read(function: &IrFunction) -> Self {
        let mut all = Annotations {
            is_kernel: function.calling_convention().is_some_and(|name| name.ends_with("_kernel")),
            ..Self::default()
        };
        for (key, value) in function.attributes() {
            let shape = || Shape::parse(value);
            let number = || value.parse().ok();
            let items = value.split(',');
            match key.strip_prefix("nvvm.").unwrap_or(key) {
                "amdgpu-flat-work-group-size" => {
                    let most = value
                        .split_once(',')
                        .and_then(|bounds| bounds.1.parse().ok())
                        .filter(|most| (1..=1024).contains(most));
                    all.max_threads = all.max_threads.or(most.map(|most| Shape::new(most, 1, 1)));
                }
                _ if !key.starts_with("nvvm.") => {}
                "kernel" => all.is_kernel = true,
                "maxntid" => all.max_threads = shape(),
                "reqntid" => all.required_threads = shape(),
                "cluster_dim" => all.cluster_shape = shape(),
                "maxclusterrank" => all.max_cluster_rank = number(),
                "minctasm" => all.min_blocks = number(),
                "maxnreg" => all.max_registers = number(),
                "align" => all.alignments.extend(
                    items.filter_map(|item| item.parse::<u32>().ok()).map(|packed| (packed >> 16, packed & 0xffff)),
                ),
                key => all.roles.extend(items.filter_map(|item| item.parse().ok().zip(Role::of(key)))),
            }
        }
        all.roles.sort_unstable();
        all.roles.dedup();
        all
    }

    /// The attributes that [`Annotations::read`] reads back.
    pub(crate) fn attributes(&self) -> Vec<(String, String)> {
        let list = |items: Vec<u32>| {
            Some(items.iter().map(u32::to_string).collect::<Vec<_>>().join(",")).filter(|list| !list.is_empty())
        };
        let shapes =
            [("maxntid", self.max_threads), ("reqntid", self.required_threads), ("cluster_dim", self.cluster_shape)];
        let numbers =
            [("maxclusterrank", self.max_cluster_rank), ("minctasm", self.min_blocks), ("maxnreg", self.max_registers)];
        let roles = Role::ALL.map(|(role, key)| {
            (key, list(self.roles.iter().filter(|entry| entry.1 == role).map(|entry| entry.0).collect()))
        });
        let others = [
            ("kernel", self.is_kernel.then(String::new)),
            ("align", list(self.alignments.iter().map(|(index, align)| index << 16 | align & 0xffff).collect())),
        ];
        let shapes = shapes.map(|(key, shape)| (key, shape.map(|shape| shape.to_string())));
        let all = shapes
            .into_iter()
            .chain(numbers.map(|(key, number)| (key, number.map(|number| number.to_string()))))
            .chain(roles)
            .chain(others);
        all.filter_map(|(key, value)| Some((format!("nvvm.{key}"), value?))).collect()
    }

    /// Adds one key of `!nvvm.annotations`. Of a repeated key, the last counts.
    fn set(&mut self, key: &str, values: &[u32]) -> Result<(), String> {
        let value = match (Role::of(key), values) {
            (Some(Role::GridConstant), _) if values.contains(&0) => {
                return Err("`grid_constant` counts parameters from 1".to_owned());
            }
            (Some(role), _) => {
                let first = u32::from(role == Role::GridConstant);
                *self = values.iter().fold(self.clone(), |all, index| all.with_parameter_role(index - first, role));
                return Ok(());
            }
            (None, &[value]) => value,
            _ => return Err(format!("`{key}` takes one integer")),
        };
        let axis =
            key.bytes().last().filter(|letter| (b'x'..=b'z').contains(letter)).map(|letter| usize::from(letter - b'x'));
        let set_axis =
            |shape: &mut Option<Shape>| shape.get_or_insert(Shape([1; 3])).0[axis.unwrap_or(0)] = value.max(1);
        match &key[..key.len() - usize::from(axis.is_some())] {
            "maxntid" if axis.is_some() => set_axis(&mut self.max_threads),
            "reqntid" if axis.is_some() => set_axis(&mut self.required_threads),
            "cluster_dim_" if axis.is_some() => set_axis(&mut self.cluster_shape),
            "kernel" => self.is_kernel = value == 1,
            "maxclusterrank" | "cluster_max_blocks" => self.max_cluster_rank = Some(value),
            "minctasm" => self.min_blocks = Some(value),
            "maxnreg" => self.max_registers = Some(value),
            "align" if !(value & 0xffff).is_power_of_two() => {
                return Err("an alignment must be a power of two".to_owned());
            }
            "align" => _ = self.alignments.insert(value >> 16, value & 0xffff),
            _ => {}
        }
        Ok(())
    }
}

/// Cuts at the commas that are outside brackets and quotes.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0i32;
    let mut is_quoted = false;
    let separates = move |next: char| {
        is_quoted ^= next == '"';
        depth += if is_quoted { 0 } else { i32::from("([{<".contains(next)) - i32::from(")]}>".contains(next)) };
        next == ',' && depth == 0 && !is_quoted
    };
    text.split(separates).map(str::trim).filter(|item| !item.is_empty())
}

/// A problem, and the name of the metadata node that has it.
type Malformed = (String, String);

impl IrModule {
    fn node<'m>(&'m self, name: &'m str) -> Option<impl Iterator<Item = &'m str>> {
        let text = if name.starts_with("!{") { name } else { self.definition(name)? };
        Some(items(text.trim_start_matches("distinct ").strip_prefix("!{")?.rsplit_once('}')?.0))
    }

    fn integers(&self, item: &str) -> Option<Vec<u32>> {
        let integer = |item: &str| item.strip_prefix('i')?.split_once(' ')?.1.trim().parse().ok();
        if item.starts_with('!') {
            self.node(item)?.map(integer).collect()
        } else {
            integer(item).map(|value| vec![value])
        }
    }

    /// What the header of a function says in its parameters and its metadata.
    pub(crate) fn header_annotations(&self, header: &str, mut all: Annotations) -> Annotations {
        const REQUIRED_SIZE: &str = "!reqd_work_group_size ";
        const ALIGNMENT: &str = "alignstack(";
        const GRID_CONSTANT: &str = "\"nvvm.grid_constant\"";
        if ![REQUIRED_SIZE, ALIGNMENT, GRID_CONSTANT].iter().any(|word| header.contains(word)) {
            return all;
        }
        let size = header.split_once(REQUIRED_SIZE).and_then(|(_, rest)| self.integers(rest.split([' ', '{']).next()?));
        if let Some(&[x, y, z]) = size.as_deref() {
            all.required_threads = Some(Shape::new(x, y, z));
        }
        let (result, rest) = header.split_once('@').unwrap_or_default();
        let parameters = rest.split_once('(').map_or("", |parts| parts.1);
        let mut depth = 0;
        let end = parameters
            .find(|next: char| (depth += i32::from(next == '(') - i32::from(next == ')'), depth < 0).1)
            .unwrap_or(0);
        for (index, text) in (0..).zip([result].into_iter().chain(items(&parameters[..end]))) {
            let align = text.split_once(ALIGNMENT).and_then(|(_, rest)| rest.split(')').next()?.parse::<u32>().ok());
            all.alignments.extend(align.map(|align| (index, align)));
            if index > 0 && text.contains(GRID_CONSTANT) {
                all = all.with_parameter_role(index - 1, Role::GridConstant);
            }
        }
        all
    }

    /// Reads `!nvvm.annotations` into the annotations of the functions, and gives the roles of the globals.
    pub(crate) fn read_annotations(
        &self,
        functions: &mut BTreeMap<String, Annotations>,
    ) -> Result<Vec<(String, Role)>, Malformed> {
        let mut globals = Vec::new();
        for name in self.node("!nvvm.annotations").into_iter().flatten() {
            let malformed = |problem: &str| (format!("malformed annotation: {problem}"), name.to_owned());
            let fields: Vec<&str> = self
                .node(name)
                .ok_or_else(|| (format!("{name} is not a node"), "!nvvm.annotations".to_owned()))?
                .collect();
            if fields.len().is_multiple_of(2) {
                return Err(malformed("it needs a global, and then a value for each key"));
            }
            let Some(subject) = fields[0].split_once('@').and_then(|(_, name)| unescape(name.trim_matches('"'))) else {
                if fields[0].ends_with("null") {
                    continue;
                } else {
                    return Err(malformed("it must start with a global"));
                }
            };
            for pair in fields[1..].chunks(2) {
                let key = pair[0]
                    .strip_prefix("!\"")
                    .and_then(|key| key.strip_suffix('"'))
                    .ok_or_else(|| malformed("a key must be a string"))?;
                let values = self
                    .integers(pair[1])
                    .ok_or_else(|| malformed(&format!("the value of `{key}` must be an integer or a list of them")))?;
                match (functions.get_mut(&*subject), Role::of(key)) {
                    (Some(annotations), _) => annotations.set(key, &values).map_err(|problem| malformed(&problem))?,
                    (None, Some(role)) if values == [1] => globals.push((subject.to_string(), role)),
                    (None, Some(_)) if self.definition(&format!("@{subject}")).is_some() => {
                        return Err(malformed(&format!("the value of `{key}` on a global must be 1")));
                    }
                    (None, _) => {}
                }
            }
        }
        Ok(globals)
    }
}
