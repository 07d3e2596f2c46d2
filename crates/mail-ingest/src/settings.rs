//! What a reader is told about its referee.

use referee::Address;

/// Who the referee is, whom it trusts, and how much it reads. A limit of 0 means no limit.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The referee's address.
    pub address: Address,
    /// Other addresses that reach it.
    pub aliases: Vec<Address>,
    /// The end of the name of the mail server whose `Authentication-Results` can vouch for a sender.
    pub authserv_id: Option<String>,
    /// The size of the largest mail that is read.
    pub mail_bytes: u64,
    /// How deep MIME parts may nest.
    pub mime_depth: usize,
    /// How deep HTML blocks may nest.
    pub html_depth: usize,
}

impl Settings {
    /// The default limits, with no alias and no trusted server.
    pub fn new(address: Address) -> Self {
        Self {
            address,
            aliases: Vec::new(),
            authserv_id: None,
            mail_bytes: 25 * 1024 * 1024,
            mime_depth: 50,
            html_depth: 2000,
        }
    }

    pub(crate) fn is_referee(&self, address: &Address) -> bool {
        self.aliases.iter().chain([&self.address]).any(|own| address.reaches(own))
    }
}
