//! The terminal front end.
use crate::input::*;
pub(crate) struct Look;
impl Look {
    pub(crate) fn detect(_: bool, _: bool) -> Self {
        Self
    }
}
pub(crate) struct Options {
    pub(crate) game: Option<u64>,
    pub(crate) at: Option<u64>,
    pub(crate) selection: Option<Selection>,
    pub(crate) analyze: bool,
    pub(crate) budget: std::time::Duration,
    pub(crate) look: Look,
}
#[derive(Debug, thiserror::Error)]
pub(crate) enum ViewError {
    #[error("x")]
    Unreadable(Vec<(Place, crate::ReadError)>),
    #[error("the viewer is not built yet")]
    Other,
}
pub(crate) fn run(_: Input, _: Options) -> Result<u8, ViewError> {
    Err(ViewError::Other)
}
