//! Native benchmarks and calibrations. Each prints rows as `what<TAB>result<TAB>aim`.

mod bowling;
mod grid;
mod history;
mod minefield;
mod tower;
mod trunfo;

/// Runs the benchmarks of the named games, or of all when none is named.
pub fn run(wanted: &[String]) {
    let suites: [(&str, fn()); 6] = [
        ("history", history::run),
        ("grid", grid::run),
        ("tower", tower::run),
        ("minefield", minefield::run),
        ("bowling", bowling::run),
        ("trunfo", trunfo::run),
    ];
    for (name, suite) in suites {
        if wanted.is_empty() || wanted.iter().any(|game| game == name) {
            suite();
        }
    }
}

fn row(what: &str, result: &str, aim: &str) {
    println!("{what}\t{result}\t{aim}");
}
