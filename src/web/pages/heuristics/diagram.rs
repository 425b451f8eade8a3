//! A heuristic's working, drawn over a board. A cell is 100 units wide.

use yew::prelude::*;

use crate::audit::BoardEstimates;
use crate::heuristic::Working;
use crate::notation::join;

/// How far a tile goes when it moves up, down, left or right.
const STRIDES: [[i32; 2]; 4] = [[0, -100], [0, 100], [-100, 0], [100, 0]];

/// The style that gives a group of marks its colour. Neighbours in this order are easy to tell apart.
pub(super) fn tint(group: usize) -> String {
    format!("--series:var(--series-{})", [1, 2, 8, 3, 7, 4, 6, 10, 11, 5, 0, 9][group % 12])
}

/// Draws the marks. They repeat what the list of parts says in words.
pub(super) fn overlay(
    BoardEstimates { board, puzzle, .. }: &BoardEstimates,
    working: &Working,
) -> Html {
    let size = board.size();
    let corner = |cell: usize| [size.column(cell), size.row(cell)].map(|index| 100 * index as i32);
    let place = |tile| corner(board.tiles().iter().position(|&other| other == tile).unwrap_or(0));
    let route_of = |tile| working.routes.iter().position(|&other| other == tile);

    // Each route keeps to a lane of its own, clear of the tiles' numbers.
    let routes = working.routes.iter().enumerate().filter_map(|(index, &tile)| {
        let lane = 9 + (index * 7 % 24) as i32;
        let mut points = vec![place(tile)];
        for &(_, direction) in working.moves.iter().filter(|(mover, _)| *mover == tile) {
            let ([x, y], [dx, dy]) = (points[points.len() - 1], STRIDES[direction as usize]);
            points.push([x + dx, y + dy]);
        }
        // Whatever way is left goes along the row, and then the column.
        let ([_, row], home) = (points[points.len() - 1], corner(puzzle.home(tile)));
        points.extend([[home[0], row], home]);
        points.dedup();
        points.iter_mut().flatten().for_each(|value| *value += lane);
        let ([x, y], &[[from_x, from_y], [to_x, to_y]]) = (points[0], points.last_chunk()?);
        let (dx, dy) = (4 * (to_x - from_x).signum(), 4 * (to_y - from_y).signum());
        let [left, right] =
            [-1, 1].map(|it| format!("{} {}", to_x - dx + it * dy, to_y - dy + it * dx));
        let head = format!("M{left}L{to_x} {to_y}L{right}");
        let start = format!("M{} {y}a1.5 1.5 0 103 0a1.5 1.5 0 10-3 0", f64::from(x) - 1.5);
        let way = join(points.iter().map(|[x, y]| format!("{x} {y}")), "L");
        Some(line(index, format!("{start}M{way}{head}")))
    });
    let pairs = working.pairs.iter().map(|&(first, second)| {
        let ([x, y], [to_x, to_y]) = (place(first), place(second));
        let bow = 8 - (to_x - x + to_y - y) / 10;
        // An arc above a row, or beside a column: its start, its control point and its end.
        let points = match y == to_y {
            true => [(x + 60, y + 24), ((x + to_x) / 2 + 50, y + bow), (to_x + 40, y + 24)],
            false => [(x + 24, y + 56), (x + bow, (y + to_y) / 2 + 50), (x + 24, to_y + 44)],
        };
        let [from, control, to] = points.map(|(x, y)| format!("{x} {y}"));
        line(1, format!("M{from}Q{control} {to}"))
    });
    let marks = working.marks.iter().map(|(tile, remark)| {
        let ([x, y], width) = (place(*tile), 12 + 8 * remark.text.chars().count() as i32);
        let route = route_of(*tile);
        html! {
            <g style={tint(route.unwrap_or(remark.group.into()))} transform={format!("translate({x} {y})")}>
                if route.is_none() {
                    <rect class="wash" x="4" y="4" width="92" height="92" rx="10" />
                }
                <rect class="label" x={(50 - width / 2).to_string()} y="71"
                    width={width.to_string()} height="19" rx="9.5" />
                <text x="50" y="85" text-anchor="middle">{&remark.text}</text>
            </g>
        }
    });
    // As in the textbook's figure, a star stands for any tile outside the pattern.
    let ignored = working.ignored.iter().map(|&tile| {
        let [x, y] = place(tile);
        html! {
            <g class="ignored" transform={format!("translate({x} {y})")}>
                <rect x="2.5" y="2.5" width="95" height="96" rx="10" />
                <path d="M50 38V62M39.6 44L60.4 56M39.6 56L60.4 44" />
            </g>
        }
    });
    let frame = format!("-9 -9 {} {}", 100 * size.width() + 18, 100 * size.height() + 18);
    html! {
        <svg class="overlay" viewBox={frame} aria-hidden="true">
            {for ignored.chain(routes).chain(pairs).chain(marks)}
        </svg>
    }
}

/// A line with a pale edge, so that it shows on any tile.
fn line(group: usize, data: String) -> Html {
    html! { <g style={tint(group)}><path class="edge" d={data.clone()} /><path d={data} /></g> }
}
