//! The compiled form of a rule file. Generated code builds it from literals, which is why its parts are public;
//! nothing else should.

mod builtin;
mod calls;
mod method;
mod pattern;

use std::fmt;

use gisel_mir::{InstructionSet, Opcode, Type};

pub use self::builtin::Builtin;
pub(crate) use self::builtin::Sort;
pub(crate) use self::calls::ASSIGNMENT_VARIABLES;
pub use self::calls::{AssignmentKind, AssignmentRule, ConventionDef, LibcallDef, LibcallKind};
pub use self::method::Method;
pub use self::pattern::{Build, Head, LeftSide, Node, Pattern, RightSide, Role, Slot, SlotKind, Source};

/// The name of the rules that every file with instructions gets. No user's file can have it.
pub(crate) const REGISTER_RULES_FILE: &str = "<registers>";

/// A compiled rule file.
#[derive(Debug)]
pub struct Table {
    pub(crate) switches: &'static [Switch],
    pub(crate) settings: &'static [Setting],
    pub(crate) conventions: &'static [ConventionDef],
    pub(crate) libcalls: &'static [LibcallDef],
    pub(crate) lists: &'static [RuleList],
    pub(crate) instructions: InstructionSet,
    /// The lowerings, semantics, combines and selection patterns. The other patterns are rules.
    pub(crate) patterns: &'static [&'static Pattern],
    pub(crate) records: &'static [RecordDef],
}

impl Table {
    #[doc(hidden)]
    pub const fn new(
        switches: &'static [Switch],
        settings: &'static [Setting],
        conventions: &'static [ConventionDef],
        libcalls: &'static [LibcallDef],
        lists: &'static [RuleList],
        patterns: &'static [&'static Pattern],
        instructions: InstructionSet,
    ) -> Self {
        Table { switches, settings, conventions, libcalls, lists, instructions, patterns, records: &[] }
    }

    #[doc(hidden)]
    pub const fn with_records(self, records: &'static [RecordDef]) -> Self {
        Table { records, ..self }
    }

    /// Every pattern: those that are rules, and then the lowerings, semantics, combines and selection patterns.
    pub fn patterns(&self) -> impl Iterator<Item = &'static Pattern> + use<> {
        self.all_rules().filter_map(|rule| rule.step.pattern()).chain(self.patterns.iter().copied())
    }

    /// Every condition, type and constant of the rules and the patterns.
    pub(crate) fn expressions(&self) -> impl Iterator<Item = Expr> + use<> {
        let in_rules = self.all_rules().flat_map(|rule| [&rule.condition].into_iter().chain(rule.step.parameter()));
        in_rules.copied().chain(self.patterns().flat_map(Pattern::expressions))
    }

    /// The pseudos and intrinsics that the file declares.
    pub fn instructions(&self) -> &InstructionSet {
        &self.instructions
    }

    /// The features that the rules can depend on.
    pub fn features(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names_of(Trigger::Feature)
    }

    /// The names that `-mcpu` takes. One may come twice.
    pub fn cpus(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names_of(Trigger::Cpu)
    }

    pub(crate) fn names_of(&self, trigger: Trigger) -> impl Iterator<Item = &'static str> + use<> {
        self.switches.iter().filter(move |switch| switch.trigger == trigger).flat_map(Switch::names)
    }

    /// The names of the hooks that the rules call, sorted.
    pub fn hooks(&self) -> Vec<&'static str> {
        let hook = |rule: &Rule| if let Step::Custom(name) = rule.step { Some(name) } else { None };
        let mut names: Vec<_> = self.lists.iter().flat_map(|list| list.rules).filter_map(hook).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The intrinsics that have rules of their own. A final `*` stands for any ending.
    #[doc(hidden)]
    pub fn intrinsics_with_rules(&self) -> impl Iterator<Item = &'static str> + use<> {
        let name = |subject: &Subject| if let Subject::Intrinsic(name) = *subject { Some(name) } else { None };
        self.lists.iter().flat_map(|list| list.subjects).filter_map(name)
    }

    /// Every rule, in order.
    pub fn all_rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        self.lists.iter().flat_map(|list| list.rules)
    }

    /// One name for each feature that a rule or a setting tests.
    #[doc(hidden)]
    pub fn features_read(&self) -> impl Iterator<Item = &'static str> + use<> {
        let switches = self.switches.iter().zip(self.switches_read());
        let read = switches.filter(|(switch, is_read)| *is_read && switch.trigger == Trigger::Feature);
        read.filter_map(|(switch, _)| switch.names().next())
    }

    /// For each switch, whether a rule or a setting tests it.
    pub(crate) fn switches_read(&self) -> Vec<bool> {
        let mut is_read = vec![false; self.switches.len()];
        let of_machine = (self.settings.iter().flat_map(Setting::expressions))
            .chain(self.conventions.iter().flat_map(ConventionDef::expressions))
            .chain(self.libcalls.iter().flat_map(LibcallDef::expressions));
        for expr in self.expressions().chain(of_machine) {
            expr.walk(&mut |expr| {
                if let Expr::On(index) = *expr {
                    is_read[usize::from(index)] = true;
                }
            });
        }
        is_read
    }

    /// Every rule that applies to an opcode, in order.
    pub fn rules(&self, opcode: Opcode) -> impl Iterator<Item = &'static Rule> + use<> {
        let lists = self.lists.iter().filter(move |list| {
            list.subjects.iter().any(|subject| matches!(*subject, Subject::Opcode(other) if other == opcode))
        });
        lists.flat_map(|list| list.rules)
    }
}

/// What turns a [`Switch`] on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Trigger {
    /// `+name` among the features.
    Feature,
    /// The same, for features that are accepted and never read.
    IgnoredFeatures,
    /// The name of the CPU.
    Cpu,
    /// The first part of the triple.
    Triple,
    /// The same, if no CPU is named.
    DefaultCpu,
    /// The start of a later part of the triple.
    System,
    /// An option, written `key=value`.
    Option,
    /// An attribute of the function, written `key` or `key=value`.
    Attribute,
    /// The function's calling convention.
    Convention,
    /// A kernel annotation of the function, written `name` or with a bound, as in `max_threads<=256`.
    Annotation,
}

/// One boolean of a configuration.
#[derive(Debug)]
pub struct Switch {
    pub trigger: Trigger,
    /// The names that turn it on, between blanks.
    pub names: &'static str,
    pub implies: &'static [u16],
}

impl Switch {
    pub(crate) fn names(&self) -> std::str::SplitAsciiWhitespace<'static> {
        self.names.split_ascii_whitespace()
    }
}

/// One field of a `Machine`, `Runtime`, `Abi` or `CallingConv`. The first whose condition holds counts.
#[derive(Debug)]
pub struct Setting {
    pub class: &'static str,
    pub field: &'static str,
    pub condition: Expr,
    pub value: Expr,
}

impl Setting {
    fn expressions(&self) -> [Expr; 2] {
        [self.condition, self.value]
    }
}

/// A `RegisterClass`, an `Immediate` or a `MachineInstr`.
#[derive(Clone, Copy, Debug)]
pub struct RecordDef {
    pub class: &'static str,
    pub name: &'static str,
    /// Of an instruction, each result and then each operand: the name of a record, `block` or `symbol`.
    pub operands: &'static [&'static str],
    pub settings: &'static [Setting],
}

impl RecordDef {
    pub(crate) fn field(&self, name: &str) -> Option<Expr> {
        self.settings.iter().find(|setting| setting.field == name).map(|setting| setting.value)
    }
}

/// What a list of rules is for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Subject {
    Opcode(Opcode),
    /// An intrinsic, or with a final `*`, all whose names start so.
    Intrinsic(&'static str),
}

/// The rules of one `def`.
#[derive(Debug)]
pub struct RuleList {
    pub subjects: &'static [Subject],
    pub rules: &'static [Rule],
}

/// One rule. It displays as its file and line.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    file: &'static str,
    line: u32,
    text: &'static str,
    pub(crate) step: Step,
    pub(crate) condition: Expr,
}

impl Rule {
    #[doc(hidden)]
    pub const fn new(file: &'static str, line: u32, text: &'static str, step: Step, condition: Expr) -> Self {
        Rule { file, line, text, step, condition }
    }

    /// The name of the rule file, without its folder.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// The line on which the rule starts.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The rule as it was written, on one line.
    pub fn text(&self) -> &'static str {
        self.text
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// An [`Action`] whose type is still an expression.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Legal,
    Widen(usize, Expr),
    Narrow(usize, Expr),
    More(usize, Expr),
    Fewer(usize, Expr),
    Bitcast(usize, Expr),
    Split(Expr),
    Lower(Method),
    Libcall,
    Custom(&'static str),
    Unsupported(&'static str),
    Rewrite(&'static Pattern),
    Emit(Expr),
}

impl Step {
    pub(crate) fn pattern(&self) -> Option<&'static Pattern> {
        if let Step::Rewrite(pattern) = *self { Some(pattern) } else { None }
    }

    /// The new type, or the text to emit.
    pub(crate) fn parameter(&self) -> Option<&Expr> {
        if let Step::Emit(text) = self { Some(text) } else { self.new_type() }
    }

    pub(crate) fn new_type(&self) -> Option<&Expr> {
        match self {
            Step::Widen(_, to) | Step::Narrow(_, to) | Step::More(_, to) | Step::Fewer(_, to) => Some(to),
            Step::Bitcast(_, to) | Step::Split(to) => Some(to),
            _ => None,
        }
    }
}

/// What to do with an instruction. A number is a type index.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Keep it.
    Legal,
    /// Compute in wider scalars or lanes.
    Widen(usize, Type),
    /// Compute in parts of this type.
    Narrow(usize, Type),
    /// Pad the vectors to the lanes of this type.
    More(usize, Type),
    /// Cut the vectors into pieces with the lanes of this type.
    Fewer(usize, Type),
    /// Move the same bits as another type.
    Bitcast(usize, Type),
    /// Access memory in pieces no larger than this type.
    Split(Type),
    /// Express it in other operations.
    Lower(Method),
    /// Call a library function.
    Libcall,
    /// Call the hook of this name.
    Custom(&'static str),
    /// Refuse it, for this reason.
    Unsupported(&'static str),
    /// Replace it by the right side of this pattern.
    Rewrite(&'static Pattern),
    /// Replace it by the instructions of this MIR text.
    Emit(&'static str),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Legal => write!(f, "legal"),
            Action::Widen(index, ty) => write!(f, "widen type{index} to {ty}"),
            Action::Narrow(index, ty) => write!(f, "narrow type{index} to {ty}"),
            Action::More(index, ty) => write!(f, "more type{index} to {ty}"),
            Action::Fewer(index, ty) => write!(f, "fewer type{index} to {ty}"),
            Action::Bitcast(index, ty) => write!(f, "bitcast type{index} to {ty}"),
            Action::Split(ty) => write!(f, "split to {ty}"),
            Action::Lower(Method::Usual) => write!(f, "lower"),
            Action::Lower(method) => write!(f, "lower {}", method.name()),
            Action::Emit(_) => write!(f, "emit"),
            Action::Libcall => write!(f, "libcall"),
            Action::Custom(name) => write!(f, "custom {name}"),
            Action::Unsupported(_) => write!(f, "unsupported"),
            Action::Rewrite(pattern) if pattern.role == Role::Combine => write!(f, "combine"),
            Action::Rewrite(pattern) if pattern.role == Role::Select => write!(f, "select"),
            Action::Rewrite(pattern) if pattern.role == Role::Preselect => write!(f, "preselect"),
            Action::Rewrite(pattern) if pattern.role == Role::Lower => write!(f, "lower"),
            Action::Rewrite(_) => write!(f, "rewrite"),
        }
    }
}

/// A checked expression.
#[derive(Clone, Copy, Debug)]
pub enum Expr {
    Bool(bool),
    Int(i64),
    Str(&'static str),
    Ty(Type),
    Op(Opcode),
    /// Whether a switch is on.
    On(u16),
    /// The instruction's type at an index.
    TypeAt(usize),
    /// A parameter or a variable of `first`, counted from the innermost.
    Bound(usize),
    /// A `defvar`, with its arguments.
    Use(&'static Definition, &'static [Expr]),
    Call(Builtin, &'static [Expr]),
}

/// A `defvar`.
#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    pub body: Expr,
}

impl Expr {
    /// The expression behind any `defvar`s that have no parameters.
    pub(crate) fn resolved(mut self) -> Expr {
        while let Expr::Use(definition, []) = self {
            self = definition.body;
        }
        self
    }

    /// Calls `visit` on the expression and on all that it contains or uses.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Expr)) {
        visit(self);
        if let Expr::Use(definition, _) = self {
            definition.body.walk(visit);
        }
        if let Expr::Use(_, arguments) | Expr::Call(_, arguments) = self {
            arguments.iter().for_each(|argument| argument.walk(visit));
        }
    }
}
