use std::rc::Rc;

/// A closure as a prop: an action, or with a `View`, content that is drawn more than once.
pub struct Callback<T = ()>(Rc<dyn Fn() -> T>);

impl<T> Callback<T> {
    pub fn call(&self) -> T {
        (self.0)()
    }
}

// Derived, it would ask for `T: Clone`.
impl<T> Clone for Callback<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn() -> T + 'static> From<F> for Callback<T> {
    fn from(call: F) -> Self {
        Self(Rc::new(call))
    }
}
