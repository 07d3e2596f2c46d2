//! `check` names the cause and the cure of each fault.

use std::fs;
use std::process::Stdio;

use mail_link::Security;
use mail_rig::{Fault, Rig, Server};

use super::{Host, Running};

#[test]
fn a_sound_set_up_passes_and_is_left_as_it_was() {
    let rig = Rig::start();
    let smtp = rig.proxy(Server::Smtp);
    let host = Host::new(&rig.config_through(None, Some(&smtp)));
    let report = host.passes(&[]);
    let parts: Vec<_> = report
        .lines()
        .filter_map(|line| line.strip_prefix("ok")?.split_whitespace().next())
        .collect();
    assert_eq!(parts, ["config", "database", "IMAP", "folder", "SMTP"]);
    assert_eq!(fs::read_dir(host.file("")).unwrap().count(), 1);
    assert_eq!((smtp.heard("RCPT").len(), smtp.heard("DATA").len()), (1, 0));
}

#[test]
fn each_wrong_server_setting_is_named() {
    let mut rig = Rig::start();
    let host = Host::new(&rig.config());
    for (key, server, other) in
        [("imap", Server::Imap, Server::Smtp), ("smtp", Server::Smtp, Server::Imap)]
    {
        let fails = |changes: &[(&str, &str)], cause: &str, cure: &str| {
            let keys: Vec<_> = changes.iter().map(|(name, _)| format!("{key}.{name}")).collect();
            let changes: Vec<_> =
                keys.iter().zip(changes).map(|(key, (_, value))| (key.as_str(), *value)).collect();
            host.fails(&changes, &[cause, &format!("{key}.{cure}"), "1 of the checks failed"])
        };
        let port = |server, security| rig.port(server, security).to_string();
        // No resolver looks up a name with an empty label, so this asks nothing of the network.
        fails(&[("host", "local..host")], "cannot find the host", "host");
        fails(&[("port", &port(other, Security::Tls))], "another kind of server", "port");
        let starttls = port(server, Security::StartTls);
        fails(&[("port", &starttls)], "does not speak TLS", "security = \"starttls\"");
        let hasty = [("security", "starttls"), ("timeout_seconds", "3")];
        fails(&hasty, "no greeting", "security = \"tls\"");
        // Loopback too, but not on the certificate.
        fails(&[("host", "::ffff:127.0.0.1")], "certificate is not valid", "host");
        let said = fails(&[("password", "hunter2")], "refused the login", "username");
        assert!(said.contains("Check the password") && !said.contains("hunter2"));
    }
    let clear = rig.port(Server::Smtp, Security::None).to_string();
    let clear = [("smtp.port", clear.as_str()), ("smtp.security", "none")];
    host.fails(&clear, &["encrypted connection", "smtp.security = \"starttls\""]);

    let untrusting = Host::new(&rig.config().replace("ca_file", "#"));
    untrusting.fails(&[], &["trusted authority", "imap.ca_file", "smtp.ca_file"]);

    rig.stop_server(Server::Smtp);
    host.fails(&[], &["cannot connect", "smtp.port", "firewall"]);
}

#[test]
fn a_server_that_will_not_send_for_the_address_is_found_out() {
    let rig = Rig::start();
    let smtp = rig.proxy(Server::Smtp);
    let host = Host::new(&rig.config_through(None, Some(&smtp)));
    smtp.once("MAIL FROM", Fault::Reply("553 5.7.1 Not \x1b[31myours".into()));
    let said = host.fails(&[], &["will not send from this address", "alias"]);
    assert!(!said.contains('\x1b'));
    smtp.once("RCPT", Fault::Reply("554 5.7.1 Relay access denied".into()));
    host.fails(&[], &["Relay access denied", "relays mail for this login"]);
}

#[test]
fn a_missing_folder_and_a_crowded_one_are_named() {
    let rig = Rig::start();
    let host = Host::new(&rig.config());
    rig.player("referee").append("Sprouts", &[b"Subject: Old\r\n\r\n"; 51]);
    let cure = "`imap.folder` to one of \"Sprouts\", \"INBOX\"";
    host.fails(&[("imap.folder", "sprout")], &["cannot open the folder \"sprout\"", cure]);
    host.fails(&[("imap.spam_folder", "Junk")], &["`imap.spam_folder` to one of"]);
    host.fails(&[("imap.folder", "Sprouts")], &["holds 51 mails", "imap.dedicated = true"]);
    host.passes(&[("imap.folder", "Sprouts"), ("imap.dedicated", "true")]);
}

#[test]
fn a_running_referee_passes_however_full_its_folder_has_grown() {
    let rig = Rig::start();
    let host = Host::new(&rig.config());
    let _daemon = Running(host.sprouts("serve").stderr(Stdio::null()).spawn().unwrap());
    host.wait_until_healthy();
    rig.player("referee").append("INBOX", &[b"Subject: New\r\n\r\n"; 51]);
    assert!(host.passes(&[]).contains("sprouts.db can be written"));
    host.wait_until_healthy();
}

#[test]
fn a_database_that_cannot_be_written_is_named() {
    let rig = Rig::start();
    let host = Host::new(&rig.config());
    let cure = "Set `database`";
    host.fails(&[("database", "no/folder/games.db")], &["cannot create no/folder/games.db", cure]);
    host.fails(&[("database", ".")], &["cannot write to .", cure]);
    host.fails(&[("database", "config.toml")], &["not a database", cure]);
    assert_eq!(fs::read_to_string(host.file("config.toml")).unwrap(), rig.config());
}

#[test]
fn a_config_with_no_servers_is_named() {
    Host::new("address = 'referee@rig.test'").fails(&[], &["FAIL  config", "set `imap.host`"]);
    Host::new("").fails(&[], &["no `address` is set", "config.example.toml"]);
}
