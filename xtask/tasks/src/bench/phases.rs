//! Criterion's benchmarks of reading, the pass and printing.

use std::time::Duration;

use anyhow::Result;
use criterion::{BatchSize, Criterion, Throughput};
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;

use super::{MACHINES, inputs};
use crate::tools;

pub fn run() -> Result<()> {
    let mut criterion =
        Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    for flags in MACHINES {
        let options = Options::from_flags(flags);
        let mut legalizer = tools::legalizer(&options)?;
        let target_info = legalizer.config().target_info().clone();
        let text = inputs::ordinary(50, target_info.layout().pointer(0).bits());
        let before = Module::parse_with(&text, &target_info)?;
        let mut after = before.clone();
        after.functions_mut().iter_mut().try_for_each(|function| legalizer.legalize(function))?;

        let mut group = criterion.benchmark_group(options.architecture());
        let instructions = before.functions().iter().map(|function| function.all_insts().count() as u64).sum();
        group.sample_size(30).throughput(Throughput::Elements(instructions));
        group.bench_function("read", |bencher| bencher.iter(|| Module::parse_with(&text, &target_info)));
        group.bench_function("pass", |bencher| {
            let pass = |functions: Vec<_>| Vec::from_iter(functions.into_iter().map(|f| legalizer.into_legal(f)));
            bencher.iter_batched(|| before.functions().to_vec(), pass, BatchSize::PerIteration);
        });
        group.bench_function("print", |bencher| bencher.iter(|| after.to_string()));
        group.finish();
    }
    Ok(())
}
