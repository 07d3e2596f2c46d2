//! `UID FETCH`, and what its answer says of each mail.

use std::collections::BTreeMap;

use async_imap::imap_proto::{AttributeValue, Response};
use jiff::Timestamp;
use mail_link::Error;

use super::connection::Connection;
use super::failure::Refusal;

/// A downloaded mail.
#[derive(Clone, Debug)]
pub struct Fetched {
    /// When the server received it (INTERNALDATE).
    pub received: Option<Timestamp>,
    /// Whether `raw` is only the mail's header, or a part of that.
    pub header_only: bool,
    /// The mail.
    pub raw: Vec<u8>,
}

/// What the server said of one mail, perhaps over several responses.
#[derive(Default)]
pub(super) struct Attributes {
    pub(super) received: Option<Timestamp>,
    pub(super) size: u64,
    pub(super) section: Option<Vec<u8>>,
}

pub(super) struct Answer {
    /// By UID.
    pub(super) mails: BTreeMap<u32, Attributes>,
    pub(super) verdict: Result<(), Refusal>,
}

pub(super) async fn uid_fetch(
    connection: &mut Connection,
    uids: &str,
    items: &str,
) -> Result<Answer, Error> {
    let mut mails = BTreeMap::<u32, Attributes>::new();
    let see = |response: &Response<'_>| {
        let Response::Fetch(_, values) = response else { return };
        let uid = values.iter().find_map(|value| match value {
            AttributeValue::Uid(uid) => Some(*uid),
            _ => None,
        });
        if let Some(uid) = uid {
            let mail = mails.entry(uid).or_default();
            values.iter().for_each(|value| mail.record(value));
        }
    };
    let command = format!("UID FETCH {uids} ({items})");
    let verdict = connection.run("fetching mail", &command, see).await?;
    Ok(Answer { mails, verdict })
}

impl Attributes {
    fn record(&mut self, value: &AttributeValue<'_>) {
        match value {
            AttributeValue::Rfc822Size(size) => self.size = u64::from(*size),
            AttributeValue::InternalDate(date) => {
                self.received = Timestamp::strptime("%d-%b-%Y %H:%M:%S %z", date.trim()).ok();
            }
            AttributeValue::BodySection { data: Some(data), .. } => {
                self.section = Some(data.to_vec());
            }
            _ => {}
        }
    }
}
