//! Words what a program's own table shows. Each sentence says only what the runs showed.

use latpath_text::{Language, say};

use crate::diagnosis::survey::{Edit, Reading, Survey};
use crate::lessons::chart::{Chart, Obstacle, Point, Treatment, moved};

pub fn explain(survey: &Survey, language: Language) -> Vec<String> {
    let (chart, count) = (&survey.answers.chart, survey.answers.count());
    let target = chart.name(survey.departure.0);
    let edits = survey.reading.edits();
    let mut sentences = Vec::from_iter(edits.iter().map(|&edit| edited(survey, edit, language)));
    sentences.push(match &survey.reading {
        Reading::Edited(_) if count == 1 => return sentences,
        Reading::Edited(_) => say!(
            language,
            "That accounts for its answers to all {count} targets tried.",
            "试过的 {count} 个终点，你的答案全都与此吻合。"
        ),
        Reading::Local(_) => say!(
            language,
            "That accounts for its first wrong answer, for the target {target}, but not for all the later ones.",
            "这可以解释第一个错误的答案（终点为 {target}），但不能解释之后所有的答案。"
        ),
        Reading::Moving(_, larger) => {
            let larger = chart.name(*larger);
            sentences.push(say!(
                language,
                "It does so for the target {target}, but not for {larger}, so the fault moves with the board's size. \
                 Look at the tests against the last row and column.",
                "终点为 {target} 时是这样，终点为 {larger} 时却不是，可见这个错误随棋盘的大小移动。请检查与最后一行、最后一列有关的边界判断。"
            ));
            return sentences;
        }
        Reading::Unexplained => first_departure(survey, language),
        reading => {
            let slip = whole_board(chart, reading, language);
            say!(
                language,
                "For the {count} targets tried, your program {slip}",
                "对试过的 {count} 个终点，你的程序{slip}"
            )
        }
    });
    if !edits.is_empty() && edits.iter().all(|&((x, y), _)| x == 0 || y == 0) {
        sentences.push(say!(
            language,
            "Look at how the first row and column are filled, and at the bounds tests there.",
            "请检查第一行和第一列的初始化，以及那里的边界判断。"
        ));
    }
    sentences
}

fn edited(survey: &Survey, (point, treatment): Edit, language: Language) -> String {
    let chart = &survey.answers.chart;
    let name = chart.name(point);
    let knight = chart.knight().unwrap_or(point);
    let (down, right) = (point.0 - knight.0, point.1 - knight.1);
    let follows = survey.following.contains(&point);
    let knight = chart.name(knight);
    match (treatment, chart.obstacles.get(&point)) {
        (Treatment::One, _) => say!(
            language,
            "Your program counts 1 path to {name}, but a blocked point before it lets none get there.",
            "你的程序认为到 {name} 有 1 条路径，但它前面有障碍，其实走不到。"
        ),
        (Treatment::Open, Some(Obstacle::Attacked)) if !follows => say!(
            language,
            "Your program treats {name} as open; the knight at {knight} attacks it.",
            "你的程序把 {name} 当成了可以走的点；它是 {knight} 处的马的控制点。"
        ),
        (Treatment::Open, Some(Obstacle::Attacked)) => say!(
            language,
            "Your program treats {name} as open; the knight at {knight} attacks it, by the offset ({down},{right}).",
            "你的程序把 {name} 当成了可以走的点；它是 {knight} 处的马的控制点，偏移量为 ({down},{right})。"
        ),
        (Treatment::Open, Some(Obstacle::Knight)) => say!(
            language,
            "Your program treats {name} as open; the knight stands there.",
            "你的程序把 {name} 当成了可以走的点；马就在这个点上。"
        ),
        (Treatment::Open, _) => say!(
            language,
            "Your program treats {name} as open; it is a wall.",
            "你的程序把 {name} 当成了可以走的点；它是障碍。"
        ),
        (Treatment::Closed, _) if follows => say!(
            language,
            "Your program treats {name} as blocked; its offset from the knight at {knight} is ({down},{right}), which is no attack.",
            "你的程序把 {name} 当成了不能走的点；它相对于 {knight} 处的马的偏移量为 ({down},{right})，不是控制点。"
        ),
        (Treatment::Closed, _) => say!(
            language,
            "Your program counts no path to {name}, although nothing blocks it.",
            "你的程序认为到 {name} 的路径数是 0，但这个点是可以走到的。"
        ),
    }
}

/// What follows "your program".
fn whole_board(chart: &Chart, reading: &Reading, language: Language) -> String {
    let (what, real) = match chart.knight() {
        Some(knight) => (say!(language, "the knight", "马"), knight),
        None => {
            let first = chart.obstacles.keys().next().copied();
            (
                say!(language, "the walls", "障碍"),
                first.unwrap_or_default(),
            )
        }
    };
    let misplaced = |place: Point| {
        let [real, place] = [real, place].map(|point| chart.name(point));
        say!(
            language,
            "answers as if it had {what} elsewhere: what is at {real} lands on {place}.",
            "把{what}放错了位置：本应在 {real}，却算到了 {place}。"
        )
    };
    match *reading {
        Reading::Constant(answer) => say!(
            language,
            "always prints {answer}. Look at whether the start's 1 is set and kept, and for a loop that stops one short of the entry that is printed.",
            "总是输出 {answer}。请检查起点的 1 是否赋了值、是否被覆盖，以及循环是否少了一次，没有算到输出的那个位置。"
        ),
        Reading::OffBy(excess) => say!(
            language,
            "prints the right answer {excess:+}.",
            "输出的总是正确答案 {excess:+}。"
        ),
        Reading::ObstaclesTransposed => {
            misplaced((real.1, real.0))
                + &say!(language, " Rows and columns are swapped.", "行和列弄反了。")
        }
        Reading::ObstaclesMoved(slip) => {
            let advice = say!(
                language,
                " Look for an offset that only some of the coordinates get.",
                "请检查是否只有部分坐标加了偏移量。"
            );
            misplaced(moved(real, slip)) + &advice
        }
        Reading::TargetMoved((down, right)) => say!(
            language,
            "prints the count of the point ({down:+},{right:+}) away from the target. Look at the entry that is printed, and at the sizes as they are read.",
            "输出的是终点偏移 ({down:+},{right:+}) 处的路径数。请检查输出时用的下标，以及读入的边长。"
        ),
        Reading::StartMoved(start) => {
            let [start, origin] = [start, (0, 0)].map(|point| chart.name(point));
            say!(
                language,
                "counts the paths from {start}, but they start at {origin}. Look at where the table's first 1 is put.",
                "算的是从 {start} 出发的路径，而起点是 {origin}。请检查初始的 1 放在了哪里。"
            )
        }
        _ => say!(
            language,
            "ignores {what}: it prints the counts of an empty board. Look at where blocked points are marked and tested.",
            "完全忽略了{what}：输出的是空棋盘的路径数。请检查障碍的标记和判断。"
        ),
    }
}

fn first_departure(survey: &Survey, language: Language) -> String {
    let (answers, (point, trial)) = (&survey.answers, &survey.departure);
    let (chart, found) = (&answers.chart, trial.output.trim());
    let (target, table) = (chart.name(*point), chart.table(&[]));
    let [above, left] = table.summands(*point).map(|count| answers.reduced(count));
    let right = answers.reduced(table.at(*point));
    let reason = match chart.treatment(*point) {
        Treatment::Closed => say!(language, "no path may end there", "这个点不能走，应为 0"),
        _ if *point == (0, 0) => say!(
            language,
            "the empty path counts as 1",
            "起点本身算 1 条路径"
        ),
        _ => say!(
            language,
            "the {above} from above and the {left} from the left make {right}",
            "上方的 {above} 加左方的 {left} 应得 {right}"
        ),
    };
    say!(
        language,
        "Of the targets tried, {target} is the first that goes wrong: your program prints {found}, but {reason}.",
        "试过的终点中，最先出错的是 {target}：你的程序输出 {found}，但{reason}。"
    )
}
