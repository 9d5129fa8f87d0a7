use std::collections::VecDeque;

/// Adds `item`, and drops the oldest if the list would grow beyond `most`.
pub(super) fn push_bounded<T>(list: &mut VecDeque<T>, item: T, most: usize) {
    if list.len() >= most {
        list.pop_front();
    }
    list.push_back(item);
}
