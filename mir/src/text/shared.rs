//! Text that a module keeps without a copy of its own.

use std::ops::{Deref, Range};
use std::sync::Arc;

/// A part of a text that others may hold too.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedText {
    whole: Arc<String>,
    range: Range<usize>,
}

impl SharedText {
    /// `part` must be a slice of `whole`.
    pub(crate) fn within(whole: &Arc<String>, part: &str) -> Self {
        let start = part.as_ptr().addr() - whole.as_ptr().addr();
        SharedText { whole: whole.clone(), range: start..start + part.len() }
    }

    pub(crate) fn copy_of(text: &str) -> Self {
        SharedText { whole: Arc::new(text.to_owned()), range: 0..text.len() }
    }
}

impl Deref for SharedText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.whole[self.range.clone()]
    }
}
