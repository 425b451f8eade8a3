//! Times and sizes, in the unit that suits each.

use crate::job::MIB;
use crate::notation::grouped;

/// `0.04 ms`, `12 ms`, `3.25 s`, `5 min 0 s`.
pub(crate) fn duration(seconds: f64) -> String {
    match seconds {
        ..0.000_005 => "<0.01 ms".to_owned(),
        ..0.000_995 => format!("{:.2} ms", seconds * 1e3),
        ..0.009_95 => format!("{:.1} ms", seconds * 1e3),
        ..0.999_5 => format!("{:.0} ms", seconds * 1e3),
        ..9.995 => format!("{seconds:.2} s"),
        ..59.95 => format!("{seconds:.1} s"),
        _ => {
            let whole = seconds.round() as u64;
            format!("{} min {} s", grouped(whole / 60), whole % 60)
        }
    }
}

/// `96 KiB`, `2,048 MiB`.
pub(crate) fn bytes(count: u64) -> String {
    if count < MIB {
        format!("{} KiB", grouped(count.div_ceil(1024)))
    } else {
        format!("{} MiB", grouped(count.saturating_add(MIB / 2) / MIB))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_that_rounds_up_takes_the_next_unit() {
        let texts = [0.000_04, 0.999_7, 3.254, 59.97, 300.0].map(duration);
        assert_eq!(texts, ["0.04 ms", "1.00 s", "3.25 s", "1 min 0 s", "5 min 0 s"]);
    }
}
