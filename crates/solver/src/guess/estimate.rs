//! What the network's outputs mean: chances of values, and first proof numbers.

use std::array::from_fn;

use super::features::Bulk;
use super::network::{OUTPUTS, VALUES, output_for};
use crate::numbers::Numbers;
use crate::quick_math::{log2, power};

/// How much of the network's correction to the work is applied. It has seen only what was proven.
const TRUST: f32 = 0.45;
/// A verdict's first number is its work over its chance, each to these powers.
const WORK_WEIGHT: f32 = 0.88;
const CHANCE_WEIGHT: f32 = 0.5;
/// However sure a guess is, the other verdict keeps this chance.
const LEAST_CHANCE: f32 = 0.02;
/// A loss looks dearer than its work by this much, as a logarithm.
const LOSS_BIAS: f32 = 1.8;
/// Proofs are short where a move soon cuts the land in halves. So each life that the largest region
/// has over `ROOMY_LIVES` adds this to the logarithm of the work.
const ROOMY_WORK: f32 = 0.04;
const ROOMY_LIVES: f32 = 21.0;
/// Values over 1 follow no pattern, so proofs beside such heaps share little. There, each life
/// over `TAME_LIVES` adds this to the logarithm of the work.
const WILD_WORK: f32 = 0.09;
const TAME_LIVES: f32 = 7.0;

/// A chance for each value up to 7.
type Chances = [f32; 8];

/// What a position is expected to be worth, and to cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Guess {
    /// How likely each value is, in proportion.
    odds: [u16; VALUES],
    /// The binary logarithms of the work of proving a loss, and a win.
    loss_work: f32,
    win_work: f32,
    /// What a heap over 1 adds to both.
    wild_work: f32,
}

impl Guess {
    #[inline]
    pub(super) fn new(outputs: &[f32; OUTPUTS], bulk: Bulk) -> Self {
        let best = outputs[..VALUES].iter().fold(f32::MIN, |best, &score| best.max(score));
        let odds = |value| 1 + power(15.0 + outputs[output_for(value, bulk.lives)] - best) as u16;
        let roomy = ROOMY_WORK * (f32::from(bulk.largest) - ROOMY_LIVES).max(0.0);
        Self {
            odds: from_fn(odds),
            loss_work: bulk.plain_work() + roomy + TRUST * outputs[VALUES],
            win_work: bulk.plain_work() + roomy + TRUST * outputs[VALUES + 1],
            wild_work: WILD_WORK * (bulk.lives as f32 - TAME_LIVES).max(0.0),
        }
    }

    /// The chance of each value, when only these are possible.
    #[inline]
    pub(crate) fn chances(&self, possible: u32) -> Chances {
        let odds: Chances = from_fn(|value| {
            f32::from(self.odds[value.min(VALUES - 1)]) * (possible >> value & 1) as f32
        });
        let scale = 1.0 / (odds.iter().sum::<f32>() + 1.0);
        odds.map(|odds| odds * scale)
    }

    /// Its first numbers beside a heap.
    #[inline]
    pub(crate) fn beside(&self, heap: u8, possible: u32) -> Numbers {
        self.numbers(self.chances(possible)[usize::from(heap.min(7))], (heap > 1).into())
    }

    /// Its first numbers beside a heap of uncertain size.
    pub(crate) fn beside_any(&self, heaps: Chances, possible: u32) -> Numbers {
        let chance = self.chances(possible).iter().zip(heaps).map(|(own, heap)| own * heap).sum();
        self.numbers(chance, 1.0 - heaps[0] - heaps[1])
    }

    /// The cost of finding its value, whatever that is.
    pub(crate) fn whole_cost(&self, possible: u32) -> f32 {
        let [zero, one, ..] = self.chances(possible);
        let cost = |work| power(WORK_WEIGHT * work);
        (zero + one) * cost(self.loss_work)
            + (1.0 - zero - one) * cost(self.loss_work + self.wild_work)
    }

    /// First numbers, from the chances of a loss and of a heap over 1.
    #[inline]
    fn numbers(&self, chance: f32, wild: f32) -> Numbers {
        let number = |work, chance| {
            power(
                WORK_WEIGHT * (work + wild * self.wild_work)
                    - CHANCE_WEIGHT * log2(chance + LEAST_CHANCE),
            )
        };
        Numbers::open(
            number(self.win_work, 1.0 - chance),
            number(self.loss_work + LOSS_BIAS, chance),
        )
    }
}
