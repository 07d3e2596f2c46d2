//! What a word or phrase can do. Each name here is a key of the files in `languages/`.

use serde::Deserialize;

use crate::command::Command;

/// The part that a phrase plays where it stands. The longest phrase wins, so an idiom such as
/// `not so fast` hides the roles of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    // Words that change nothing.
    /// Only shows which language a text is in.
    Common,
    /// `well`, `hmm`
    Filler,
    /// `please`, `could you`
    Polite,
    /// `thanks`, `good game`: what needs no answer.
    Courtesy,
    Greeting,
    SignOff,
    /// `your turn`
    Handover,
    /// `will`, `just`, `to`: what may stand between a subject and its verb or object.
    Glue,
    The,
    /// `a`, `for`: just before a pair of numbers, it shows that the verb is about something else.
    Loose,
    /// A line that ends in it goes on in the next.
    Unfinished,

    // People.
    Me,
    /// Anyone else.
    You,
    Referee,

    // Making a move.
    Play,
    Join,
    Loop,
    Dot,
    Cross,
    And,
    To,
    /// `from`, `between`
    From,
    /// `at`, in `a loop at 3`
    At,
    Itself,
    /// `the dot you just made`
    Newest,
    /// `creating`, before the new dot's number.
    Creating,
    /// `move`
    Label,
    /// `answer`: a label only with a colon.
    ColonLabel,
    /// `final`, in `my final move:`
    InLabel,
    /// The keys that give a move's two ends in JSON or YAML.
    FirstEnd,
    SecondEnd,
    /// `is my move`, after one.
    Claim,
    /// `killing`: what may follow a move and leave it made.
    Sequel,
    /// `actually`: a move after it takes the place of one before it in the same text.
    Correct,
    /// Alone before a move, it corrects too.
    Sorry,
    /// `I meant`: the corrections that may be of an earlier mail.
    Meant,

    // Talking about a move.
    /// `but`, `so`: what came before has no bearing on what follows.
    Turn,
    /// The turns that take something back.
    But,
    /// `because`, `which`: starts a clause.
    Subclause,
    /// `is`, `seems`: after a move, it starts an opinion of it.
    Is,
    Then,
    Or,
    Not,
    /// `instead of`
    Rather,
    Past,
    Would,
    If,
    /// `maybe`
    Hedge,
    Can,
    Later,
    /// `considered`, `options`
    Talk,
    /// `risky`
    Bad,
    /// `nice`, which before `move` speaks of the opponent's.
    Praise,
    /// `like this`
    Example,
    /// `format`, which may or may not announce an example.
    Form,

    // Numbers that are no move.
    /// `days`, after them.
    Unit,
    /// `room`, before them.
    Numbered,
    /// `score`, anywhere near them.
    OtherTopic,

    // Answers.
    Yes,
    /// `yeah`: the yeses that are one whatever follows them.
    Outright,
    /// `ok`: yes only if nothing else is said.
    Okay,
    No,
    /// `option`, before a letter.
    Option,

    // Curves.
    Enclose,
    Inside,
    /// `in`, which means inside only after a dot: `with 2 in`.
    Within,
    Outside,
    Beside,
    Away,
    /// `separates`
    Parting,
    Nothing,
    /// `both`, `the other dots`
    All,
    Small,
    /// `region`
    Area,
    /// `leaving`, in `around 2 leaving 3 outside`
    While,

    // Set-ups.
    Game,
    /// `how about`
    Propose,
    /// `left`, `now`: a count beside it describes a position.
    Describing,
    /// Other words that a plain set-up may hold.
    SetUp,
    Brussels,
    Misere,
    Normal,
    Level,
    Easy,
    Medium,
    Perfect,
    Harder,
    Easier,
    WriterStarts,
    ReaderStarts,
    Minute,
    Hour,
    Day,
    Week,
    PerMove,
    NoClock,
    Rounds,
    Quiet,
    NamesOnly,
    Again,
    Language,
    /// This language's own name, and its name in others.
    LanguageName,

    /// `what`, `show me`: starts a question or a request.
    Asking,
    /// `give up`: a command's word that is often meant otherwise.
    Figurative,
    /// `you win`, which may go with a resignation.
    Concession,

    /// The keys of `[says]`: the command, in a clause of its own.
    #[serde(skip)]
    Says(Command),
    /// From the list `numbers`.
    #[serde(skip)]
    Number(u32),
    /// From the list `ordinals`. Zero is the first.
    #[serde(skip)]
    Ordinal(usize),
}

/// What a phrase shows about its sentence, wherever it stands and whatever it overlaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cue {
    /// `still thinking`
    Undecided,
    /// `scratch that`
    Retract,
    /// `my mistake`
    Slip,
    /// `hockey`, `half time`: two numbers near it may be a score.
    Sport,
    /// `moves so far`
    Recap,
    /// `fancy a game`
    Invite,
    /// `go first`, `opening move`
    Opens,
    /// `tricky` and `simple`, of a puzzle.
    Hard,
    Easy,
    /// `sometime`, which takes the force out of an invitation.
    NotNow,
    /// `out of the office`
    Canned,
    /// `see attached`
    Attached,
    /// `what if`
    Supposing,
    /// `wins`, `a good move`: a question about a move wants a verdict on it.
    Judging,
    /// `Mrs`, before a name.
    Title,
    /// A date that needs no calendar.
    Tomorrow,
    /// From the list `homophones`: what dictation may write for this number.
    #[serde(skip)]
    SoundsLike(u32),
    /// From the list `letters`: what dictation may write for this letter. Zero is `A`.
    #[serde(skip)]
    Letter(usize),
    /// From the list `months`. January is 1.
    #[serde(skip)]
    Month(i8),
    /// From the list `weekdays`. Monday is 1.
    #[serde(skip)]
    Weekday(i8),
}
