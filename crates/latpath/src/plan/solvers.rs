//! The list of solvers, and which of them apply to a model.

use std::sync::Arc;

use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::graph::{Convolution, Graph, Numbers, Size, Sweep, TransferMatrix};
use crate::multinomial::Multinomial;
use crate::planar::{
    Between, Corners, FussCatalan, Gaussian, InclusionExclusion, OneKnight, Peaks, Problem,
    QBinomial, RowRecurrence, Staircase, StepPowers, Strips, TotalArea, Turns,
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
    Gaussian, Turns, Peaks, TotalArea, StepPowers, Multinomial, Sweep, TransferMatrix, Convolution
}

impl AnySolver {
    /// The shortcuts that apply. Among equal prices the first wins.
    pub fn shortcuts(problem: &Problem) -> impl Iterator<Item = Self> {
        let all: &[fn(&Problem) -> Option<Self>] = &[
            |it| OneKnight::of(it).map(Self::OneKnight),
            |it| InclusionExclusion::of(it, Between::Reflections).map(Self::InclusionExclusion),
            |it| InclusionExclusion::of(it, Between::BandPowers).map(Self::InclusionExclusion),
            |it| InclusionExclusion::of(it, Between::Rectangle).map(Self::InclusionExclusion),
            |it| FussCatalan::of(it).map(Self::FussCatalan),
            |it| RowRecurrence::of(it).map(Self::RowRecurrence),
            |it| Strips::of(it).map(Self::Strips),
            |it| Staircase::of(it).map(Self::Staircase),
            |it| Corners::of(it).map(Self::Corners),
            |it| QBinomial::of(it).map(Self::QBinomial),
            |it| Gaussian::of(it).map(Self::Gaussian),
            |it| Turns::of(it).map(Self::Turns),
            |it| Peaks::of(it).map(Self::Peaks),
            |it| TotalArea::of(it).map(Self::TotalArea),
            |it| StepPowers::of(it.model).map(Self::StepPowers),
            |it| Multinomial::of(it.model).map(Self::Multinomial),
        ];
        all.iter().filter_map(move |offer| offer(problem))
    }

    /// The general solvers that apply, of which there is at least one unless the steps have rays.
    pub fn general(graph: Graph, numbers: Numbers) -> Vec<Self> {
        let (size, graph) = (Size::new(&graph), Arc::new(graph));
        let sweeps = Sweep::in_each_order(&graph, &size, numbers).map(Self::Sweep);
        sweeps
            .chain(TransferMatrix::of(&graph, &size, numbers).map(Self::TransferMatrix))
            .chain(Convolution::of(&graph, &size, numbers).map(Self::Convolution))
            .collect()
    }
}
