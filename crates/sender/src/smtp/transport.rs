//! Lends a [`Stream`] to lettre.
//!
//! lettre's own TLS cannot take Proton Bridge's certificate, so `mail_link` does the TLS for it.

use std::io::{self, Cursor};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use mail_link::Stream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// lettre never gives its transport back, so the owner keeps a clone for STARTTLS.
#[derive(Clone, Debug)]
pub(super) struct Transport {
    /// lettre begins by reading a greeting, and the server's has been read already.
    greeting: Cursor<String>,
    stream: Arc<Mutex<Stream>>,
}

impl Transport {
    pub(super) fn new(stream: Stream, greeting: &str) -> Self {
        Self { greeting: Cursor::new(format!("{greeting}\r\n")), stream: Arc::new(stream.into()) }
    }

    /// The stream, if lettre has dropped its clone.
    pub(super) fn into_stream(self) -> Option<Stream> {
        Arc::into_inner(self.stream)?.into_inner().ok()
    }

    fn stream(&self) -> MutexGuard<'_, Stream> {
        self.stream.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AsyncTokioStream for Transport {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        self.stream().peer_addr()
    }
}

impl AsyncRead for Transport {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let start = buffer.filled().len();
        ready!(Pin::new(&mut self.greeting).poll_read(cx, buffer))?;
        if buffer.filled().len() == start {
            ready!(Pin::new(&mut *self.stream()).poll_read(cx, buffer))?;
        }
        let bytes = &mut buffer.filled_mut()[start..];
        // lettre would report a closed connection as a malformed reply.
        if bytes.is_empty() {
            return Poll::Ready(Err(io::Error::other("the server closed it")));
        }
        // lettre refuses a reply that is not UTF-8. An accepted mail would then be sent again.
        while let Err(invalid) = str::from_utf8(bytes) {
            bytes[invalid.valid_up_to()] = b'?';
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Transport {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut *self.stream()).poll_write(cx, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream()).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream()).poll_shutdown(cx)
    }
}
