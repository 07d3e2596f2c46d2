//! What a writer's words say of a curve.

use game_engine::Dot;

/// The facts that words give about a curve. Which of them tell its readings apart depends on the
/// position. Words that contradict each other give no facts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    /// The dots that it goes round: `encloses 2`.
    pub ringed: Vec<Dot>,
    /// The dots that are inside, perhaps inside an older ring: `with 2 inside`.
    pub inside: Vec<Dot>,
    /// The dots that are not: `3 stays outside`, `but not 3`.
    pub outside: Vec<Dot>,
    /// How much it holds, when no dots are named.
    pub holds: Option<Holds>,
    /// Two dots that it puts on different sides.
    pub parts: Option<(Dot, Dot)>,
    /// Whether it lies in an enclosed region, or in the outer one.
    pub is_enclosed: Option<bool>,
    /// The dots in whose region it lies.
    pub beside: Vec<Dot>,
    /// The dots that it keeps away from.
    pub away: Vec<Dot>,
    /// Whether these facts correct what was said before, even in the notation.
    pub is_revised: bool,
}

/// How much a ring holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// `a small loop`, which a drawing may overrule.
    Little,
    /// `nothing inside`
    Nothing,
    /// `both of the other dots`
    Everything,
}

impl Curve {
    /// Whether the words say nothing of it.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
