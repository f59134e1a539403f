use crate::sandbox::{Sandbox, succeeded};

#[test]
fn data_formats() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "rabbit 1..3 --format bfile",
        "count 2 1..3 --format bfile",
        "rabbit 3 36 --format csv",
        "count 1..2 2..3 --cells --format csv",
        "count --format csv",
        "rabbit 35..36 --format json",
        "count 1e18 1 --format json",
        "count --format json",
        "rabbit --format json <<< 1/x",
    ]));
}

#[test]
fn constants() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "rabbit 34..35 --format rust",
        "rabbit 35..36 --format rust --name wide",
        "count 8 6 --knight 0,4 --format rust",
        "count 0..1 0..2 --format rust",
        "count 8 6 --format c",
        "count 0..1 0..2 --format c --name table",
        "count --format python <<< 2 2/40 40",
        "count 0..1 0..2 --format python",
    ]));
}

#[test]
fn refusals() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "rabbit 0..40 --format c",
        "count 0..70 n --format rust",
        "count 0..3 0..3 --format bfile",
        "count --format c",
        "rabbit 3 --name X",
        "rabbit 3 --format rust --name 2x",
        "rabbit 3 --format rust --name a;b",
        "rabbit 3 --format rust --name fn",
        "rabbit 3 --format c --name uint64_t",
        "rabbit 3 --format python --name lambda",
    ]));
}

/// Writes four constants. Their comments quote a file's name and a pattern that try to end the comment.
#[cfg(unix)]
fn exported(format: &str, last_rabbit: u32) -> String {
    let name = "coding:rot13 \n\r\u{202e}*'\"??\\";
    let sandbox = Sandbox::new().with(name, "1 1\n");
    let table = format!("count 0..2 0..3 --format {format} --name table --blocks");
    let table = succeeded(sandbox.latpath(&table).arg(name).output().unwrap());
    assert!(table.is_ascii());
    let peaks = format!("count 0..4 n --band 0.. --by DR --format {format} --name peaks --avoid");
    let pattern = "D{5}R??(D|R*)$ at\r\n2*x<0\n";
    let peaks = succeeded(sandbox.latpath(&peaks).arg(pattern).output().unwrap());
    let rabbit = sandbox.answer(&format!("rabbit 0..{last_rabbit} --format {format}"));
    format!(
        "{table}\n{peaks}\n{rabbit}\n{}\n",
        sandbox.answer(&format!("count 8 6 --format {format}"))
    )
}

#[cfg(unix)]
#[test]
fn the_rust_and_the_c_compile_and_hold_the_counts() {
    let rust = exported("rust", 36)
        + r#"fn main() { println!("{} {} {PATHS} {}", table[2][3], RABBIT[36], peaks[4][2]); }"#;
    let c = exported("c", 35)
        + "#include <stdio.h>\ntypedef unsigned long long wide;\n"
        + r#"int main(void) { printf("%llu %llu %llu %llu", (wide)table[2][3], (wide)RABBIT[35], (wide)PATHS, (wide)peaks[4][2]); }"#;
    let sandbox = Sandbox::new()
        .with("main.rs", rust)
        .with("main.c", c + "\n");
    for (compiler, arguments, expected) in [
        (
            "rustc",
            "-D warnings main.rs",
            "4 23919596771720906984 3003 6",
        ),
        (
            "cc",
            "-std=c99 -pedantic -Wall -Werror main.c",
            "4 6232570989814602524 3003 6",
        ),
    ] {
        succeeded(
            sandbox
                .tool(compiler)
                .args(arguments.split(' '))
                .args(["-o", "program"])
                .output()
                .unwrap(),
        );
        assert_eq!(
            succeeded(sandbox.tool(sandbox.path("program")).output().unwrap()),
            expected
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn the_python_runs_with_counts_past_its_limit_on_literals() {
    let huge = Sandbox::new().answer("count 9000 9000 --format python --name HUGE");
    let check = "import math\nprint(table[2][3], RABBIT[36], PATHS, peaks[4][2], HUGE == math.comb(18000, 9000))";
    let sandbox = Sandbox::new().with(
        "main.py",
        format!("{}{huge}\n{check}", exported("python", 36)),
    );
    let printed = succeeded(sandbox.tool("python3").arg("main.py").output().unwrap());
    assert_eq!(printed, "4 23919596771720906984 3003 6 True");
}

#[test]
fn indices_and_probabilities() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 2n n --for 1..2 --format csv",
        "count 2n n --for 1..2 --format bfile",
        "count --to n,n --for 1..2 --format json",
        "count --to 2,2 --format csv",
        "count --to 2,2 --format rust",
        "count --to 2,2 --format bfile",
        "count 1..2 n --band 0.. --probability --format csv",
        "count 1 1 --band 0.. --probability --format json",
        "count 0..1 0..1 --band 0.. --probability",
        "count 1 1 --probability --format bfile",
        "count 1 1 --probability --format python",
    ]));
}

#[test]
fn triangles() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "count 1..3 n --band 0.. --by DR --values 1..n --format bfile",
        "count 3 3 --band 0.. --by DR --values 1..4 --format bfile",
        "count --by DR --values 0..1 --format bfile <<< 1 1/3 1",
        "count 1..3 n --by DR --format bfile",
        "count 1..2 n --band 0.. --by DR --format csv",
        "count n n --for 1 --band 0.. --by DR --values 0..2 --format json",
        "count 1 1 --block 0,0 --by DR --format csv",
        "count 0..2 n --band 0.. --by DR --values 1..n",
        "count 1..3 n --band 0.. --by DR --values 1..n --format rust",
        "count 1..3 n --band 0.. --by DR --format python",
        "count 0..1 1..2 --by area --format c",
        "count --to 2,2 --by area --format rust",
        "count 50 50 --by turns --format c",
    ]));
}
