//! What the headers of a mail say, and whether it may be answered.

mod authentication;
mod headers;
mod identity;
mod recipients;
mod screening;
pub(crate) mod subject;

pub(crate) use authentication::{is_forged, passes_dmarc};
pub(crate) use headers::Head;
pub(crate) use identity::{ContentHash, key};
pub(crate) use screening::{Screened, is_automatic, screen};
