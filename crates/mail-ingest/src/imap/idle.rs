//! Waiting for mail.

use std::time::Duration;

use mail_link::Error;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::connection::Connection;

/// Routers forget a quiet connection long before the 29 minutes that RFC 2177 allows.
const RENEW_IDLE: Duration = Duration::from_secs(4 * 60);

/// Why a wait ended. Fetch in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// The server announced mail.
    Announced,
    /// It is time to look anyway.
    Poll,
}

/// `can_idle` is cleared if the server turns IDLE down.
pub(super) async fn wait(
    connection: &mut Connection,
    can_idle: &mut bool,
    poll: Duration,
) -> Result<Wake, Error> {
    // A timer of our own, which the server's keepalives cannot put off.
    let deadline = Instant::now() + poll.min(RENEW_IDLE);
    // Mail that was announced during an earlier command is not announced again.
    if *can_idle && !connection.announced && !connection.is_idling() {
        connection.start_idling().await?;
        *can_idle = connection.is_idling();
    }
    while !connection.announced {
        match timeout_at(deadline, connection.read(|_| {})).await {
            Ok(Ok(None)) => {}
            Ok(Err(error)) => return Err(error),
            // The server ended the IDLE itself. Starting another at once might spin.
            Ok(Ok(Some(_))) => {
                sleep_until(deadline).await;
                break;
            }
            Err(_) => break,
        }
    }
    connection.stop_idling().await?;
    Ok(if std::mem::take(&mut connection.announced) { Wake::Announced } else { Wake::Poll })
}
