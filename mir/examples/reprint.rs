//! Reads a MIR file from standard input, verifies it, and prints it again.

use gisel_mir::{InstructionSet, Module};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let module = Module::parse(&std::io::read_to_string(std::io::stdin())?)?;
    print!("{module}");
    for function in module.functions().iter().filter(|function| !function.has_failed()) {
        function.verify(&InstructionSet::default())?;
    }
    Ok(())
}
