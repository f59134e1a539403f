//! The list of solvers, and which of them apply to a model.

use std::sync::Arc;

use latpath_arith::modular::Ring;

use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::graph::{Graph, Size, Sweep, TransferMatrix};
use crate::planar::{
    Between, Corners, FussCatalan, Gaussian, InclusionExclusion, OneKnight, Problem, QBinomial,
    RowRecurrence, Staircase, Strips, ThreeTerm, Turns,
};

macro_rules! solvers {
    ($($name:ident),*) => {
        /// A solver is generic over its arithmetic, and so cannot be a trait object.
        #[derive(Debug)]
        pub enum AnySolver {
            $($name($name),)*
        }

        impl Solver for AnySolver {
            fn price(&self, arithmetic: Arithmetic) -> Price {
                match self {
                    $(Self::$name(solver) => solver.price(arithmetic),)*
                }
            }

            fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
                match self {
                    $(Self::$name(solver) => solver.counts(arithmetic),)*
                }
            }

            fn explain(&self) -> String {
                match self {
                    $(Self::$name(solver) => solver.explain(),)*
                }
            }
        }
    };
}

solvers! {
    InclusionExclusion, FussCatalan, OneKnight, RowRecurrence, Strips, Staircase, Corners, QBinomial,
    Gaussian, Turns, ThreeTerm, Sweep, TransferMatrix
}

impl AnySolver {
    /// The planar shortcuts that apply. Among equal prices the first wins.
    pub fn shortcuts(problem: &Problem) -> impl Iterator<Item = Self> {
        let around_blocks =
            |between| InclusionExclusion::of(problem, between).map(Self::InclusionExclusion);
        let all = [
            OneKnight::of(problem).map(Self::OneKnight),
            around_blocks(Between::Reflections),
            around_blocks(Between::BandPowers),
            around_blocks(Between::Rectangle),
            FussCatalan::of(problem).map(Self::FussCatalan),
            RowRecurrence::of(problem).map(Self::RowRecurrence),
            Strips::of(problem).map(Self::Strips),
            Staircase::of(problem).map(Self::Staircase),
            Corners::of(problem).map(Self::Corners),
            QBinomial::of(problem).map(Self::QBinomial),
            Gaussian::of(problem).map(Self::Gaussian),
            Turns::of(problem).map(Self::Turns),
            ThreeTerm::of(problem).map(Self::ThreeTerm),
        ];
        all.into_iter().flatten()
    }

    /// The general solvers that apply, of which there is at least one.
    pub fn general(graph: Graph, ring: Option<Ring>) -> Vec<Self> {
        let (size, graph) = (Size::new(&graph), Arc::new(graph));
        let sweeps = Sweep::in_each_order(&graph, &size, ring).map(Self::Sweep);
        sweeps
            .chain(TransferMatrix::of(&graph, &size).map(Self::TransferMatrix))
            .collect()
    }
}
