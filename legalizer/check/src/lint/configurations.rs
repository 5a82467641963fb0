//! The configurations of a table that are worth checking.

use gisel_legalizer::mir::Passing;
use gisel_legalizer::rules::{Config, Table};
use gisel_legalizer::{Options, Signature};

/// `options`, and options that differ from them in what the rules test.
///
/// On each of the table's architectures: its own features, every feature, and each of its own turned off alone.
/// On that of `options`, also each feature turned on alone, and each [variant](Table::variants) of the system and the
/// options, with no more features and with all. Those that the `Machine` refuses are left out.
/// A feature that forbids calls is only tried alone, since it would hide what the others do.
pub fn configurations(table: &'static Table, options: &Options) -> Vec<Options> {
    let is_refused = |options: &Options| {
        Config::new(table, options, None)
            .is_ok_and(|config| config.subtarget().machine.unsupported.as_deref().is_some())
    };
    let features = table.features_read().map(|name| format!("+{name}"));
    let features: Vec<String> = features.filter(|name| !is_refused(&options.clone().with_features(name))).collect();
    let allows_calls =
        |name: &&str| refuses_calls(table, options) || !refuses_calls(table, &options.clone().with_features(name));
    let together = features.iter().map(String::as_str).filter(allows_calls).collect::<Vec<_>>().join(",");
    let with_all = |base: &Options| base.clone().with_features(&together);
    let others =
        table.distinct_architectures().into_iter().filter(|&name| name != options.architecture()).map(Options::new);
    let mut all = Vec::new();
    for base in [options.clone()].into_iter().chain(others) {
        let config = Config::new(table, &base, None);
        let own = table.features_read().filter(|name| config.as_ref().is_ok_and(|config| config.has(name)));
        all.extend([base.clone(), with_all(&base)]);
        all.extend(own.map(|name| base.clone().with_features(&format!("-{name}"))));
    }
    all.extend(features.iter().map(|feature| options.clone().with_features(feature)));
    for variant in table.variants() {
        all.extend([variant.options(options), with_all(&variant.options(options))]);
    }
    let mut distinct = Vec::new();
    for options in all {
        if !distinct.contains(&options) && (distinct.is_empty() || !is_refused(&options)) {
            distinct.push(options);
        }
    }
    distinct
}

/// Whether the `Abi` refuses a call with enough words to fill its registers.
fn refuses_calls(table: &'static Table, options: &Options) -> bool {
    let Ok(config) = Config::new(table, options, None) else { return false };
    let words = [(config.layout().pointer(0), Passing::Bits); 16];
    let subtarget = config.subtarget();
    subtarget.abi.unsupported_call.is_some()
        || (subtarget.has_abi() && Signature::new(&[], &words).place(&config).is_err())
}
