//! Paths as walls on a grid with one free lane between any two rows or columns in use, so that
//! free cells are connected exactly where the paper is.

use std::collections::BinaryHeap;

use super::geometry::{Heading, Point, distance, levels, rank, simplify};

/// A cell's index.
pub(super) type Cell = usize;

const WALL: u8 = 1 << 4;

#[derive(Clone)]
pub(super) struct Maze {
    lanes: [Vec<i32>; 2],
    /// `WALL`, and one bit for each heading in which the wall goes on.
    cells: Vec<u8>,
}

impl Maze {
    /// One of `walls` must be a frame round the rest. Their coordinates must be even.
    pub(super) fn new(walls: &[&[Point]]) -> Self {
        let lanes = [0, 1].map(|axis| {
            let used = levels(walls.iter().flat_map(|wall| wall.iter().copied()), axis);
            let between = used.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1])]);
            between.chain(used.last().copied()).collect::<Vec<_>>()
        });
        let mut maze = Self { cells: vec![0; lanes[0].len() * lanes[1].len()], lanes };
        walls.iter().for_each(|wall| maze.build(wall));
        maze
    }

    /// Adds a wall along existing lanes.
    pub(super) fn build(&mut self, wall: &[Point]) {
        let mut cell = self.cell(wall[0]);
        self.cells[cell] |= WALL;
        for pair in wall.windows(2) {
            let (heading, end) = (Heading::between(pair[0], pair[1]), self.cell(pair[1]));
            while cell != end {
                self.cells[cell] |= 1 << heading as u8;
                cell = self.next(cell, heading);
                self.cells[cell] |= WALL | 1 << heading.reversed() as u8;
            }
        }
    }

    pub(super) fn size(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn cell(&self, [x, y]: Point) -> Cell {
        rank(&self.lanes[1], y) * self.lanes[0].len() + rank(&self.lanes[0], x)
    }

    pub(super) fn point(&self, cell: Cell) -> Point {
        let width = self.lanes[0].len();
        [self.lanes[0][cell % width], self.lanes[1][cell / width]]
    }

    pub(super) fn next(&self, cell: Cell, heading: Heading) -> Cell {
        match heading {
            Heading::Up => cell - self.lanes[0].len(),
            Heading::Right => cell + 1,
            Heading::Down => cell + self.lanes[0].len(),
            Heading::Left => cell - 1,
        }
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.cells[cell] == 0
    }

    pub(super) fn goes_on(&self, cell: Cell, heading: Heading) -> bool {
        self.cells[cell] & 1 << heading as u8 != 0
    }

    /// The open headings at a wall cell, clockwise from `after` up to the next wall.
    pub(super) fn openings(&self, cell: Cell, after: Heading) -> impl Iterator<Item = Heading> {
        (1..=4).map(move |n| after.turned(n)).take_while(move |&way| !self.goes_on(cell, way))
    }

    /// Goes round and round a wall with the open side on the left. Each step is a cell and the
    /// heading back to the one before.
    pub(super) fn follow(
        &self,
        cell: Cell,
        back: Heading,
    ) -> impl Iterator<Item = (Cell, Heading)> {
        std::iter::successors(Some((cell, back)), |&(cell, back)| {
            let onward = (1..=4).map(|n| back.turned(n)).find(|&way| self.goes_on(cell, way))?;
            Some((self.next(cell, onward), onward.reversed()))
        })
    }

    /// Sets `value` in `map` for all that is connected to `start`: its wall, or its free cells.
    pub(super) fn flood<T: Copy + PartialEq>(&self, start: Cell, map: &mut [T], value: T) {
        let free = self.is_free(start);
        let mut pending = vec![start];
        map[start] = value;
        while let Some(cell) = pending.pop() {
            for way in Heading::ALL.into_iter().filter(|&way| free || self.goes_on(cell, way)) {
                let next = self.next(cell, way);
                if self.is_free(next) == free && map[next] != value {
                    map[next] = value;
                    pending.push(next);
                }
            }
        }
    }

    /// The cheapest path through free cells from one of `exits` to a cell that `is_goal`.
    /// `least_left` must never overestimate the distance to a goal.
    pub(super) fn path(
        &self,
        exits: impl Iterator<Item = (Cell, Heading)>,
        bend: i32,
        is_goal: impl Fn(Cell) -> bool,
        least_left: impl Fn(Point) -> i32,
    ) -> Option<Vec<Point>> {
        // A state is a cell and the heading on entering it; `came` holds the heading before that.
        let state = |cell: Cell, heading: Heading| 4 * cell + heading as usize;
        let mut costs = vec![i32::MAX; 4 * self.size()];
        let mut came: Vec<Option<Heading>> = vec![None; 4 * self.size()];
        let mut queue = BinaryHeap::with_capacity(self.size());
        let step = |(cell, way)| (cell, self.point(cell), None, way, 0);
        let mut steps: Vec<_> = exits.map(step).collect();
        loop {
            for (cell, from, heading, way, cost) in steps.drain(..) {
                let next = self.next(cell, way);
                if !self.is_free(next) && !is_goal(next) {
                    continue;
                }
                let point = self.point(next);
                let cost = cost + distance(from, point);
                if cost < costs[state(next, way)] {
                    (costs[state(next, way)], came[state(next, way)]) = (cost, heading);
                    queue.push(Lead::new(cost + least_left(point), cost, state(next, way)));
                }
            }
            let (cost, reached) = queue.pop()?.cost_and_state();
            let (cell, heading) = (reached / 4, Heading::ALL[reached % 4]);
            if cost > costs[reached] {
                continue;
            }
            if !self.is_free(cell) {
                let back =
                    std::iter::successors(Some((cell, Some(heading))), |&(cell, heading)| {
                        heading.map(|way| (self.next(cell, way.reversed()), came[state(cell, way)]))
                    });
                let mut path: Vec<Point> = back.map(|(cell, _)| self.point(cell)).collect();
                path.reverse();
                simplify(&mut path);
                return Some(path);
            }
            let from = self.point(cell);
            steps.extend([(0, 0), (1, bend), (3, bend)].map(|(quarters, extra)| {
                (cell, from, Some(heading), heading.turned(quarters), cost + extra)
            }));
        }
    }
}

/// A state in a search's queue. The greatest has the least estimate, and then has come furthest.
/// It is one number because the search spends most of its time on comparing these.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead(u128);

impl Lead {
    fn new(estimate: i32, cost: i32, state: usize) -> Self {
        Self(u128::from(!(estimate as u32)) << 64 | u128::from(cost as u32) << 32 | state as u128)
    }

    fn cost_and_state(self) -> (i32, usize) {
        ((self.0 >> 32) as i32, self.0 as u32 as usize)
    }
}
