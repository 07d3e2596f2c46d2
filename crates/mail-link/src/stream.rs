//! A connection that is, or may become, encrypted.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, CertificateError};

use crate::{Endpoint, Error, Security, within};

/// Far above any real greeting, capability list included.
const LONGEST_LINE: usize = 8192;

/// An open connection to an [`Endpoint`].
#[derive(Debug)]
pub struct Stream {
    socket: Socket,
    received: u64,
}

#[derive(Debug)]
enum Socket {
    Clear(TcpStream),
    Encrypted(Box<TlsStream<TcpStream>>),
}

impl Stream {
    /// Connects, with TLS if the endpoint has it from the first byte.
    pub async fn connect(endpoint: &Endpoint) -> Result<Self, Error> {
        let stream = Self { socket: Socket::Clear(dial(endpoint).await?), received: 0 };
        match endpoint.security {
            Security::Tls => stream.encrypt(endpoint).await,
            Security::StartTls | Security::None => Ok(stream),
        }
    }

    /// Starts TLS, and verifies the server's certificate.
    pub async fn encrypt(self, endpoint: &Endpoint) -> Result<Self, Error> {
        let Socket::Clear(tcp) = self.socket else { return Ok(self) };
        let name = ServerName::try_from(endpoint.host.clone())
            .map_err(|_| Error::UnknownHost(endpoint.host.clone()))?;
        let handshake = endpoint.roots.connector()?.connect(name, tcp);
        let tls = within(endpoint.timeout, "starting TLS", handshake).await?.map_err(tls_error)?;
        Ok(Self { socket: Socket::Encrypted(Box::new(tls)), received: self.received })
    }

    /// Reads the server's first line.
    pub async fn greeting(&mut self, endpoint: &Endpoint) -> Result<String, Error> {
        within(endpoint.timeout, "", self.line()).await.map_err(|_| Error::NoGreeting)?
    }

    /// Reads one line, less its ending, and no further: the rest is for the protocol's library.
    async fn line(&mut self) -> Result<String, Error> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE {
            match self.read_u8().await.map_err(Error::lost)? {
                b'\n' => return Ok(String::from_utf8_lossy(&line).trim_end().to_owned()),
                byte => line.push(byte),
            }
        }
        Err(Error::Protocol("an endless line".into()))
    }

    /// The bytes read so far, which tells a slow download from a stalled one.
    pub fn received(&self) -> u64 {
        self.received
    }

    /// The server's address.
    pub fn peer_addr(&self) -> io::Result<SocketAddr> {
        self.tcp().peer_addr()
    }

    /// This end's address.
    pub fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp().local_addr()
    }

    fn tcp(&self) -> &TcpStream {
        match &self.socket {
            Socket::Clear(tcp) => tcp,
            Socket::Encrypted(tls) => tls.get_ref().0,
        }
    }

    fn writer(self: Pin<&mut Self>) -> Pin<&mut (dyn AsyncWrite + Unpin)> {
        match &mut self.get_mut().socket {
            Socket::Clear(tcp) => Pin::new(tcp),
            Socket::Encrypted(tls) => Pin::new(tls),
        }
    }
}

/// Tries each of the host's addresses, so that a dead IPv6 route does not hide a live IPv4 one.
async fn dial(endpoint: &Endpoint) -> Result<TcpStream, Error> {
    let unknown = || Error::UnknownHost(endpoint.host.clone());
    let lookup = lookup_host((endpoint.host.as_str(), endpoint.port));
    let addresses = within(endpoint.timeout, "looking up the host", lookup).await?;
    let addresses: Vec<_> = addresses.map_err(|_| unknown())?.take(8).collect();
    let share = endpoint.timeout / addresses.len().clamp(1, 4) as u32;
    let mut failure = unknown();
    for address in addresses {
        let attempt = tokio::time::timeout(share, TcpStream::connect(address)).await;
        match attempt.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into())) {
            Ok(tcp) => {
                tcp.set_nodelay(true).map_err(Error::lost)?;
                return Ok(tcp);
            }
            Err(error) => failure = Error::Unreachable(error),
        }
    }
    Err(failure)
}

fn tls_error(error: io::Error) -> Error {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        // `Other` is how a self-signed certificate that calls itself an authority is refused.
        Some(rustls::Error::InvalidCertificate(
            CertificateError::UnknownIssuer
            | CertificateError::BadSignature
            | CertificateError::Other(_),
        )) => Error::UntrustedCertificate,
        Some(rustls::Error::InvalidCertificate(why)) => {
            Error::InvalidCertificate(crate::printable(&why.to_string()))
        }
        Some(rustls::Error::InvalidMessage(_)) => Error::NotTls,
        Some(other) => Error::Handshake(other.to_string()),
        None => Error::lost(error),
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let poll = match &mut self.socket {
            Socket::Clear(tcp) => Pin::new(tcp).poll_read(cx, buffer),
            Socket::Encrypted(tls) => Pin::new(tls).poll_read(cx, buffer),
        };
        self.received += (buffer.filled().len() - before) as u64;
        poll
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.writer().poll_write(cx, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.writer().poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.writer().poll_shutdown(cx)
    }
}
