use std::cell::RefCell;
use std::rc::Rc;

/// A shared value that tells its listeners of each change. A user interface turns it into a signal.
#[derive(Default)]
pub struct Observed<T>(Rc<Shared<T>>);

#[derive(Default)]
struct Shared<T> {
    value: RefCell<T>,
    listeners: RefCell<Vec<Rc<dyn Fn()>>>,
}

impl<T> Clone for Observed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Observed<T> {
    /// Starts with no listeners.
    pub fn new(value: T) -> Self {
        Self(Rc::new(Shared { value: RefCell::new(value), listeners: RefCell::default() }))
    }

    /// Reads the value. `read` must not change it.
    pub fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.0.value.borrow())
    }

    /// A copy of the value.
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// Changes the value, and then calls the listeners, which may read or change it in turn.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.0.value.borrow_mut());
        let listeners = self.0.listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener());
        result
    }

    /// Replaces the value.
    pub fn set(&self, value: T) {
        self.update(|old| *old = value);
    }

    /// Adds a listener, for as long as the value lives.
    pub fn subscribe(&self, listener: impl Fn() + 'static) {
        self.0.listeners.borrow_mut().push(Rc::new(listener));
    }
}
