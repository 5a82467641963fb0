//! What a pattern can tell apart, which is what its cases must vary.

use std::collections::BTreeSet;

use gisel_mir::Type;

use crate::Config;
use crate::table::{Builtin, Expr, Head, Pattern, Table};

/// The largest width, number of lanes or alignment that is taken from a pattern.
const MAX_NAMED: i64 = 4096;

fn mentions_any(expr: &Expr, builtins: &[Builtin]) -> bool {
    let mut found = false;
    expr.walk(&mut |expr| found |= matches!(expr, Expr::Call(builtin, _) if builtins.contains(builtin)));
    found
}

impl Pattern {
    /// All that the pattern reads of a configuration, but for what the rules accept. Where two configurations agree on
    /// it, the pattern makes the same claim.
    #[doc(hidden)]
    pub fn dependence(&self, config: &Config) -> Vec<u32> {
        let forms = [Type::S32, Type::S32.with_lanes(2)].map(|ty| config.layout().boolean_form(ty) as u32);
        let mut read =
            vec![config.layout().pointer(0).bits(), config.layout().is_big_endian().into(), forms[0], forms[1]];
        read.extend(
            self.switches_read(config.table()).into_iter().map(|index| u32::from(config.on[usize::from(index)])),
        );
        read.extend(self.reads_size_goal().then_some(u32::from(config.optimizes_size())));
        read
    }

    /// Whether it looks at how its operands are computed, beyond whether they are constants.
    #[doc(hidden)]
    pub fn reads_definitions(&self) -> bool {
        self.left.nodes.len() > 1 || self.reads_known_bits()
    }

    /// Whether it asks for known bits.
    #[doc(hidden)]
    pub fn reads_known_bits(&self) -> bool {
        self.reads_any(&[Builtin::HasZeros, Builtin::HasOnes, Builtin::HasSignBits])
    }

    pub(super) fn reads_any(&self, builtins: &[Builtin]) -> bool {
        self.expressions().iter().any(|expr| mentions_any(expr, builtins))
    }

    /// The numbers in each comparison that reads one of `measures`, with the number on the other side of each bound.
    pub(super) fn bounds_on(&self, measures: &[Builtin]) -> BTreeSet<u32> {
        use Builtin::*;
        let mut numbers = BTreeSet::new();
        for expr in self.expressions() {
            expr.walk(&mut |comparison| {
                let Expr::Call(builtin @ (Equal | In | Less | LessOrEqual | Greater | GreaterOrEqual), _) = *comparison
                else {
                    return;
                };
                if mentions_any(comparison, measures) {
                    let reach = i64::from(builtin != Equal);
                    add_numbers(comparison, reach, &mut numbers);
                }
            });
        }
        numbers
    }

    /// The scalar widths that it names as numbers.
    pub(super) fn named_widths(&self) -> BTreeSet<u32> {
        let mut widths = self.bounds_on(&[Builtin::Bits, Builtin::Width]);
        widths.extend(self.bounds_on(&[Builtin::Bytes]).into_iter().map(|bytes| 8 * bytes));
        widths
    }

    /// The indices of the switches that it reads.
    pub(crate) fn switches_read(&self, table: &Table) -> BTreeSet<u16> {
        let mut read = BTreeSet::new();
        for expr in self.expressions() {
            expr.walk(&mut |expr| read.extend(if let Expr::On(index) = *expr { Some(index) } else { None }));
        }
        // Features also decide which calls of an intrinsic exist.
        let declared = self.left.nodes.iter().filter_map(|node| match node.head {
            Head::Intrinsic(name) => table.instructions().intrinsic(name),
            _ => None,
        });
        for feature in declared.flat_map(|intrinsic| intrinsic.constraints()).flat_map(|own| own.features()) {
            let mut switches = (0..).zip(table.switches);
            read.extend(switches.find(|(_, switch)| switch.names().any(|name| name == feature)).map(|own| own.0));
        }
        read
    }

    pub(crate) fn reads_size_goal(&self) -> bool {
        self.reads_any(&[Builtin::OptimizesSize])
    }
}

/// The number of a slot is no bound.
fn add_numbers(expr: &Expr, reach: i64, numbers: &mut BTreeSet<u32>) {
    match expr.resolved() {
        Expr::Int(number) if (0..=MAX_NAMED).contains(&number) => {
            numbers.extend((number - reach..=number + reach).filter(|&near| near > 0).map(|near| near as u32));
        }
        Expr::Call(builtin, arguments) if !builtin.reads_slot() => {
            arguments.iter().for_each(|argument| add_numbers(argument, reach, numbers));
        }
        _ => {}
    }
}
