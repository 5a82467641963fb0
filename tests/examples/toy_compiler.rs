//! Compiles a loop and a call from the toy IR to toy assembly.

use gisel_legalizer::{Legalizer, Options};
use toy16::Expr::{Call, Sum, Swapped, Times, X};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut legalizer = Legalizer::new(&toy16::target(), &Options::new("toy16").with_features("+swap"))?;
    let mut function = legalizer.new_function("weighted_sum");
    toy16::translate(&Swapped(Sum(Times(X.into(), Call("weight", X.into()).into()).into()).into()), &mut function);
    legalizer.legalize(&mut function)?;
    print!("{}", toy16::select(&function)?);
    Ok(())
}
