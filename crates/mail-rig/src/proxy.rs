//! A proxy that misbehaves on request. Clients reach it in the clear, so that it can read their
//! commands, and it reaches the real server over TLS.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use mail_link::{Endpoint, Login, Security, Stream};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{oneshot, watch};

use crate::accounts::{PASSWORD, REFEREE};

/// The trigger for the lone dot that ends an SMTP mail.
pub const END_OF_MAIL: &str = "<end of mail>";

/// What to do with a client's line.
#[derive(Clone, Debug)]
pub enum Fault {
    /// Swallow it, and say nothing more on this connection.
    Hang,
    /// Swallow it and close the connection.
    Drop,
    /// Pass it on, and close the connection this many bytes into the answer. With 0 and
    /// [`END_OF_MAIL`], the mail is delivered and the client never hears so.
    DropAfter(usize),
    /// Pass it on, and hold the answer back for this long.
    Delay(Duration),
    /// Swallow it and answer this, with `{tag}` standing for an IMAP command's tag. After
    /// [`END_OF_MAIL`] the connection then closes, so that the server discards the mail.
    Reply(String),
    /// Swallow it, answer these bytes as they are, and close the connection.
    ReplyBytes(&'static [u8]),
}

/// A listening proxy. Its connections close when it is dropped.
pub struct Proxy {
    port: u16,
    script: Arc<Mutex<Script>>,
    cuts: watch::Sender<()>,
    _alive: oneshot::Sender<()>,
}

/// Gives what to send in place of a line, if anything. Neither has a line ending.
type Edit = Box<dyn FnMut(&str) -> Option<String> + Send>;

#[derive(Default)]
struct Script {
    /// A trigger, its fault, and how many more times it applies.
    rules: Vec<(String, Fault, usize)>,
    hidden: Vec<String>,
    command_edits: Vec<Edit>,
    answer_edits: Vec<Edit>,
    hanging: bool,
    refusing: bool,
    connections: usize,
    heard: Vec<String>,
}

impl Proxy {
    pub(crate) fn start(server: Endpoint) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").expect("listen on loopback");
        listener.set_nonblocking(true).expect("set up the listener");
        let port = listener.local_addr().expect("the proxy's address").port();
        let (alive, dropped) = oneshot::channel();
        let proxy =
            Self { port, script: Arc::default(), cuts: watch::Sender::new(()), _alive: alive };
        let (script, cuts) = (Arc::clone(&proxy.script), proxy.cuts.clone());
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.expect("start a runtime").block_on(async {
                let listener = TcpListener::from_std(listener).expect("set up the listener");
                tokio::spawn(accept(listener, server, script, cuts));
                let _ = dropped.await;
            });
        });
        proxy
    }

    /// Where it listens, on 127.0.0.1.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// The proxy as the referee signs in to it.
    pub fn endpoint(&self) -> Endpoint {
        let mut endpoint = Endpoint::new("127.0.0.1", self.port, Security::None);
        endpoint.login = Login::Password { username: REFEREE.into(), password: PASSWORD.into() };
        endpoint
    }

    /// Applies a fault to the next client line that contains `trigger`.
    pub fn once(&self, trigger: &str, fault: Fault) {
        lock(&self.script).rules.push((trigger.into(), fault, 1));
    }

    /// Applies a fault to every such line, until [`heal`](Self::heal).
    pub fn always(&self, trigger: &str, fault: Fault) {
        lock(&self.script).rules.push((trigger.into(), fault, usize::MAX));
    }

    /// Takes a capability, such as `IDLE`, out of the IMAP server's lists.
    pub fn hide(&self, capability: &str) {
        lock(&self.script).hidden.push(format!(" {capability}"));
    }

    /// Replaces each client's line for which `edit` gives another, a mail's lines included.
    pub fn edit_commands(&self, edit: impl FnMut(&str) -> Option<String> + Send + 'static) {
        lock(&self.script).command_edits.push(Box::new(edit));
    }

    /// The same for the server's lines.
    pub fn edit_answers(&self, edit: impl FnMut(&str) -> Option<String> + Send + 'static) {
        lock(&self.script).answer_edits.push(Box::new(edit));
    }

    /// Silences each connection, old or new, for good as soon as anything is said on it.
    pub fn hang(&self) {
        lock(&self.script).hanging = true;
    }

    /// Closes all connections, and each new one at once, until [`heal`](Self::heal).
    pub fn go_down(&self) {
        lock(&self.script).refusing = true;
        self.cut();
    }

    /// Closes the connections that are open now.
    pub fn cut(&self) {
        self.cuts.send_replace(());
    }

    /// Ends all faults. A connection that has hung stays hung.
    pub fn heal(&self) {
        let mut script = lock(&self.script);
        script.rules.clear();
        script.hidden.clear();
        script.command_edits.clear();
        script.answer_edits.clear();
        (script.hanging, script.refusing) = (false, false);
    }

    /// How many connections it has accepted.
    pub fn connections(&self) -> usize {
        lock(&self.script).connections
    }

    /// The lines from clients that contain `trigger`.
    pub fn heard(&self, trigger: &str) -> Vec<String> {
        lock(&self.script).heard.iter().filter(|line| line.contains(trigger)).cloned().collect()
    }
}

impl Script {
    fn hear(&mut self, line: &str) -> Option<Fault> {
        self.heard.push(line.into());
        if self.hanging {
            return Some(Fault::Hang);
        }
        let mut rules = self.rules.iter_mut();
        let (_, fault, left) =
            rules.find(|(trigger, _, left)| *left > 0 && line.contains(trigger))?;
        *left -= 1;
        Some(fault.clone())
    }

    fn censor(&mut self, line: Vec<u8>) -> Vec<u8> {
        let line = edited(&mut self.answer_edits, line);
        match str::from_utf8(&line) {
            Ok(text) if text.contains("CAPABILITY") => {
                self.hidden.iter().fold(text.to_owned(), |text, word| text.replace(word, "")).into()
            }
            _ => line,
        }
    }
}

fn edited(edits: &mut [Edit], line: Vec<u8>) -> Vec<u8> {
    edits.iter_mut().fold(line, |line, edit| {
        let new = str::from_utf8(&line).ok().and_then(|text| edit(text.trim_end()));
        new.map_or(line, |new| (new + "\r\n").into())
    })
}

fn lock(script: &Mutex<Script>) -> MutexGuard<'_, Script> {
    script.lock().expect("the proxy has not panicked")
}

async fn accept(
    listener: TcpListener,
    server: Endpoint,
    script: Arc<Mutex<Script>>,
    cuts: watch::Sender<()>,
) {
    while let Ok((client, _)) = listener.accept().await {
        let (server, script, mut cut) = (server.clone(), Arc::clone(&script), cuts.subscribe());
        lock(&script).connections += 1;
        if !lock(&script).refusing {
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = cut.changed() => {}
                    _ = relay(client, &server, &script) => {}
                }
            });
        }
    }
}

/// Carries lines both ways until one side closes or a fault ends it.
async fn relay(client: TcpStream, server: &Endpoint, script: &Mutex<Script>) -> Option<()> {
    client.set_nodelay(true).ok()?;
    let mut client = BufReader::new(client);
    let mut server = BufReader::new(Stream::connect(server).await.ok()?);
    let (mut command, mut answer) = (Vec::new(), Vec::new());
    let mut allowance = usize::MAX;
    loop {
        tokio::select! {
            read = client.read_until(b'\n', &mut command) => {
                read.ok().filter(|count| *count > 0)?;
                let bytes = std::mem::take(&mut command);
                let line = String::from_utf8_lossy(&bytes);
                let line = if line == ".\r\n" { END_OF_MAIL } else { line.trim_end() };
                let fault = lock(script).hear(line);
                match &fault {
                    Some(Fault::Hang) => break,
                    Some(Fault::Drop) => return None,
                    Some(Fault::Reply(reply)) => {
                        let reply = reply.replace("{tag}", line.split(' ').next()?) + "\r\n";
                        client.write_all(reply.as_bytes()).await.ok()?;
                        if line == END_OF_MAIL {
                            return None;
                        }
                        continue;
                    }
                    Some(Fault::ReplyBytes(bytes)) => return client.write_all(bytes).await.ok(),
                    Some(Fault::DropAfter(count)) => allowance = *count,
                    Some(Fault::Delay(_)) | None => {}
                }
                let bytes = edited(&mut lock(script).command_edits, bytes.clone());
                server.write_all(&bytes).await.ok()?;
                server.flush().await.ok()?;
                if let Some(Fault::Delay(delay)) = fault {
                    tokio::time::sleep(delay).await;
                }
            }
            read = server.read_until(b'\n', &mut answer) => {
                read.ok().filter(|count| *count > 0)?;
                if lock(script).hanging {
                    break;
                }
                let line = lock(script).censor(std::mem::take(&mut answer));
                client.write_all(&line[..line.len().min(allowance)]).await.ok()?;
                allowance = allowance.checked_sub(line.len())?;
            }
        }
    }
    drop(server);
    tokio::io::copy(&mut client, &mut tokio::io::sink()).await.ok().map(drop)
}
