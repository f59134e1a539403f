//! Finds the classic faults that explain the counts that a program printed.

use std::collections::BTreeMap;
use std::rc::Rc;

use latpath::BigUint;

use super::arithmetic;
use super::examiner::Examiner;
use crate::case::Case;
use crate::lessons::fault::Fault;
use crate::lessons::model::{Behaviour, Model};
use crate::problem::suite::Suite;
use crate::trial::Trial;
use crate::trial::judging::Comparison::Tokens;
use crate::trial::runner::Runner;

/// At most so many further inputs are run to choose among the models that fit.
const MOST_SEPARATIONS: usize = 4;

/// The faults of the models that give every wrong count and contradict no right one, unless they have a
/// rival. Programs that answer another question look alike unless the trials `tell_apart` them.
pub fn faults<R: Runner>(
    examiner: &mut Examiner<R>,
    tell_apart: bool,
) -> Result<Vec<Fault>, R::Error> {
    let (suite, [mut wrong, mut right]) = (examiner.suite, evidence(examiner));
    let Some(first) = wrong.first() else {
        return Ok(Vec::new());
    };
    let mut models = arithmetic::models(
        suite,
        suite.modulus_of(&first.case).is_some(),
        &wrong,
        &right,
    );
    models.push(Model::leaving(Fault::ExtraText, has_only_extra_text));
    models.extend(suite.problem.lessons().models(suite.max));
    models.retain(|model| tell_apart || !matches!(model.behaviour, Behaviour::Counts(_)));
    for separations_left in (0..=MOST_SEPARATIONS).rev() {
        models.retain(|model| {
            (wrong.iter()).all(|trial| fits(suite, model, trial) == Some(true))
                && (right.iter()).all(|trial| fits(suite, model, trial) != Some(false))
        });
        // The fewest faults that explain it all are the likeliest.
        let complexity =
            |model: &Model| (model.faults.contains(&Fault::Another), model.faults.len());
        let least = models.iter().map(complexity).min();
        models.retain(|model| Some(complexity(model)) == least);
        if models.iter().all(|model| model.faults == models[0].faults) {
            return Ok(models.pop().map(|model| model.faults).unwrap_or_default());
        }
        let Some(case) = (separations_left > 0)
            .then(|| separating_case(suite, &models))
            .flatten()
        else {
            break;
        };
        if !examiner.trial(case)?.is_answered() {
            break;
        }
        [wrong, right] = evidence(examiner);
    }
    Ok(Vec::new())
}

/// The trials with wrong counts, and the others. A model that is wrong should fail on a cheap case, so
/// those come first.
pub fn evidence<R>(examiner: &Examiner<R>) -> [Vec<Rc<Trial>>; 2] {
    let mut all = [&examiner.wrong[..], &examiner.right].concat();
    all.sort_by(|a, b| {
        (a.case.item_count(), &a.case.numbers).cmp(&(b.case.item_count(), &b.case.numbers))
    });
    <(Vec<_>, Vec<_>)>::into(all.into_iter().partition(|trial| !trial.has_right_counts()))
}

/// `None` if the case is too large to tell, or if the model foretells nothing.
fn foretold(suite: &Suite, model: &Model, case: &Case) -> Option<Vec<String>> {
    let reduce = |count: BigUint| match suite.modulus_of(case) {
        Some(modulus) => (count % modulus).to_string(),
        None => count.to_string(),
    };
    match &model.behaviour {
        Behaviour::Leaves(_) => None,
        Behaviour::Prints(answers) => answers(case),
        Behaviour::Counts(counts) => Some(counts(case)?.into_iter().map(reduce).collect()),
    }
}

/// Whether the model could have printed this, or `None` if the case is too large to tell.
fn fits(suite: &Suite, model: &Model, trial: &Trial) -> Option<bool> {
    match &model.behaviour {
        Behaviour::Leaves(is_its_trace) => Some(is_its_trace(trial)),
        _ => Some(foretold(suite, model, &trial.case)? == trial.counts()[1]),
    }
}

/// The input whose worst outcome leaves the fewest models.
fn separating_case(suite: &Suite, models: &[Model]) -> Option<Case> {
    let worst = |case: &Case| {
        let mut groups = BTreeMap::<_, usize>::new();
        for model in models {
            *groups.entry(foretold(suite, model, case)?).or_default() += 1;
        }
        groups
            .into_values()
            .max()
            .filter(|&most| most < models.len())
    };
    let legal = suite
        .problem
        .lessons()
        .spare_cases()
        .into_iter()
        .filter(|case| suite.is_legal(case));
    let rated = legal.filter_map(|case| Some((worst(&case)?, case)));
    rated.min_by_key(|&(worst, _)| worst).map(|(_, case)| case)
}

fn has_only_extra_text(trial: &Trial) -> bool {
    let Trial {
        expected, output, ..
    } = trial;
    let has_words = output
        .contains(|character: char| character.is_alphabetic() || ":=>?：".contains(character));
    let runs = output.split(|character: char| {
        !character.is_ascii_digit() && character != '.' && character != '-'
    });
    let mut numbers = runs.map(|run| run.trim_end_matches('.'));
    Tokens.accepts(expected, output)
        || has_words
            && expected
                .split_ascii_whitespace()
                .all(|token| numbers.any(|number| number == token))
}
