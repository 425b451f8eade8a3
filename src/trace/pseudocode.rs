//! A method's pseudocode, written for the conventions in force, with the lines that a step ran.

use super::Recording;
use super::discipline::{deepens, duplicates, prefers_cheaper_paths};
use crate::search::{Duplicates, Fate, GoalTest, Method};

impl Recording {
    /// Each line, indented by spaces, and whether it took effect in a step.
    pub(super) fn pseudocode(&self, number: u32) -> Vec<(String, bool)> {
        let (method, step) = (&self.task.method, self.step(number));
        let made = step.map_or(&[][..], |step| &self.nodes[step.made.clone()]);
        let met = |wanted: fn(&Fate) -> bool| made.iter().any(|node| wanted(&node.fate));
        let (popped, expanded) = (step.is_some(), self.expands(number));
        let at_goal = step.is_some_and(|step| self.solution == Some((step.node, number)));
        let passed_over = popped && !expanded && !at_goal;
        let dropped = met(|fate| matches!(fate, Fate::Duplicate(_) | Fate::OnPath));
        let added = met(|fate| matches!(fate, Fate::Added | Fate::Candidate));
        let (is_beam, duplicates) = (matches!(method, Method::Beam(..)), duplicates(&self.task));
        let early = self.task.conventions.goal_test == GoalTest::Generated && !is_beam;

        let mut lines = Vec::new();
        let mut line = |applies: bool, text: &str, lit: bool| {
            if applies {
                lines.push((text.to_owned(), lit));
            }
        };
        let (deep, ids) = (deepens(method), *method == Method::Ids);
        if deep {
            let again = number > 1 && step.is_some_and(|step| self.nodes[step.node].depth == 0);
            line(true, if ids { "bound ← 0" } else { "bound ← h(start)" }, !popped);
            line(true, "until visit(start) succeeds:", number == 1 || again);
            line(ids, "  bound ← bound + 1", again);
            line(!ids, "  bound ← the least f cut off", again);
            line(true, "visit(node):", popped);
        } else {
            line(true, "frontier ← {start}", !popped);
            line(true, "while frontier is not empty:", false);
            let pop = match method {
                Method::Bfs => "  node ← pop the oldest",
                Method::Dfs => "  node ← pop the newest",
                Method::Ucs => "  node ← pop the least g",
                Method::Greedy(_) => "  node ← pop the least h",
                Method::AStar(_) | Method::Beam(..) => "  node ← pop the least f = g + h",
                Method::Auto | Method::Ids | Method::IdaStar(_) => "",
            };
            line(true, pop, popped);
        }
        line(!early || at_goal, "  if node is the goal: succeed", at_goal);
        line(ids, "  if depth = bound: go back", passed_over);
        line(
            duplicates == Duplicates::Closed && !is_beam,
            "  if node is closed: skip it",
            passed_over,
        );
        line(
            matches!(duplicates, Duplicates::All | Duplicates::Closed),
            "  add node to closed",
            expanded,
        );
        line(true, "  for each child of node:", !made.is_empty());
        line(early, "    if it is the goal: succeed", met(|fate| *fate == Fate::Goal));
        let replaces = duplicates == Duplicates::All && prefers_cheaper_paths(method);
        let replaced = met(|fate| matches!(fate, Fate::Replaces(_)));
        line(replaces, "    if known at a higher g: replace", replaced);
        let test = match duplicates {
            Duplicates::All if replaces => "    else if known: drop it",
            Duplicates::All => "    if known: drop it",
            Duplicates::Closed if prefers_cheaper_paths(method) => {
                "    if closed at no higher g: drop it"
            }
            Duplicates::Closed => "    if closed: drop it",
            _ => "    if on its own path: drop it",
        };
        let tests = duplicates != Duplicates::None && !is_beam;
        line(tests, test, dropped);
        let cuts = deep && !ids;
        line(cuts, "    if f > bound: cut it off", met(|fate| *fate == Fate::Beyond));
        let keep = match (deep, is_beam) {
            (true, _) => "visit(child)",
            (_, true) => "add it to candidates",
            _ => "add it to frontier",
        };
        line(true, &format!("    {}{keep}", if tests || cuts { "else: " } else { "" }), added);
        let last_of_depth = |step: &super::recording::Step| {
            let next = self.step(number + 1).map(|next| self.nodes[next.node].depth);
            next > Some(self.nodes[step.node].depth)
        };
        line(
            is_beam,
            "  if frontier is empty: refill it with the best new candidates",
            step.is_some_and(last_of_depth),
        );
        lines
    }
}
