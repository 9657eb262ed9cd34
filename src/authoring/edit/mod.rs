//! Changes to levels, models and pictures, as the smallest edits of their text.
