//! Text that a module or a function keeps without a copy of its own.

use std::ops::{Deref, Range};
use std::sync::Arc;

/// A part of a text that others may hold too.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedText {
    whole: Arc<String>,
    range: Range<usize>,
}

impl SharedText {
    /// The pieces, end to end. They are not copied if they already stand so in `whole`.
    pub(crate) fn concat(whole: Option<&Arc<String>>, pieces: &[&str]) -> Self {
        let shared = whole.and_then(|whole| Some(SharedText { range: run_in(whole, pieces)?, whole: whole.clone() }));
        shared.unwrap_or_else(|| pieces.concat().into())
    }
}

/// The range of `whole` that the pieces are, if they are slices of it with nothing between them.
fn run_in(whole: &str, pieces: &[&str]) -> Option<Range<usize>> {
    let offset = |piece: &str| piece.as_ptr().addr().checked_sub(whole.as_ptr().addr());
    let start = offset(pieces.first()?)?;
    let end = pieces.iter().try_fold(start, |end, piece| (offset(piece)? == end).then_some(end + piece.len()))?;
    (end <= whole.len()).then_some(start..end)
}

impl From<String> for SharedText {
    fn from(text: String) -> Self {
        SharedText { range: 0..text.len(), whole: Arc::new(text) }
    }
}

impl Deref for SharedText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.whole[self.range.clone()]
    }
}
