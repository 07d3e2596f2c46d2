//! Mails far past real use, shared by the tests and the benchmark.

const HEAD: &str = "From: bob@example.org\nTo: referee@example.org\nSubject: Re: Sprouts\n";
const MEGABYTE: usize = 1 << 20;
const LEVELS: usize = 10_000;

/// A name, how to build the mail with so many megabytes of filling, and what it says.
pub(crate) type Case = (&'static str, fn(usize) -> String, &'static str);

pub(crate) const CASES: [Case; 18] = [
    (
        "25 MB of labelled lines",
        |size| text("plain", "3-4\n\n", "Note: none\n", size, ""),
        "move 3-4",
    ),
    ("25 MB attachment", attachment, "move 3-4"),
    (
        "25 MB of prose",
        |size| text("plain", "3-4\n\n", "Nothing to see in here, on 4 May 2026.\n", size, ""),
        "move 3-4",
    ),
    (
        "25 MB of quotes, move below",
        |size| text("plain", "", "> Move: 2-3 → 5\n", size, "\n3-4"),
        "move 3-4",
    ),
    ("25 MB of line breaks", |size| text("plain", "3-4", "\n", size, ""), "move 3-4"),
    (
        "25 MB of HTML",
        |size| text("html", "<p>3-4</p>", "<div><b>Hello</b> there</div>", size, ""),
        "move 3-4",
    ),
    (
        "25 MB of MIME parts",
        |size| {
            text("plain", "", "--b\n\n", size, "").replacen(
                "text/plain",
                "multipart/mixed; boundary=b",
                1,
            )
        },
        "nothing",
    ),
    ("26 MB", |_| text("plain", "3-4", "x", 26, ""), "unread TooLarge(26214400)"),
    (
        "10,000 quote marks",
        |_| text("plain", &"> ".repeat(LEVELS), "", 0, "Move: 2-3\n3-4"),
        "move 3-4",
    ),
    ("10,000 nested replies", nested_replies, "move 3-4"),
    (
        "10,000 header blocks",
        |_| {
            text(
                "plain",
                "3-4\n\n",
                "",
                0,
                &"From: ada@example.org\nSent: 4 May 2026\n\nHm.\n\n".repeat(LEVELS),
            )
        },
        "move 3-4",
    ),
    (
        "10,000 replies of numbers",
        |_| {
            let numbers = "join dot 1 or 2, 3 ".repeat(20);
            let mail = format!("From: ada@example.org\nSent: 4 May 2026\n\n{numbers}\n\n");
            text("plain", "3-4\n\n", "", 0, &mail.repeat(LEVELS))
        },
        "move 3-4",
    ),
    (
        "10,000 blockquotes",
        |_| text("html", "3-4", "", 0, &"<blockquote>2-3".repeat(LEVELS)),
        "unread TooDeep(2000)",
    ),
    ("10,000 MIME levels", nested_parts, "unread TooDeep(50)"),
    (
        "10,000 attached mails",
        |_| format!("{HEAD}{}\n2-3", "Content-Type: message/rfc822\n\n".repeat(LEVELS)),
        "nothing",
    ),
    ("1 MB line", |_| text("plain", "", "x", 1, "\n3-4"), "move 3-4"),
    ("1 MB line of pairs", |_| text("plain", "Move: 3-4\n\nNot ", "1-2, ", 1, ""), "labelled 3-4"),
    (
        "1 MB tag",
        |_| {
            text(
                "html",
                "3-4<a",
                "",
                0,
                &(0..150_000).map(|n| format!(" a{n}")).collect::<String>(),
            )
        },
        "move 3-4",
    ),
];

fn text(subtype: &str, start: &str, filling: &str, megabytes: usize, end: &str) -> String {
    let filling = filling.repeat((megabytes * MEGABYTE).checked_div(filling.len()).unwrap_or(0));
    format!("{HEAD}Content-Type: text/{subtype}; charset=utf-8\n\n{start}{filling}{end}\n")
}

fn attachment(size: usize) -> String {
    let photo = format!("{}\n", "QUJD".repeat(19)).repeat(size * MEGABYTE / 77);
    format!(
        "{HEAD}Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: image/png\n\
         Content-Transfer-Encoding: base64\n\n{photo}--b\n\n3-4\n--b--\n"
    )
}

/// With a mark for every level it would pass the size limit.
fn nested_replies(_: usize) -> String {
    let level = |n: usize| format!("{} On 4 May 2026, Ada wrote:\n", ">".repeat(1 + n / 4));
    text("plain", "3-4\n\n", "", 0, &(0..LEVELS).map(level).collect::<String>())
}

fn nested_parts(_: usize) -> String {
    let level = |n| format!("Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n");
    format!("{HEAD}{}\n3-4\n", (0..LEVELS).map(level).collect::<String>())
}
