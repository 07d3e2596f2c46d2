//! Why a mail gets no answer.

use std::fmt;

/// Why a mail is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A delivery or abuse report that tells of no lasting failure, or is not a mail system's.
    Bounce,
    /// An out-of-office reply or another canned answer.
    Vacation,
    /// A read receipt.
    Receipt,
    /// Mail from a list, or bulk mail.
    List,
    /// Mail from this referee or another.
    Referee,
    /// Neither `To` nor `Cc` names the referee, and it is no blind copy of a reply.
    NotAddressed,
    /// The mail server found that `From` is forged.
    DmarcFailure,
    /// `From` does not hold exactly one usable address.
    NoSender,
    /// The sender's address takes no replies.
    NoReplySender,
    /// A thumbs-up or the like, sent by a button.
    Reaction,
    /// A request to take an earlier mail back.
    Recall,
}

impl Reason {
    /// A stable name, for logs.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Bounce => "bounce",
            Self::Vacation => "vacation_reply",
            Self::Receipt => "receipt",
            Self::Reaction => "reaction",
            Self::Recall => "recall",
            Self::List => "list_mail",
            Self::Referee => "referee_mail",
            Self::NotAddressed => "not_addressed",
            Self::DmarcFailure => "dmarc_failure",
            Self::NoSender => "no_sender",
            Self::NoReplySender => "no_reply_sender",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
