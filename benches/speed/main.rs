//! The benchmark: `make bench`. `docs/performance.md` explains each row.
//!
//! Machines differ and are noisy, so each figure is a ratio against a yardstick timed in the same
//! run. Without the yardsticks it gives our own figures alone.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod boards;
mod native;
mod page;
mod programs;
mod table;

use boards::Sets;
use programs::Yardsticks;
use table::Table;

/// What every measurement is given.
struct Bench {
    sets: Sets,
    yardsticks: Option<Yardsticks>,
    table: Table,
}

/// A measurement, which adds its rows to the table.
type Section = fn(&mut Bench);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test` runs benchmarks too, without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let files: Vec<&String> = arguments.iter().filter(|argument| *argument != "--bench").collect();
    let mut bench =
        Bench { sets: Sets::new(&files), yardsticks: Yardsticks::build(), table: Table::default() };
    let sections: [(&str, Section); 8] = [
        // First, while this process has used no other memory.
        ("textbook", native::textbook),
        ("unit", native::unit_costs),
        ("tile", native::tile_costs),
        ("page", page::speed),
        ("smooth", page::smoothness),
        ("large", native::large_boards),
        ("files", native::large_files),
        ("hardest", native::hardest),
    ];
    let only = std::env::var("ONLY").unwrap_or_default();
    for (name, section) in sections {
        if only.is_empty() || only.split(',').any(|wanted| wanted == name) {
            eprintln!("measuring: {name}");
            section(&mut bench);
        }
    }
    print!("{}", bench.table);
}
