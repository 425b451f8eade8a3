//! Passing only some events on.

use yew::Callback;

/// Yew's own `filter_reform` gives a callback that returns a value, which no listener accepts.
pub(crate) trait Forward<Out> {
    /// A callback that passes on what `convert` makes of its input, if that is anything.
    fn forward<In>(&self, convert: impl Fn(In) -> Option<Out> + 'static) -> Callback<In>;
}

impl<Out: 'static> Forward<Out> for Callback<Out> {
    fn forward<In>(&self, convert: impl Fn(In) -> Option<Out> + 'static) -> Callback<In> {
        let target = self.clone();
        Callback::from(move |input| convert(input).into_iter().for_each(|out| target.emit(out)))
    }
}
