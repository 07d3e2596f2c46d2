//! Reads a mailbox over IMAP, through async-imap, and never changes it. The caller keeps the
//! place: a folder's UIDVALIDITY and the last UID that it handled.

mod connection;
mod failure;
mod fetch;
mod folder_name;
mod idle;
mod mailbox;
mod sign_in;

pub use fetch::Fetched;
pub use idle::Wake;
pub use mail_link::Error;
pub use mailbox::{Folder, Mailbox};
