//! Prints the native rows of `make bench`; arguments keep only the named games.

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    fliperama::bench::run(&wanted);
}
