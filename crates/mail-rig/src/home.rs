//! The servers' folder: settings, certificates and mail.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::TempDir;

use crate::accounts::{DOMAIN, PASSWORD};
use crate::authority::Authority;
use crate::ports::Ports;
use crate::process::{logs, output};

/// A file of settings, with `@name@` for each value to fill in. The sandbox uses them too.
macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../conf/", $name, ".conf"))
    };
}

const NEW_CERTIFICATE: &str =
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30";

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new(ports: &Ports, authority: Option<&Authority>) -> Self {
        // Not under TMPDIR: the path of a Unix socket must be short, and open to `nobody`.
        let home = Self(TempDir::with_prefix_in("rig", "/tmp").expect("make the rig's folder"));
        let path = home.path();
        fs::set_permissions(path, Permissions::from_mode(0o755)).expect("open the rig's folder");
        for folder in ["certs/localhost", &format!("domains/{DOMAIN}"), "mail", "queue"] {
            fs::create_dir_all(path.join(folder)).expect(folder);
        }
        // Dovecot will not touch mail as root.
        let (user, group) = match output(path, "id -u").as_str() {
            "0" => ("nobody".into(), output(path, "id -gn nobody")),
            _ => (output(path, "id -un"), output(path, "id -gn")),
        };
        output(path, &format!("chown {user}:{group} mail"));
        home.make_certificates();

        let values = [
            ("home", path.display().to_string()),
            ("user", user),
            ("group", group),
            ("password", PASSWORD.into()),
            ("listen", "127.0.0.1".into()),
            ("imap", ports.imap.to_string()),
            ("imaps", ports.imaps.to_string()),
            ("smtp", ports.smtp.to_string()),
            ("submission", ports.submission.to_string()),
            ("submissions", ports.submissions.to_string()),
            ("oauth_submission", ports.oauth_submission.to_string()),
            ("more_protocols", authority.map_or("", |_| "submission").into()),
            ("authority", authority.map(Authority::url).unwrap_or_default()),
        ];
        let write = |name: &str, template: &str| {
            let fill =
                |text: String, (key, value): &(_, String)| text.replace(&format!("@{key}@"), value);
            fs::write(path.join(name), values.iter().fold(template.into(), fill)).expect(name);
        };
        let (basic, oauth) = if output(path, "dovecot --version").starts_with("2.3") {
            write("oauth2.conf", template!("dovecot-2.3-introspection"));
            (template!("dovecot-2.3"), template!("dovecot-2.3-oauth"))
        } else {
            (template!("dovecot-2.4"), template!("dovecot-2.4-oauth"))
        };
        let mut dovecot = vec![basic, template!("dovecot")];
        if authority.is_some() {
            dovecot.extend([oauth, template!("dovecot-submission")]);
        }
        write("dovecot.conf", &dovecot.concat());
        write("chasquid.conf", template!("chasquid"));
        home
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// An authority's, and the server's own.
    fn make_certificates(&self) {
        output(
            self.path(),
            &format!("{NEW_CERTIFICATE} -subj /CN=rig-ca -keyout ca.key -out ca.pem"),
        );
        let server = "-subj /CN=localhost -CA ca.pem -CAkey ca.key \
             -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost,IP:127.0.0.1 \
             -keyout certs/localhost/privkey.pem -out certs/localhost/fullchain.pem";
        output(self.path(), &format!("{NEW_CERTIFICATE} {server}"));
    }

    /// Replaces both certificates with one, which is an authority's and the server's at once.
    pub(crate) fn merge_certificates(&self) {
        let both = "-subj /CN=127.0.0.1 -addext basicConstraints=critical,CA:TRUE \
             -addext subjectAltName=IP:127.0.0.1 -keyout certs/localhost/privkey.pem -out ca.pem";
        output(self.path(), &format!("{NEW_CERTIFICATE} {both}"));
        output(self.path(), "cp ca.pem certs/localhost/fullchain.pem");
    }

    /// Makes Dovecot answer the fetch of an unreadable mail with `NO`. By default it hangs up.
    pub(crate) fn refuse_failed_fetches(&self) {
        let path = self.path().join("dovecot.conf");
        let settings = fs::read_to_string(&path).expect("read Dovecot's settings");
        fs::write(path, settings + "imap_fetch_failure = no-after\n").expect("add a setting");
    }

    /// Sets the permissions of each mail in an inbox that holds `words`.
    pub(crate) fn set_mail_mode(&self, name: &str, words: &str, mode: u32) {
        let inbox = self.path().join("mail").join(name).join("Maildir");
        let list = |folder| fs::read_dir(inbox.join(folder)).expect("list the inbox").flatten();
        for path in ["new", "cur"].into_iter().flat_map(list).map(|entry| entry.path()) {
            // A file that cannot be read is one whose mode was set earlier.
            if fs::read_to_string(&path).ok().is_none_or(|mail| mail.contains(words)) {
                fs::set_permissions(path, Permissions::from_mode(mode)).expect("set a mail's mode");
            }
        }
    }

    /// Whether chasquid has accepted a mail that it has yet to deliver.
    pub(crate) fn has_queued_mail(&self) -> bool {
        let mut queue =
            fs::read_dir(self.path().join("queue/queue")).expect("list the queue").flatten();
        // A hidden file is one that was still being written when chasquid was killed.
        queue.any(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    }

    /// Deletes Dovecot's index of an inbox, all but its note of the last UIDVALIDITY it used.
    pub(crate) fn forget_uids(&self, name: &str) {
        let inbox = self.path().join("mail").join(name).join("Maildir");
        for entry in fs::read_dir(inbox).expect("list the inbox").flatten() {
            let file = entry.file_name().to_string_lossy().into_owned();
            if file.starts_with("dovecot") && !file.starts_with("dovecot-uidvalidity") {
                fs::remove_file(entry.path()).expect("delete an index");
            }
        }
    }
}

impl Drop for Home {
    /// A failing test must show whether the fault lay with a server.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let logs = logs(self.path());
            let is_trouble =
                |line: &&str| ["rror", "fail", "Fatal"].iter().any(|w| line.contains(w));
            let troubles: Vec<_> = logs.lines().filter(is_trouble).collect();
            let last = &troubles[troubles.len().saturating_sub(20)..];
            eprintln!("The servers' last troubles:\n{}", last.join("\n"));
        }
    }
}
