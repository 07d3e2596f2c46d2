//! Runs commands on async-imap's session, with a timeout on each.
//!
//! It uses `run_command` and `read_response`. async-imap's `uid_fetch`, `noop` and `list` end
//! alike on `OK` and `NO`, and its IDLE waits for ever after a `NO`.

use std::time::Duration;

use async_imap::imap_proto::{MailboxDatum, RequestId, Response, ResponseCode, Status};
use async_imap::{Client, Session};
use mail_link::{Error, Stream, within};
use tokio::io::{AsyncWriteExt, BufWriter};
use tokio::time::{Instant, timeout_at};

use super::failure::{Refusal, catch_panic, from_io, translate};

/// A command outlives its timeout only while this many bytes arrive in each such span: a big
/// download over a slow line goes on, and a server that only says "still here" does not.
const PROGRESS_BYTES: u64 = 4096;

/// async-imap writes a command in four pieces. The buffer makes them one packet.
pub(super) type Socket = BufWriter<Stream>;

#[derive(Debug)]
pub(super) enum Peer {
    SignedIn(Session<Socket>),
    /// With `auth = "none"`. async-imap makes a session only by signing in.
    Anonymous(Client<Socket>),
}

#[derive(Debug)]
pub(super) struct Connection {
    peer: Peer,
    timeout: Duration,
    /// The tag of the latest command.
    tag: RequestId,
    state: State,
    /// Whether the server has announced mail since this was last cleared.
    pub(super) announced: bool,
    /// How many mails the open folder holds.
    pub(super) count: u32,
    /// The open folder's UIDVALIDITY.
    pub(super) uid_validity: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Ready,
    /// A command is in flight. At the start of another, this means that it failed or was cancelled.
    Busy,
    Idling,
}

/// Where the server stops and waits for the client.
#[derive(Debug)]
pub(super) enum Pause {
    Continue,
    Done(Result<(), Refusal>),
}

impl Peer {
    fn inner(&mut self) -> &mut async_imap::Connection<Socket> {
        match self {
            Self::SignedIn(session) => session,
            Self::Anonymous(client) => client,
        }
    }

    async fn run_command(&mut self, command: &str) -> Result<RequestId, Error> {
        if let Self::SignedIn(session) = self {
            return session.run_command(command).await.map_err(|e| translate(e, Error::from));
        }
        self.send_line(&format!("A {command}")).await?;
        Ok(RequestId("A".into()))
    }

    async fn send_line(&mut self, line: &str) -> Result<(), Error> {
        let socket = self.inner().get_mut();
        socket.write_all(format!("{line}\r\n").as_bytes()).await.map_err(Error::lost)?;
        socket.flush().await.map_err(Error::lost)
    }

    fn bytes_received(&mut self) -> u64 {
        self.inner().get_ref().get_ref().received()
    }
}

impl Connection {
    pub(super) fn new(peer: Peer, timeout: Duration) -> Self {
        let (tag, state) = (RequestId(String::new()), State::Ready);
        Self { peer, timeout, tag, state, announced: false, count: 0, uid_validity: None }
    }

    /// Runs a command to its end, and shows each response to `see`.
    pub(super) async fn run(
        &mut self,
        step: &'static str,
        command: &str,
        see: impl FnMut(&Response<'_>),
    ) -> Result<Result<(), Refusal>, Error> {
        self.begin(step, command).await?;
        match self.read_to_pause(step, see).await? {
            Pause::Done(verdict) => Ok(verdict),
            Pause::Continue => Err(Error::Protocol(format!("a request for more while {step}"))),
        }
    }

    async fn begin(&mut self, step: &'static str, command: &str) -> Result<(), Error> {
        self.stop_idling().await?;
        if std::mem::replace(&mut self.state, State::Busy) != State::Ready {
            return Err(Error::Lost("an earlier command was cut short".into()));
        }
        self.tag = within(self.timeout, step, self.peer.run_command(command)).await??;
        Ok(())
    }

    async fn read_to_pause(
        &mut self,
        step: &'static str,
        mut see: impl FnMut(&Response<'_>),
    ) -> Result<Pause, Error> {
        loop {
            let (received, deadline) = (self.peer.bytes_received(), Instant::now() + self.timeout);
            while let Ok(pause) = timeout_at(deadline, self.read(&mut see)).await {
                if let Some(pause) = pause? {
                    return Ok(pause);
                }
            }
            if self.peer.bytes_received() - received < PROGRESS_BYTES {
                return Err(Error::Timeout(step));
            }
        }
    }

    /// Reads one response, with no timeout. It is safe to cancel.
    pub(super) async fn read(
        &mut self,
        mut see: impl FnMut(&Response<'_>),
    ) -> Result<Option<Pause>, Error> {
        let response = catch_panic(self.peer.inner().read_response()).await?.map_err(from_io)?;
        match response.ok_or_else(Error::closed)?.parsed() {
            Response::Continue(_) => return Ok(Some(Pause::Continue)),
            Response::Done { tag, status, outcome } if *tag == self.tag => {
                self.state = State::Ready;
                let refusal = || Refusal::new(outcome.information.as_deref());
                let verdict = (*status == Status::Ok).then_some(()).ok_or_else(refusal);
                return Ok(Some(Pause::Done(verdict)));
            }
            Response::Data { status: Status::Bye, outcome } => {
                let refusal = Refusal::new(outcome.information.as_deref());
                return Err(refusal.account_trouble_or(Error::Lost));
            }
            Response::Data { outcome, .. }
                if let Some(ResponseCode::UidValidity(new)) = outcome.code =>
            {
                if *self.uid_validity.get_or_insert(new) != new {
                    return Err(Error::Lost("the folder's UIDVALIDITY changed".into()));
                }
            }
            Response::MailboxData(MailboxDatum::Exists(count)) => {
                // A server may repeat the count when nothing has changed.
                self.announced |= *count != self.count;
                self.count = *count;
            }
            Response::Expunge(_) => self.count = self.count.saturating_sub(1),
            other => see(other),
        }
        Ok(None)
    }

    pub(super) fn is_idling(&self) -> bool {
        self.state == State::Idling
    }

    /// Enters IDLE, unless the server will not.
    pub(super) async fn start_idling(&mut self) -> Result<(), Error> {
        self.begin("starting to idle", "IDLE").await?;
        match self.read_to_pause("starting to idle", |_| {}).await? {
            Pause::Continue => self.state = State::Idling,
            Pause::Done(verdict) => match verdict.map_err(Error::from) {
                Err(error) if error.asks_for_patience() => return Err(error),
                _ => {}
            },
        }
        Ok(())
    }

    pub(super) async fn stop_idling(&mut self) -> Result<(), Error> {
        if self.is_idling() {
            self.state = State::Busy;
            within(self.timeout, "leaving idle", self.peer.send_line("DONE")).await??;
            self.read_to_pause("leaving idle", |_| {}).await?;
        }
        Ok(())
    }
}
