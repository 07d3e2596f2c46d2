//! Turns the outbox's notices into mail. This is the slow part, so no transaction is open meanwhile.

use std::sync::Arc;

use jiff::Timestamp;
use mail_ingest::Fingerprint;
use persistence::{Error, Store, Unrendered};
use sender::Composer;

use super::failure::{Failure, contained};
use super::worker::Worker;

pub(crate) struct Renderer {
    store: Store,
    composer: Arc<Composer>,
    worker: Worker,
}

/// What came of the notice at this place in the outbox.
pub(crate) struct Rendered {
    pub(crate) number: i64,
    mail: Result<Mail, Failure>,
}

struct Mail {
    message: Vec<u8>,
    fingerprint: Vec<u8>,
}

impl Renderer {
    pub(super) fn new(store: Store, composer: Composer) -> std::io::Result<Self> {
        Ok(Self { store, composer: Arc::new(composer), worker: Worker::new("rendering")? })
    }

    /// Renders and stores the oldest few notices, and says whether there were any.
    pub(crate) async fn render_next(&self, now: Timestamp) -> Result<bool, Error> {
        let notices = self.store.glance().await?.unrendered_after(0).await?;
        let mut rendered = Vec::new();
        for notice in notices {
            rendered.push(self.render(notice, now).await);
        }
        self.save(&rendered).await.map(|()| !rendered.is_empty())
    }

    pub(crate) async fn render(&self, notice: Unrendered, now: Timestamp) -> Rendered {
        let (number, composer) = (notice.number, Arc::clone(&self.composer));
        let mail = contained(self.worker.run(move || render(&composer, &notice, now))).await;
        Rendered { number, mail }
    }

    /// Lets these mails be sent. A notice that could not be rendered is taken out of the outbox.
    pub(crate) async fn save(&self, rendered: &[Rendered]) -> Result<(), Error> {
        if rendered.is_empty() {
            return Ok(());
        }
        // This commit waits for the disk, so no mail tells of a move that a power cut could lose.
        let mut work = self.store.write().await?;
        for Rendered { number, mail } in rendered {
            match mail {
                Ok(mail) => work.save_rendered(*number, &mail.message, &mail.fingerprint).await?,
                Err(cause) => {
                    tracing::error!(outcome = "set_aside", %cause, "not rendered");
                    work.drop_unrendered(*number).await?;
                }
            }
        }
        work.commit().await
    }
}

fn render(composer: &Composer, notice: &Unrendered, now: Timestamp) -> Result<Mail, Failure> {
    let mail = composer.compose(&notice.notice()?, now)?;
    let fingerprint = Fingerprint::of_outgoing(&mail.text, Some(&mail.html)).to_bytes();
    Ok(Mail { message: mail.raw, fingerprint })
}
