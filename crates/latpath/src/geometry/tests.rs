//! The convex sets in up to five dimensions, against their listed points.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::*;
use crate::reference::Random;

fn vector(random: &mut Random, dimension: usize, size: i64) -> Vector {
    (0..dimension)
        .map(|_| random.between(-size, size))
        .collect()
}

#[test]
fn a_union_has_each_point_once() {
    let mut random = Random::new(70);
    for index in 0..600 {
        let dimension = 1 + index % 4;
        let cuboids = Vec::from_iter((0..index % 7).map(|_| {
            let corner = vector(&mut random, dimension, 2);
            let size = (0..dimension).map(|_| random.between(0, 3)).collect();
            Cuboid::between(&corner, &(&corner + &size))
        }));
        let expected = BTreeSet::from_iter(cuboids.iter().flat_map(Cuboid::points));
        let pieces = union(cuboids, usize::MAX).unwrap();
        let mut points = Vec::from_iter(pieces.iter().flat_map(Cuboid::points));
        points.sort();
        assert_eq!(points, Vec::from_iter(expected));
    }
}

#[test]
fn the_facets_of_a_hull_give_back_its_extremes() {
    let mut random = Random::new(71);
    for index in 0..400 {
        let dimension = 1 + index % 5;
        let points = Vec::from_iter((0..=index % 11).map(|_| vector(&mut random, dimension, 3)));
        let lifted = points
            .iter()
            .map(|point| [vec![BigInt::ONE], point.to_big()].concat());
        let facets = Cone::new(dimension + 1, lifted);
        let hull = Polyhedron::new(dimension, facets.generators()).unwrap();
        let kept = random.between(1, dimension as i64) as usize;
        let shadow = Polyhedron::new(kept, hull.projection(kept).unwrap().into_iter()).unwrap();
        for _ in 0..8 {
            let direction = vector(&mut random, kept, 5);
            let values = points.iter().map(|point| direction.dot(point));
            let expected = [values.clone().min(), values.max()];
            assert_eq!(hull.range(&direction), expected, "{points:?}");
            assert_eq!(shadow.range(&direction), expected, "{points:?}");
        }
    }
}

#[test]
fn a_lattice_spells_each_step_and_leads_with_a_heading() {
    let mut random = Random::new(72);
    for index in 0..400 {
        let dimension = 1 + index % 5;
        let steps = Vec::from_iter((0..=index % 6).map(|_| {
            let last = random.between(1, 3);
            vector(&mut random, dimension - 1, 4).extended(last)
        }));
        let offsets = (0..index % 2).map(|_| vector(&mut random, dimension, 2));
        let Lattice { basis, coordinates } = Lattice::new(
            [&Vec::from_iter(&steps), &[]],
            offsets,
            &Vector::unit(dimension, dimension - 1),
        )
        .unwrap();
        assert_eq!(
            kernel(dimension, basis.clone()).len(),
            dimension - basis.len()
        );
        for (number, step) in steps.iter().enumerate() {
            let parts = basis.iter().zip(&coordinates);
            let sum = |axis: usize| parts.clone().map(|(b, c)| &b[axis] * &c[number]).sum();
            assert_eq!(
                Vec::<BigInt>::from_iter((0..dimension).map(sum)),
                step.to_big()
            );
            assert!(coordinates[0][number] > BigInt::ZERO, "{steps:?}");
        }
    }
}
