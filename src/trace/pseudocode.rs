//! A method's pseudocode, written for the conventions in force, with the lines that a step ran.

use super::Recording;
use crate::search::{Aside, Bound, Duplicates, Fate, GoalTest, PopOrder, Rank};

impl Recording {
    /// Each line, indented by spaces, and whether it took effect in a step.
    pub(super) fn pseudocode(&self, number: u32) -> Vec<(String, bool)> {
        let step = self.step(number);
        let made = step.map_or(&[][..], |step| &self.nodes[step.made.clone()]);
        let met = |wanted: fn(&Fate) -> bool| made.iter().any(|node| wanted(&node.fate));
        let did = |wanted: fn(Aside) -> bool| self.asides(number).any(wanted);
        let (popped, expanded) = (step.is_some(), !made.is_empty());
        let (added, stuck) = (met(|fate| *fate == Fate::Added), did(|it| it == Aside::Stuck));
        let at_goal = popped && self.solution.is_some_and(|(_, found)| found == number);
        let goal_test = ("  if node is the goal: succeed", at_goal);
        let lines: &[(&str, bool)] = match self.policy.order {
            PopOrder::Queue
            | PopOrder::Stack
            | PopOrder::Least(_)
            | PopOrder::Deepening(_)
            | PopOrder::Beam => {
                return self.with_conventions(number);
            }
            PopOrder::BothEnds(rank) => &[
                ("forward ← {start}, backward ← {goal}", !popped),
                ("until no path can beat the best meeting:", at_goal),
                match rank {
                    Rank::Middle => ("  node ← pop the least max(g + h, 2g) of both", popped),
                    _ => ("  node ← pop the least g of both", popped),
                },
                ("  for each child of node:", expanded),
                ("    if known at a higher g: replace", met(|it| matches!(it, Fate::Replaces(_)))),
                ("    else if known: drop it", met(|it| matches!(it, Fate::Duplicate(_)))),
                ("    else: add it to node's frontier", added),
                (
                    "    if the other tree has it: note the meeting",
                    did(|it| matches!(it, Aside::Met { .. })),
                ),
            ],
            PopOrder::Recursive => &[
                ("visit(start, ∞)", !popped),
                ("visit(node, limit):", popped),
                goal_test,
                ("  for each child of node:", expanded),
                ("    its f ← max(g + h, node's f)", expanded),
                ("  while the best child's f ≤ limit:", expanded),
                ("    its f ← visit(it, min(limit, second best f))", number > 1),
                (
                    "  forget the children; return the best f",
                    did(|it| matches!(it, Aside::Unwound { .. })),
                ),
            ],
            PopOrder::MemoryBounded => &[
                ("tree ← {start}", !popped),
                ("while some node's f is finite:", false),
                ("  node ← the deepest with the least f", popped),
                goal_test,
                (
                    "  if the tree is full: forget the worst leaf",
                    did(|it| matches!(it, Aside::Forgot { .. })),
                ),
                ("  make node's next child, at max(g + h, f)", expanded),
                (
                    "  if its path fills the memory: its f ← ∞",
                    made.iter().any(|it| !it.is_open(number)),
                ),
                ("  node's f ← the least of its absent children", expanded),
            ],
            PopOrder::Steepest => &[
                ("node ← start", !popped),
                ("repeat:", popped),
                goal_test,
                ("  if on a walk: move at random", did(|it| matches!(it, Aside::Wandered { .. }))),
                ("  else if the best neighbour is lower: move", added && !did(|_| true)),
                (
                    "  else if one is level, and may be taken: move",
                    did(|it| matches!(it, Aside::Sideways { .. })),
                ),
                (
                    "  else if restarts are left: begin a walk",
                    did(|it| matches!(it, Aside::Restarted { .. })),
                ),
                ("  else: give up", stuck),
            ],
            PopOrder::Annealing => &[
                ("node ← start, T ← temperature", !popped),
                ("repeat:", popped),
                goal_test,
                ("  if T < 0.01: give up", stuck),
                ("  next ← a random neighbour, Δ ← its h − h", expanded && !stuck),
                ("  if Δ ≤ 0, or a draw < exp(−Δ / T): move", added),
                ("  T ← T × cooling", expanded && !stuck),
            ],
        };
        lines.iter().map(|&(line, is_lit)| (line.to_owned(), is_lit)).collect()
    }

    /// The same for the methods whose lines depend on the conventions.
    fn with_conventions(&self, number: u32) -> Vec<(String, bool)> {
        let (policy, step) = (self.policy, self.step(number));
        let made = step.map_or(&[][..], |step| &self.nodes[step.made.clone()]);
        let met = |wanted: fn(&Fate) -> bool| made.iter().any(|node| wanted(&node.fate));
        let depth_at = |number| self.step(number).map(|step| self.nodes[step.node].depth);
        let (popped, expanded) = (step.is_some(), self.expands(number));
        let at_goal = step.is_some_and(|step| self.solution == Some((step.node, number)));
        let passed_over = popped && !expanded && !at_goal;
        let (is_beam, early) =
            (policy.order == PopOrder::Beam, policy.goal_test == GoalTest::Generated);
        let ids = policy.bounds_depth();
        let cuts = policy.bounds_f();

        let mut lines = Vec::new();
        let mut line = |applies: bool, text: &str, lit: bool| {
            lines.extend(applies.then(|| (text.to_owned(), lit)));
        };
        if let Some(best) = self.best() {
            line(true, "frontier ← {start}", !popped);
            line(true, "while frontier is not empty:", false);
            line(true, &format!("  node ← pop the {best}"), popped);
        } else if policy.order == PopOrder::Deepening(Bound::Limit) {
            line(true, "bound ← the depth limit", !popped);
            line(true, "if visit(start) fails: report cutoff", number == 1);
            line(true, "visit(node):", popped);
        } else {
            let again = number > 1 && depth_at(number) == Some(0);
            line(true, if ids { "bound ← 0" } else { "bound ← h(start)" }, !popped);
            line(true, "until visit(start) succeeds:", number == 1 || again);
            line(ids, "  bound ← bound + 1", again);
            line(cuts, "  bound ← the least f cut off", again);
            line(true, "visit(node):", popped);
        }
        let skips = policy.checks_pops() && !is_beam;
        line(!early || at_goal, "  if node is the goal: succeed", at_goal);
        line(ids, "  if depth = bound: go back", passed_over);
        let no_better = if policy.prefers_cheaper_paths() { " at no higher g" } else { "" };
        line(skips, &format!("  if closed{no_better}: skip it"), passed_over);
        line(policy.has_closed_list(), "  add node to closed", expanded);
        line(true, "  for each child of node:", !made.is_empty());
        line(early, "    if it is the goal: succeed", met(|fate| *fate == Fate::Goal));

        let replaces = policy.checks_frontier() && policy.prefers_cheaper_paths();
        let test = match (policy.duplicates, policy.prefers_cheaper_paths()) {
            (Duplicates::All, true) => "    else if known: drop it",
            (Duplicates::All, false) => "    if known: drop it",
            (Duplicates::Closed, true) => "    if closed at no higher g: drop it",
            (Duplicates::Closed, false) => "    if closed: drop it",
            (Duplicates::Path, _) => "    if on its own path: drop it",
            (Duplicates::Late | Duplicates::None, _) => "",
        };
        let tests = !test.is_empty() && !is_beam;
        let replaced = met(|fate| matches!(fate, Fate::Replaces(_)));
        line(replaces, "    if known at a higher g: replace", replaced);
        line(tests, test, met(|fate| matches!(fate, Fate::Duplicate(_) | Fate::OnPath)));
        line(cuts, "    if f > bound: cut it off", met(|fate| *fate == Fate::Beyond));

        let keep = match policy.order {
            PopOrder::Deepening(_) => "visit(child)",
            PopOrder::Beam => "add it to candidates",
            _ => "add it to frontier",
        };
        let added = met(|fate| matches!(fate, Fate::Added | Fate::Candidate));
        line(true, &format!("    {}{keep}", if tests || cuts { "else: " } else { "" }), added);
        let refills = popped && depth_at(number + 1) > depth_at(number);
        line(is_beam, "  if frontier is empty: refill it with the best new candidates", refills);
        lines
    }

    /// Which node of the frontier is popped. A deepening method has no frontier.
    fn best(&self) -> Option<String> {
        match self.policy.rank() {
            Some(Rank::F) => Some("least f = g + h".to_owned()),
            Some(rank) => Some(format!("least {}", rank.letter())),
            None if self.policy.deepens() => None,
            None => Some(if self.policy.newest_first() { "newest" } else { "oldest" }.to_owned()),
        }
    }
}
