//! The plot in `docs/performance.md`.

/// Takes points (n, ratio) with n from 10³ to 10⁷.
pub fn ratio_against_n(points: &[(f64, f64)]) -> String {
    let top = points
        .iter()
        .map(|&(_, ratio)| ratio)
        .fold(2.0, f64::max)
        .ceil();
    let x = |n: f64| 60.0 + (n.log10() - 3.0) * 135.0;
    let y = |ratio: f64| 300.0 - ratio / top * 250.0;
    let text = |x: f64, y: f64, anchor: &str, text: &str| {
        format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}'>{text}</text>\n")
    };
    let mut body = text(
        330.0,
        26.0,
        "middle",
        "C(2n, n) in decimal, one thread: GMP's time over latpath's",
    );
    for ratio in 0..=top as u32 {
        let (height, colour) = (y(ratio.into()), if ratio == 1 { "#c0392b" } else { "#ddd" });
        body += &format!("<path d='M60 {height:.1}H600' stroke='{colour}'/>\n");
        body += &text(52.0, height + 4.0, "end", &format!("{ratio}×"));
    }
    body += &text(600.0, y(1.0) - 5.0, "end", "GMP");
    for (power, label) in (3..).zip(["n = 10³", "10⁴", "10⁵", "10⁶", "10⁷"]) {
        body += &text(x(10f64.powi(power)), 322.0, "middle", label);
    }
    let line: Vec<String> = points
        .iter()
        .map(|&(n, ratio)| format!("{:.1},{:.1}", x(n), y(ratio)))
        .collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='340' font-family='sans-serif' font-size='13'>\n\
         <rect width='640' height='340' fill='white'/>\n{body}\
         <polyline points='{}' fill='none' stroke='#1f5fa8' stroke-width='2.5'/>\n</svg>\n",
        line.join(" ")
    )
}
