//! The benchmark: `make bench`. `docs/performance.md` explains each row.
//!
//! Machines differ and are noisy, so each figure is taken in turns with that of an earlier revision,
//! and what counts is their ratio.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod boards;
mod large;
mod native;
mod page;
mod players;
mod programs;
mod python;
mod table;
mod yardsticks;

use boards::Sets;
use table::Table;

/// A measurement, which adds its rows to the table.
type Section = fn(&Sets, &mut Table);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test` runs benchmarks too, without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let files: Vec<&String> = arguments.iter().filter(|argument| *argument != "--bench").collect();
    let (sets, mut table) = (Sets::new(&files), Table::default());
    let sections: [(&str, Section); 16] = [
        ("textbook", native::textbook),
        ("unit", native::unit_costs),
        ("tile", native::tile_costs),
        ("large", large::near_optimal),
        ("variety", large::variety),
        ("files", native::large_files),
        ("hardest", native::hardest),
        ("link", page::cold_link),
        ("page", page::speed),
        ("smooth", page::smoothness),
        ("players", players::solutions),
        ("screenshots", players::screenshots),
        ("yardsticks", yardsticks::measure),
        ("rival", yardsticks::against_rival),
        ("python", python::measure),
        ("proofs", large::proofs),
    ];
    let only = std::env::var("ONLY").unwrap_or_default();
    for (name, section) in sections {
        // The proofs may take hours, and Python's rows install another project's package.
        let is_usual = !["proofs", "python"].contains(&name);
        if only.is_empty() && is_usual || only.split(',').any(|wanted| wanted == name) {
            eprintln!("measuring: {name}");
            section(&sets, &mut table);
        }
    }
    print!("{table}");
}
