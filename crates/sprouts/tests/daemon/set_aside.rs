//! Due work that keeps failing is named and skipped, costs no other work, and goes on once mended.

use mail_rig::Rig;
use sprouts::Offline;
use sprouts::config::Config;

use crate::stage::{Client, Draft, Home, Reply};

const NOW: &str = "2030-01-01T09:00:00Z";
const AN_HOUR_LATER: &str = "2030-01-01T10:00:00Z";

const DAMAGE_ADA: &str =
    "UPDATE correspondents SET state = '[' || state WHERE address LIKE 'ada@%'";
const MEND_ADA: &str = "UPDATE correspondents SET state = ltrim(state, '[')";

/// Begins a tournament of four, and gives its id and the first mail of each game.
fn tournament(deliver: impl Fn(&[&Draft]) -> Vec<Reply>) -> (String, Vec<Reply>) {
    let players = ["ada", "bob", "cy", "dee"];
    let invitation = players.into_iter().fold(Draft::new("tom", "tournament"), Draft::to);
    let opening = deliver(&[&invitation]).remove(0);
    deliver(&players.map(|player| Draft::new(player, "join").answering(&opening)).each_ref());
    let mut mails = deliver(&[&Draft::new("tom", "begin").answering(&opening)]);
    mails.retain(|mail| mail.event == "started");
    (opening.line("Tournament"), mails)
}

/// The error of a run that has no mail, and so only does what is due.
fn due_work_fails(home: &Home) -> String {
    home.fail(&["deliver", "--out", "out", "--now", NOW])
}

#[test]
fn deliver_names_a_tournament_with_a_damaged_member_and_ends() {
    let home = Home::offline();
    let (id, _) = tournament(|mails| home.deliver_at(NOW, mails));
    home.sql(DAMAGE_ADA);
    home.run(&["forget", "bob@rig.test"]);
    let error = due_work_fails(&home);
    assert!(error.contains(&format!("error: tournament {id}: ")), "{error}");
    assert!(error.contains("ada@rig.test"), "{error}");

    // The operator's way out is to forget the damaged member too.
    home.run(&["forget", "ada@rig.test"]);
    home.deliver_at(NOW, &[]);
    assert!(home.query("SELECT id FROM tournaments WHERE is_due").is_empty());
}

#[test]
fn the_daemon_names_that_tournament_once_in_its_log_and_in_health() {
    let rig = Rig::start();
    let home = Home::new(&rig.config()).with(&[("IMAP__POLL_SECONDS", "1")]);
    let (id, _) = tournament(|mails| home.deliver(mails));
    home.sql(DAMAGE_ADA);
    let daemon = home.serve();
    home.run(&["forget", "bob@rig.test"]);
    home.await_health(&format!("set aside: tournament {id}"));
    Client::new(&rig, "eve").ask(&Draft::new("eve", "play?"));
    assert!(home.fail(&["health"]).contains(&id));
    daemon.stop();
    assert_eq!((home.count("set_aside"), home.count(&id)), (1, 1));

    home.sql(MEND_ADA);
    let _daemon = home.serve();
    home.await_log(r#""outcome":"tournament""#, 1);
    home.await_health("Mail is flowing");
}

#[test]
fn a_game_ends_though_its_tournament_cannot_take_the_result_yet() {
    let home = Home::offline();
    let (id, games) = tournament(|mails| home.deliver_at(NOW, mails));
    let has_ada = |game: &serde_json::Value| game["players"].to_string().contains("ada@");
    let other = home.export().into_iter().find(|game| !has_ada(game)).unwrap();
    let started = games.iter().find(|mail| mail.line("Game") == other["id"]).unwrap();
    let loser = other["players"][0].as_str().unwrap().trim_end_matches("@rig.test");
    home.sql(DAMAGE_ADA);

    let replies = home.deliver_at(NOW, &[&Draft::new(loser, "resign").answering(started)]);
    assert_eq!(replies[0].event, "finished");
    assert!(due_work_fails(&home).contains(&format!("tournament {id}")));

    home.sql(MEND_ADA);
    home.deliver_at(AN_HOUR_LATER, &[]);
    let table = home.run(&["standings", &id, "--csv"]);
    let leader: Vec<_> = table.lines().nth(1).unwrap().split(',').collect();
    assert_eq!((leader[1], leader[3]), (other["players"][1].as_str().unwrap(), "1"));
}

/// Handles a mail, and leaves its search, study or notice undone.
fn receive_only(home: &Home, mail: &Draft) {
    let database = home.path("sprouts.db");
    let config = format!("address = \"referee@rig.test\"\ndatabase = {database:?}");
    let referee = Offline::open(&Config::from_toml(&config).unwrap(), None).unwrap();
    let now = NOW.parse().unwrap();
    referee.receive_without_thinking(mail.raw(), now, now).unwrap();
}

#[test]
fn a_damaged_search_study_or_notice_fails_no_other_mail_and_is_done_once_mended() {
    for (kind, table, text) in
        [("search", "games", "1-2"), ("study", "studies", "puzzle"), ("notice", "notices", "help")]
    {
        let (home, mail) = (Home::offline(), Draft::new("ada", text));
        receive_only(&home, &mail);
        home.sql(&format!("UPDATE {table} SET state = '[' || state"));

        assert_eq!(home.deliver_at(NOW, &[&Draft::new("bob", "1-2")]).len(), 1);
        assert!(due_work_fails(&home).contains(&format!("error: {kind} ")));

        home.sql(&format!("UPDATE {table} SET state = ltrim(state, '[')"));
        assert!(home.deliver_at(AN_HOUR_LATER, &[])[0].answers(&mail), "{kind}");
    }
}

#[test]
fn a_damaged_notice_stops_its_games_timers_until_a_newer_board_replaces_it() {
    let home = Home::offline();
    let started = home.deliver_at(NOW, &[&Draft::new("ada", "Sprouts? You go first.").to("bob")]);
    receive_only(&home, &Draft::new("bob", "1-2").to("ada").answering(&started[0]));
    home.sql("UPDATE notices SET state = '{}'");
    let days_later = "2030-01-06T09:00:00Z";
    assert!(home.fail(&["deliver", "--out", "out", "--now", days_later]).contains("notice"));
    assert!(home.files_in("out").is_empty());

    let answer = Draft::new("ada", "Move: 3-4").to("bob");
    assert_eq!(home.deliver_at(days_later, &[&answer])[0].event, "moved");
    assert!(home.query("SELECT id FROM outbox").is_empty());
}
