//! Builds the programs, races them, and checks that they agree.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A race stops after this many rounds, or after [`RACE_SECONDS`] once it has had three.
const ROUNDS: usize = 21;
const RACE_SECONDS: f64 = 6.0;

pub struct Bench {
    pub folder: PathBuf,
    latpath: PathBuf,
}

/// A program with its arguments and its stdin.
#[derive(Clone)]
pub struct Job {
    pub words: Vec<String>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn new(program: &Path, arguments: &str) -> Self {
        // What stands between single quotes is one word.
        let pieces = arguments.split('\'').enumerate();
        let arguments = pieces.flat_map(|(index, piece)| match index % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        });
        let words = [program.to_str().unwrap()].into_iter().chain(arguments);
        Self {
            words: words.map(str::to_owned).collect(),
            input: None,
        }
    }

    pub fn reading(self, input: &Path) -> Self {
        Self {
            input: Some(input.to_owned()),
            ..self
        }
    }

    /// The same job, started by another program.
    pub fn under(&self, launcher: &[&str]) -> Self {
        let words = launcher
            .iter()
            .map(|&word| word.to_owned())
            .chain(self.words.clone());
        Self {
            words: words.collect(),
            ..self.clone()
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        let input = self
            .input
            .as_ref()
            .map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        command.args(&self.words[1..]).stdin(input);
        command
    }

    /// Runs with stdout to a file, and returns the seconds and stderr.
    pub fn run(&self, output: &Path) -> (f64, String) {
        let mut command = self.command();
        command.stdout(File::create(output).unwrap());
        let start = Instant::now();
        let done = command.output().unwrap();
        let (seconds, stderr) = (
            start.elapsed().as_secs_f64(),
            String::from_utf8(done.stderr).unwrap(),
        );
        assert!(done.status.success(), "{:?} failed: {stderr}", self.words);
        (seconds, stderr)
    }

    pub fn stdout(&self) -> String {
        String::from_utf8(self.command().output().unwrap().stdout).unwrap()
    }
}

impl Bench {
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
        fs::create_dir_all(&folder).unwrap();
        Self {
            latpath: build(&folder, "-p latpath-cli --bin latpath", "latpath"),
            folder,
        }
    }

    pub fn latpath(&self, arguments: &str) -> Job {
        Job::new(&self.latpath, arguments)
    }

    /// The pawn crate's judge-ready example.
    pub fn static_pawn(&self) -> PathBuf {
        let arguments = "-p latpath-pawn --example p1002 -- -C target-feature=+crt-static";
        build(&self.folder, arguments, "examples/p1002")
    }

    pub fn baseline(&self, name: &str, libraries: &[&str]) -> PathBuf {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("baselines/{name}.c"));
        let program = self.folder.join(name);
        let mut gcc = Command::new("gcc");
        assert!(
            gcc.arg("-O2")
                .arg(source)
                .arg("-o")
                .arg(&program)
                .args(libraries)
                .status()
                .unwrap()
                .success()
        );
        program
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, text).unwrap();
        path
    }

    pub fn seconds(&self, job: &Job) -> f64 {
        job.run(&self.folder.join("output")).0
    }

    /// Races two whole processes, and compares every byte that they print.
    pub fn race(&self, work: &str, ours: &Job, theirs: &Job) {
        let outputs = ["ours", "theirs"].map(|name| self.folder.join(name));
        let times = alternate(|| ours.run(&outputs[0]).0, || theirs.run(&outputs[1]).0);
        let [ours, theirs] = outputs.map(|path| fs::read(path).unwrap());
        assert!(
            ours == theirs && ours != b"0\n",
            "{work}: the outputs differ, or prove nothing"
        );
        row(work, times);
    }

    /// The seconds, the peak resident megabytes and the rest of stderr, of one run.
    pub fn footprint(&self, job: &Job) -> (f64, f64, String) {
        let (seconds, stderr) = job
            .under(&["time", "-f", "%M"])
            .run(&self.folder.join("output"));
        let (notes, kibibytes) = stderr
            .trim_end()
            .rsplit_once('\n')
            .unwrap_or(("", stderr.trim_end()));
        (
            seconds,
            kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6,
            notes.to_owned(),
        )
    }
}

/// Builds a program for release, and returns a copy that later builds leave alone.
fn build(folder: &Path, arguments: &str, program: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["rustc", "--quiet", "--release"])
        .args(arguments.split(' '));
    assert!(cargo.status().unwrap().success());
    let built = folder.join("../../release").join(program);
    let copy = folder.join(program.replace('/', "-"));
    fs::copy(built, &copy).unwrap();
    copy
}

/// Takes turns, so that noise falls on both alike, and returns the median seconds of each.
pub fn alternate(mut ours: impl FnMut() -> f64, mut theirs: impl FnMut() -> f64) -> [f64; 2] {
    let (start, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
    for round in 0..ROUNDS {
        if round >= 3 && start.elapsed().as_secs_f64() > RACE_SECONDS {
            break;
        }
        times[0].push(ours());
        times[1].push(theirs());
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// The best seconds of one call over 50 ms of calls, as the GMP baseline times itself.
pub fn best_seconds<T>(mut call: impl FnMut() -> T) -> f64 {
    let (begin, mut best) = (Instant::now(), f64::INFINITY);
    while begin.elapsed().as_millis() < 50 {
        let start = Instant::now();
        black_box(call());
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

pub fn header(baseline: &str) {
    println!("| Work | latpath | {baseline} | Ratio |\n|---|--:|--:|--:|");
}

pub fn row(work: &str, [ours, theirs]: [f64; 2]) {
    println!(
        "| {work} | {} | {} | {:.1}× |",
        duration(ours),
        duration(theirs),
        theirs / ours
    );
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units
        .into_iter()
        .find(|&(size, _)| seconds >= size)
        .unwrap_or((1e-9, "ns"));
    let amount = seconds / size;
    format!("{amount:.*} {unit}", usize::from(amount < 10.0))
}

/// Returns a seeded source of numbers, with both ends included.
pub fn seeded() -> impl FnMut(u64, u64) -> u64 {
    let mut rng = ChaCha8Rng::seed_from_u64(2002);
    move |low, high| low + rng.next_u64() % (high - low + 1)
}
