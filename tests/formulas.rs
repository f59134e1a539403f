//! `formula`: its formats, its files of terms and its errors. The library's tests check the formulas.

use crate::sandbox::Sandbox;

/// n·2ⁿ from n = 1, as the OEIS writes a b-file.
fn b_file(last: u128) -> String {
    let lines = (1..=last).map(|n| format!("{n} {}\n", n << n));
    format!("# A036289, from n = 1\n#\n{}\n", String::from_iter(lines))
}

#[test]
fn every_form_of_answer() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "formula motzkin",
        "formula motzkin --format json",
        "formula motzkin --format latex",
        "formula dyck --keep y<=5",
        "formula dyck --keep y<=5 --format latex",
        "formula n n --diagonal-steps",
        "formula dyck --for 2..",
        "formula --steps '1 -1' --to 0 --length n",
        "formula n n^2 --budget 0.02",
        "formula n n^2 --budget 0.02 --format json",
        "formula dyck --block 4e6,0",
    ]));
}

#[test]
fn further_terms_say_that_they_are_a_guess() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.transcript(&[
        "formula motzkin --extend 10..12 --format bfile",
        "formula motzkin --extend 10..12 --format c --name M",
        "formula motzkin --extend 12",
        "formula dyck --keep y<=2 --extend 10..12 --format bfile",
    ]));
    for rest in ["0..600", "3000 --mod 7", "2990..3000 --mod 1e9+7"] {
        assert_eq!(
            sandbox.answer(&format!("formula dyck --avoid UDDU --extend {rest}")),
            sandbox.answer(&format!("count dyck {rest} --avoid UDDU"))
        );
    }
}

#[test]
fn terms_are_read_as_people_keep_them() {
    let terms = Vec::from_iter((1..=60u128).map(|n| (n << n).to_string()));
    let files = [
        b_file(60),
        b_file(60).replace('\n', "\r\n").replace(' ', "\t"),
        format!(
            "n,count\n{}",
            String::from_iter((1..).zip(&terms).map(|(n, term)| format!("{n},{term}\n")))
        ),
        format!(
            "Doubling\nnote,count,n\n{}",
            String::from_iter(
                (1..)
                    .zip(&terms)
                    .map(|(n, term)| format!("seen,{term},{n}\n"))
            )
        ),
        format!("n a(n)\n{}", b_file(60)),
        format!("a(n)\n{}", terms.join("\n")),
        terms.join("\n"),
        terms.join(", ") + ", ...",
        format!("[{}]", terms.join(",\n ")),
    ];
    for file in files {
        let sandbox = Sandbox::new().with("terms.txt", &file);
        let answer = sandbox.answer("formula --terms terms.txt --for 1..");
        assert!(answer.contains("A = 2*x/(1 - 2*x)^2\n"), "{file}: {answer}");
        assert_eq!(
            sandbox.answer("formula --terms terms.txt --for 1.. --extend 100"),
            (100u128 << 100).to_string()
        );
    }
}

#[test]
fn bad_questions_name_their_cause() {
    let sandbox = Sandbox::new()
        .with("b.txt", b_file(60))
        .with("short.txt", b_file(54))
        .with("gap.txt", b_file(70).replace("\n4 64", ""))
        .with("half.txt", b_file(70).replace("4 64", "4 6.4"))
        .with("lone.txt", b_file(70).replace("\n1 2\n", "\n1\n"))
        .with("empty.txt", "");
    insta::assert_snapshot!(sandbox.transcript(&[
        "formula",
        "formula 8 6",
        "formula dyck 0..9",
        "formula dyck --for 0..9",
        "formula dyck --by UD",
        "formula dyck --mean height",
        "formula bridge --total 'min y'",
        "formula dyck --explain",
        "formula dyck --budget 0",
        "formula dyck --format csv",
        "formula dyck --extend 5 --format latex",
        "formula dyck --extend 1e12",
        "formula dyck --for 3.. --extend 0..5",
        "formula n n^2 --budget 0.02 --extend 5",
        "formula --terms short.txt",
        "formula --terms gap.txt",
        "formula --terms half.txt",
        "formula --terms lone.txt",
        "formula --terms empty.txt",
        "formula --terms b.txt --for 0..",
        "formula dyck --terms b.txt",
    ]));
}
