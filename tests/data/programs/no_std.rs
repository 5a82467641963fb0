//! A Rust program for the interpreter. `no_std.ll` is what rustc 1.95 makes of it, with the parts of `core`
//! that it needs:
//!
//!     rustc --edition=2024 --target=x86_64-unknown-linux-gnu --crate-type=staticlib -C panic=abort -C opt-level=s \
//!         -C lto -C relocation-model=static --emit=llvm-ir,link no_std.rs

#![no_std]

use core::fmt::{self, Write};

unsafe extern "C" {
    safe fn putchar(byte: i32) -> i32;
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// Keeps the compiler from working out the answers.
fn opaque<T: Copy>(value: T) -> T {
    // SAFETY: a reference is valid to read.
    unsafe { core::ptr::read_volatile(&value) }
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| _ = putchar(byte.into()));
        Ok(())
    }
}

trait Shape {
    fn area(&self) -> f64;
}

struct Square(f64);
struct Triangle(f64, f64);

impl Shape for Square {
    fn area(&self) -> f64 {
        self.0 * self.0
    }
}

impl Shape for Triangle {
    fn area(&self) -> f64 {
        self.0 * self.1 / 2.0
    }
}

static SHAPES: [&(dyn Shape + Sync); 2] = [&Square(1.5), &Triangle(3.0, 6.5)];

fn factorial(n: u32) -> Option<u128> {
    (1..=u128::from(n)).try_fold(1, u128::checked_mul)
}

fn report(out: &mut dyn Write) -> fmt::Result {
    let area: f64 = opaque(&SHAPES).iter().map(|shape| shape.area()).sum();
    writeln!(out, "area {}", area as u64)?;
    let largest = (opaque(30)..).map_while(factorial).last().unwrap_or(0);
    writeln!(out, "34! mod 1000000007 = {}", (largest % opaque(1_000_000_007)) as u64)?;
    let mut words = opaque(["pear", "fig", "apple"]);
    if words[0] > words[2] {
        words.reverse();
    }
    words.iter().try_for_each(|word| write!(out, "{word:>6}"))?;
    writeln!(out)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    report(&mut Console).is_err().into()
}
