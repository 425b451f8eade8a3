//! Shows something long a page at a time, so that only what can be seen is drawn.

use std::ops::Range;

use yew::prelude::*;

use super::Icon;
use crate::notation::grouped;

/// One page of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paging {
    page: usize,
    per_page: usize,
    count: usize,
}

impl Paging {
    /// The page with this number, from 0, or the last if the list has become shorter.
    pub fn new(page: usize, per_page: usize, count: usize) -> Self {
        let per_page = per_page.max(1);
        Self { page: page.min(count.saturating_sub(1) / per_page), per_page, count }
    }

    /// The items on the page.
    pub fn range(self) -> Range<usize> {
        let first = self.page * self.per_page;
        first..self.count.min(first + self.per_page)
    }

    /// The buttons that turn the page, if there is more than one. `noun` is plural.
    pub fn view(self, noun: &'static str, on_turn: &Callback<usize>) -> Html {
        if self.count <= self.per_page {
            return Html::default();
        }
        let last = (self.count - 1) / self.per_page;
        let turn = |icon: Icon, label, page: usize| {
            icon.button(label, page != self.page, on_turn.reform(move |()| page))
        };
        let [first, end, count] =
            [self.range().start + 1, self.range().end, self.count].map(|n| grouped(n as u64));
        html! {
            <div class="pager" role="group" aria-label={format!("Pages of {noun}")}>
                {turn(Icon::First, "First page", 0)}
                {turn(Icon::Previous, "Previous page", self.page.saturating_sub(1))}
                <span role="status">{format!("{first}–{end} of {count} {noun}")}</span>
                {turn(Icon::Next, "Next page", last.min(self.page + 1))}
                {turn(Icon::Last, "Last page", last)}
            </div>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_end_becomes_the_last() {
        assert_eq!(Paging::new(9, 10, 25).range(), 20..25);
        assert_eq!(Paging::new(9, 10, 20).range(), 10..20);
        assert_eq!(Paging::new(3, 0, 0).range(), 0..0);
    }
}
