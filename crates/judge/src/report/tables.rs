//! Draws the right table beside the one that a program's answers make.

use latpath_text::{Language, say, text_width};

use crate::diagnosis::survey::{Reading, Survey};
use crate::lessons::chart::{Obstacle, Point, moved, precedes, rectangle};

/// The tables stand side by side if they fit in a usual terminal.
const ROOM: usize = 78;
const GAP: &str = "    ";

/// The symbols that stand for no number.
const NOT_TRIED: &str = ".";
const NO_NUMBER: &str = "?";

pub fn draw(survey: &Survey, language: Language) -> String {
    let (answers, chart) = (&survey.answers, &survey.answers.chart);
    let table = chart.table(&[]);
    let right = |point| match chart.obstacles.get(&point) {
        Some(&obstacle) => format!(" {} ", symbol(obstacle)),
        None => format!(" {} ", answers.reduced(table.at(point))),
    };
    let yours = |point| match answers.at(point) {
        None => format!(" {NOT_TRIED} "),
        Some(None) => format!("[{NO_NUMBER}]"),
        Some(Some(answer)) if answers.agrees(&table, point) => format!(" {answer} "),
        Some(Some(answer)) => format!("[{answer}]"),
    };
    let (mut first, last) = (survey.window_start, last_shown(survey));
    let titles = [
        say!(language, "Paths to each point:", "到每个点的路径数："),
        say!(
            language,
            "Your answer for each target:",
            "以每个点为终点时你的答案："
        ),
    ];
    let [right, yours] = loop {
        let blocks = [
            block(&titles[0], [first, last], chart.origin, &right),
            block(&titles[1], [first, last], chart.origin, &yours),
        ];
        if widest(&blocks.concat()) <= ROOM || first.1 + 1 >= survey.departure.0.1 {
            break blocks;
        }
        first.1 += 1;
    };
    let left_width = widest(&right);
    let mut lines = if left_width + GAP.len() + widest(&yours) <= ROOM {
        let padding = |line: &str| " ".repeat(left_width - text_width(line));
        let join =
            |(left, right): (&String, &String)| format!("{left}{}{GAP}{right}", padding(left));
        right.iter().zip(&yours).map(join).collect()
    } else {
        [right, vec![String::new()], yours].concat()
    };
    lines.extend(legend(survey, [first, last], language));
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

/// A little past all that the report speaks of.
fn last_shown(survey: &Survey) -> Point {
    let chart = &survey.answers.chart;
    let mut points = vec![survey.departure.0];
    match &survey.reading {
        Reading::Moving(_, larger) => points.push(*larger),
        Reading::Edited(_) | Reading::Local(_) | Reading::Unexplained => {}
        _ => return chart.target,
    }
    points.extend(survey.reading.edits().iter().map(|edit| edit.0));
    let farthest = |a: Point, b: Point| (a.0.max(b.0), a.1.max(b.1));
    let (x, y) = moved(points.into_iter().fold((1, 1), farthest), (1, 1));
    (x.min(chart.target.0), y.min(chart.target.1))
}

fn symbol(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Knight => "K",
        Obstacle::Attacked => "*",
        Obstacle::Wall => "#",
    }
}

/// A title, the columns' numbers, and the rows.
fn block(
    title: &str,
    [first, last]: [Point; 2],
    origin: i64,
    cell: &dyn Fn(Point) -> String,
) -> Vec<String> {
    let labels = (first.0..=last.0).map(|x| format!("  {:>3}", x + origin));
    let mut rows = Vec::from_iter(["  x\\y".to_owned()].into_iter().chain(labels));
    for y in first.1..=last.1 {
        let cells = (first.0..=last.0).map(|x| cell((x, y)));
        let cells = Vec::from_iter([format!(" {} ", y + origin)].into_iter().chain(cells));
        let width = widest(&cells);
        for (row, cell) in rows.iter_mut().zip(cells) {
            *row += &format!("{cell:>width$}");
        }
    }
    rows.insert(0, title.to_owned());
    rows
}

fn legend(survey: &Survey, [first, last]: [Point; 2], language: Language) -> Vec<String> {
    let (answers, chart) = (&survey.answers, &survey.answers.chart);
    let shown = || rectangle(first, last);
    let mut entries = Vec::new();
    for obstacle in [Obstacle::Knight, Obstacle::Attacked, Obstacle::Wall] {
        let meaning = match obstacle {
            Obstacle::Knight => say!(language, "knight", "马"),
            Obstacle::Attacked => say!(language, "attacked", "马的控制点"),
            Obstacle::Wall => say!(language, "wall", "障碍"),
        };
        if shown().any(|point| chart.obstacles.get(&point) == Some(&obstacle)) {
            entries.push(format!("{} {meaning}", symbol(obstacle)));
        }
    }
    entries.push(say!(language, "[ ] wrong", "[ ] 错误"));
    if shown().any(|point| answers.at(point).is_none()) {
        entries.push(say!(
            language,
            "{NOT_TRIED} not tried",
            "{NOT_TRIED} 未测试"
        ));
    }
    if shown().any(|point| answers.at(point) == Some(None)) {
        entries.push(say!(
            language,
            "{NO_NUMBER} no number",
            "{NO_NUMBER} 没有得到数字"
        ));
    }
    let mut lines = vec![format!("  {}", entries.join("   "))];
    let is_shown = |point| precedes(first, point) && precedes(point, last);
    if let Some(knight) = chart.knight().filter(|&knight| !is_shown(knight)) {
        let knight = chart.name(knight);
        lines.push(say!(
            language,
            "  The knight stands at {knight}, off the picture.",
            "  马在 {knight}，不在图中。"
        ));
    }
    lines
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| text_width(line)).max().unwrap_or(0)
}
