//! A component's own state, changed in place.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

/// A value that redraws its component when it is changed. Unlike a `use_state` handle, every clone
/// sees the latest value, so two events between redraws lose nothing.
pub(crate) struct Store<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

/// Gives a component a store, which starts with the default value.
#[hook]
pub(crate) fn use_store<T>() -> Store<T>
where
    T: Default + 'static,
{
    Store { value: use_mut_ref(T::default), redraw: use_force_update() }
}

impl<T: 'static> Store<T> {
    /// The present value.
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    /// The value, to change with no redraw.
    pub fn quietly(&self) -> &RefCell<T> {
        &self.value
    }

    /// Changes the value, and redraws.
    pub fn change(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
        self.redraw.force_update();
    }

    /// Replaces the value, and redraws if it differs.
    pub fn set(&self, value: T)
    where
        T: PartialEq,
    {
        if *self.get() != value {
            self.change(|old| *old = value);
        }
    }

    /// A callback that changes the value by what it hears.
    pub fn on<In>(&self, change: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        let store = self.clone();
        Callback::from(move |input| store.change(|value| change(value, input)))
    }
}

impl<T> Clone for Store<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), redraw: self.redraw.clone() }
    }
}
