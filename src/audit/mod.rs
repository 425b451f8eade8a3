//! Proves or refutes a heuristic.
