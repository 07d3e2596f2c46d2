//! What became of a mail.

use referee::MessageId;

/// What became of a mail for one recipient.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecipientStatus {
    /// The server took it.
    Sent,
    /// Not now, for this reason. Send the same bytes again later.
    Later(String),
    /// This mail will never go, for this reason. Another may.
    Refused(String),
    /// The address is gone, for this reason.
    Gone(String),
}

/// A server's answer to one mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SendReport {
    /// One for each recipient, in their order.
    pub statuses: Vec<RecipientStatus>,
    /// The `Message-ID` that the server says the mail now has.
    pub new_id: Option<MessageId>,
}

impl From<Vec<RecipientStatus>> for SendReport {
    fn from(statuses: Vec<RecipientStatus>) -> Self {
        Self { statuses, new_id: None }
    }
}
