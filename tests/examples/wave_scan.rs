//! Builds a prefix-sum kernel, legalizes it and prints its MIR. The argument is a processor, such as `gfx900`.

use gisel_legalizer::mir::{Builder, Module, Type};
use gisel_legalizer::{Legalizer, Options};
use gisel_targets::amdgcn::wave::{AluOp, Wave};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::new("amdgcn-amd-amdpal").with_cpu(&std::env::args().nth(1).unwrap_or("gfx1100".to_owned()));
    let mut legalizer = Legalizer::new(&gisel_targets::amdgcn::target(), &options)?;
    let mut function = legalizer.new_function("prefix_sum");
    function.declaration_mut().set_calling_convention("amdgpu_cs");

    let b = Builder::new(&mut function);
    let wave = Wave::new(&b, legalizer.config());
    let block = b.block();
    b.edit(|f| f.add_live_in(block, "sgpr0_sgpr1"));
    let numbers = b.copy_from(legalizer.config().layout().pointer(1), "sgpr0_sgpr1");
    let own = b.ptr_add(numbers, b.zext(Type::S64, b.shl(wave.lane_id()?, 2)));
    b.store(wave.inclusive_scan(AluOp::Add, b.load(Type::S32, own, 4))?, own, 4);
    b.parse("S_ENDPGM 0", &[])?;
    drop(b);

    legalizer.legalize(&mut function)?;
    let mut module = Module::new(options.triple());
    module.push(function);
    print!("{module}");
    Ok(())
}
