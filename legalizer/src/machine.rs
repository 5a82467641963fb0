//! What the pass works out once for each configuration.

use std::sync::Arc;

use gisel_rules::Config;

use crate::Abi;

/// LLVM's subtarget: a configuration with its calling convention.
pub(crate) struct Machine {
    pub(crate) config: Arc<Config>,
    pub(crate) abi: Option<Abi>,
}

impl Machine {
    pub(crate) fn new(config: Arc<Config>) -> Self {
        Machine { abi: Abi::new(&config), config }
    }
}
