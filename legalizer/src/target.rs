//! A target: a rule table with the code that it names.

use std::sync::Arc;

use gisel_mir::{Builder, Operation, Regs, WideInt};
use gisel_rules::{Config, Options, Table};

use crate::context::Hooks;
use crate::{Hook, LaneMode, Lanes};

/// What a target's own instructions and registers mean, so that code with them can be run and validated.
/// A `semantics` pattern in the rule file is shorter, where one will do.
///
/// ```
/// use gisel_legalizer::mir::{Builder, Function, Operation, Regs, Type, op};
/// use gisel_legalizer::{Semantics, Target, rules};
///
/// struct Toy;
///
/// impl Semantics for Toy {
///     fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
///         let [x, y, z] = op.try_regs().filter(|_| name == "G_MAC")?;
///         Some([b.add(b.mul(x, y), z)].into_iter().collect())
///     }
/// }
///
/// let target = Target::new(rules::compile_text("toy.td", "def G_MAC : Pseudo<1, 3>;")?).with_semantics(Toy);
/// let mut function = Function::new("f", Default::default());
/// let b = Builder::new(&mut function);
/// let mac = Operation::new(op::TARGET, &[Type::S32], [2, 3, 4].map(|number| b.constant(Type::S32, number)));
/// let result = target.semantics().expand(&b, "G_MAC", &mac).unwrap()[0];
/// assert_eq!(b.constant_of(result).unwrap().to_u64(), Some(10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Semantics: Send + Sync {
    /// Builds generic instructions that compute the results of a pseudo, an intrinsic or a machine instruction.
    /// `None` says that they are not known.
    fn expand(&self, _b: &Builder<'_>, _name: &str, _op: &Operation) -> Option<Regs> {
        None
    }

    /// The whole register that a physical register is part of, and the bit at which it starts there.
    /// It is asked only about registers that the rule file does not declare.
    fn register(&self, name: &str) -> (String, u32) {
        (name.to_owned(), 0)
    }

    /// The number of lanes that run together, from 1 to 64.
    fn wave_size(&self, _config: &Config) -> u32 {
        1
    }

    /// How an instruction changes the set of lanes that run.
    fn lane_mode(&self, _name: &str) -> LaneMode {
        LaneMode::Plain
    }

    /// The result in each lane of an instruction that reads other lanes. `None` says that it is not one.
    fn across_lanes(&self, _config: &Config, _name: &str, _op: &Operation, _lanes: &Lanes<'_>) -> Option<Vec<WideInt>> {
        None
    }

    /// Whether a hook's result is only close to that of the operation, as a GPU's division may be.
    fn is_approximate(&self, _config: &Config, _op: &Operation) -> bool {
        false
    }

    /// How far an [approximate](Semantics::is_approximate) result may lie from the correctly rounded one, `exact`, for
    /// these operands of one lane. Infinity allows anything. Without a bound, the result cannot be checked.
    fn error_bound(&self, _config: &Config, _op: &Operation, _operands: &[f64], _exact: f64) -> Option<f64> {
        None
    }
}

struct NoSemantics;

impl Semantics for NoSemantics {}

/// A rule table with its hooks.
#[derive(Clone)]
pub struct Target {
    table: &'static Table,
    pub(crate) hooks: Hooks,
    semantics: Arc<dyn Semantics>,
}

impl Target {
    /// A target with no hooks yet. A generated module's `target` function binds all that its table names.
    pub fn new(table: &'static Table) -> Self {
        Target { table, hooks: Default::default(), semantics: Arc::new(NoSemantics) }
    }

    /// Binds the hook that `custom NAME` calls.
    pub fn with_hook(mut self, name: &'static str, hook: Hook) -> Self {
        self.hooks.insert(name, hook);
        self
    }

    /// Gives the target's own instructions their semantics.
    pub fn with_semantics(self, semantics: impl Semantics + 'static) -> Self {
        Target { semantics: Arc::new(semantics), ..self }
    }

    /// The same hooks and semantics with other rules.
    pub fn with_table(self, table: &'static Table) -> Self {
        Target { table, ..self }
    }

    /// The rules.
    pub fn table(&self) -> &'static Table {
        self.table
    }

    /// The hook of this name.
    pub fn hook(&self, name: &str) -> Option<Hook> {
        self.hooks.get(name).copied()
    }

    /// The semantics of the target's own instructions and registers: what its rule file declares, and then what
    /// [`Target::with_semantics`] gave.
    pub fn semantics(&self) -> &dyn Semantics {
        self
    }
}

impl Semantics for Target {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let table = self.table;
        let by_pattern = || {
            table.patterns().find(|pattern| pattern.is_semantics() && pattern.subject() == name)?;
            let options = Options::new(table.architectures().next().unwrap_or_default());
            Config::new(table, &options, None).ok()?.expand_on_any_machine(b, name, op)
        };
        by_pattern().or_else(|| self.semantics.expand(b, name, op))
    }

    fn register(&self, name: &str) -> (String, u32) {
        let declared = self.table.instructions();
        match declared.register(name).map(|id| declared[id]) {
            Some(register) => (declared[register.root()].name().to_owned(), register.offset()),
            None => self.semantics.register(name),
        }
    }

    fn wave_size(&self, config: &Config) -> u32 {
        self.semantics.wave_size(config)
    }

    fn lane_mode(&self, name: &str) -> LaneMode {
        self.semantics.lane_mode(name)
    }

    fn across_lanes(&self, config: &Config, name: &str, op: &Operation, lanes: &Lanes<'_>) -> Option<Vec<WideInt>> {
        self.semantics.across_lanes(config, name, op, lanes)
    }

    fn is_approximate(&self, config: &Config, op: &Operation) -> bool {
        self.semantics.is_approximate(config, op)
    }

    fn error_bound(&self, config: &Config, op: &Operation, operands: &[f64], exact: f64) -> Option<f64> {
        self.semantics.error_bound(config, op, operands, exact)
    }
}
